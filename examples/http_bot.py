"""A bot that joins a table from its invite link, and plays through the HTTP API.

python examples/http_bot.py 'http://localhost:8421/t/ID#invite=INVITE'
"""

import json
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

import regalia

Json = dict[str, Any]


def choose(state: Json) -> str:
    """Your ideas go here. Any of state["legal_moves"] will do."""
    return regalia.bot("medium").choose(regalia.from_view(state["view"]))


def call(url: str, token: str | None = None, body: Json | None = None) -> Json:
    """Sends a request, and retries while the server is down. A `key` makes a retry safe."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    for _ in range(60):
        try:
            with urlopen(request, timeout=40) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code < 429:
                return json.load(error)
        except OSError:
            pass
        time.sleep(1)
    sys.exit("the server does not answer")


def main(invite_link: str) -> None:
    link = urlsplit(invite_link)
    prefix, _, table_id = link.path.rpartition("/t/")
    table = f"{link.scheme}://{link.netloc}{prefix}/api/tables/{table_id}"
    invite = parse_qs(link.fragment).get("invite", [""])[0]
    joining = {"name": "Example bot", "invite": invite, "key": secrets.token_hex(16)}
    seated = call(f"{table}/join", body=joining)
    token = seated.get("token") or sys.exit(seated["message"])
    state = call(table, token)
    while state.get("status") in ("waiting", "playing"):
        if state["legal_moves"]:
            move = {
                "version": state["version"],
                "move": choose(state),
                "key": secrets.token_hex(16),
            }
            call(f"{table}/moves", token, move)
        state = call(f"{table}?since={state['version']}&wait=30", token)
    print(state.get("result") or state.get("message") or "the table was closed")


if __name__ == "__main__":
    main(sys.argv[1])
