"""Prints the answer to `GET /api/games`, which the site's build writes into a file."""

from regalia.device.app import to_json
from regalia.device.routes.general import describe

print(to_json(describe()))
