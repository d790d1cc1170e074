"""Plays whole games with the Regalia that is installed for this Python, as a check of a wheel.

It plays in the terminal and over HTTP, and fetches the pages. The commands run in an empty folder
with no compiler or Node on their path.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import regalia

COMMANDS = sysconfig.get_path("scripts")
REGALIA = str(Path(COMMANDS, "regalia"))
OPENER = build_opener(ProxyHandler({}))


def fetch(url: str, body: Any = None, token: str = "") -> bytes:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url, body and json.dumps(body).encode(), headers)
    with OPENER.open(request, timeout=60) as response:
        return bytes(response.read())


def play_in_terminal(folder: Path, name: str) -> None:
    record = folder / f"{name}.txt"
    command = [REGALIA, "play", name, "master:nodes=8", "greedy", "--seed=1", f"--save={record}"]
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True, timeout=120)
    game = regalia.from_record(record.read_text(encoding="utf-8"))
    assert game.is_over
    print(f"In the terminal, {name} ended {game.scores}.")


def fetch_pages(address: str) -> None:
    files = re.findall(r'(?:src|href)="\./([^"]+)"', fetch(address).decode())
    assert any(name.endswith(".js") for name in files)
    for name in files:
        assert fetch(f"{address}/{name}")
    print(f"The server has its page, and the {len(files)} files that the page names.")


def play_over_http(address: str) -> None:
    wanted = {"game": "splendor", "seats": ["human"] * 2}
    wanted["join"] = [{"seat": seat, "name": f"Seat {seat}"} for seat in range(2)]
    made = json.loads(fetch(f"{address}/api/tables", wanted))
    table, player = f"{address}/api/tables/{made['id']}", regalia.bot("greedy", 1)
    # People fill both seats, since the server's bots pause before they move.
    while (seat := json.loads(fetch(table))["to_move"]) is not None:
        token = made["tokens"][seat]
        state = json.loads(fetch(table, token=token))
        move = player.choose(regalia.from_view(state["view"]))
        fetch(f"{table}/moves", {"version": state["version"], "move": move}, token)
    game = regalia.from_record(fetch(f"{table}/record").decode())
    assert game.is_over
    print(f"Over HTTP, splendor ended {game.scores}.")


def await_a_bots_move(address: str) -> None:
    wanted = {"game": "citadels", "seats": ["easy", "human"], "join": [{"seat": 1, "name": "Me"}]}
    made = json.loads(fetch(f"{address}/api/tables", wanted))
    table = f"{address}/api/tables/{made['id']}"
    state = json.loads(fetch(table))
    while state["to_move"] == 0:
        version = state["version"]
        state = json.loads(fetch(f"{table}?since={version}&wait=30"))
        assert state["version"] > version
    assert state["to_move"] == 1
    assert state["seats"][0]["bot"] == "easy"
    assert all(event["type"] != "table-substitute" for event in state["events"])
    print("The server's bot moves.")


def main(folder: Path) -> None:
    assert Path(regalia.__file__).resolve().is_relative_to(Path(sys.prefix).resolve())
    assert regalia.COMPILED
    os.environ["PATH"] = COMMANDS
    command = [REGALIA, "serve", "--port=0", "--no-browser", f"--db={folder / 'regalia.db'}"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            for name in ("splendor", "citadels"):
                play_in_terminal(folder, name)
            assert server.stdout
            address = server.stdout.readline().split()[-1]
            fetch_pages(address)
            play_over_http(address)
            await_a_bots_move(address)
        finally:
            server.terminate()


if __name__ == "__main__":
    # On Windows, the server's workers may still hold a file for a moment after it has ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(Path(scratch))
