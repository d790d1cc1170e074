"""Prints what web/site.js writes into the site: the answer to `GET /api/games`, and the policy."""

from regalia.device.app import to_json
from regalia.device.routes.general import describe
from regalia.host.page_policy import POLICY

print(to_json({"games": describe(), "policy": POLICY}))
