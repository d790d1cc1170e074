"""The server under load, on loopback and on Linux: `python -m bench.load [PART…]`."""

import argparse
import gc
import json
import os
import tempfile
from pathlib import Path

import uvloop

from bench.archive import time_lists
from bench.crowd import play_tables, prepare_client
from tests.support.crashes import crash_a_tournament, crash_repeatedly
from tests.support.server import ROOMY, Server


def steady(server: Server) -> dict:
    return uvloop.run(play_tables(server, tables=2000, gap=4, seconds=60))


def one_table(server: Server) -> dict:
    return uvloop.run(play_tables(server, tables=1, gap=0.05, seconds=10))


def flat_out(server: Server) -> dict:
    return uvloop.run(play_tables(server, tables=200, gap=0, seconds=10))


def beside_bots(server: Server) -> dict:
    alone = uvloop.run(play_tables(server, tables=50, gap=1, seconds=15))
    for _ in range(20):
        server.table(["master"] * 4, options={"target": 99})
    return {"alone": alone, "beside_20_bot_tables": uvloop.run(play_tables(server, 50, 1, 15))}


def stored(server: Server) -> dict:
    return time_lists(server, games=1_000_000)


def kills(server: Server) -> dict:
    """Each round kills a thinking bot's worker, and then the server."""
    confirmed, lost = crash_repeatedly(server, games=20, kills=150, with_workers=True)
    return {"kills": 300, "confirmed_moves": confirmed, "games_that_lost_one": lost}


def tournament(server: Server) -> dict:
    return crash_a_tournament(server, players=64, rounds=6)


MOVES = (steady, one_table, flat_out, beside_bots)
PARTS = {part.__name__: part for part in (*MOVES, stored, kills, tournament)}


def run(name: str, release: Path | None) -> None:
    other = {"env": {"PYTHONPATH": str(release)}, "roomy": ROOMY} if release else {}
    limits, load = {"sockets_per_address": 10_000}, round(os.getloadavg()[0], 1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "load.db"), limits=limits, bot_seconds=0.6, **other) as server,
    ):
        found = {"load_before": load} | PARTS[name](server)
        print(name, "release" if release else "current", json.dumps(found), flush=True)
    gc.collect()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--release", type=Path, help="a built release's src, to time its moves too")
    given = parser.parse_args()
    if not set(given.parts) <= set(PARTS):
        parser.error(f"choose from {', '.join(PARTS)}")
    prepare_client()
    for name in given.parts or PARTS:
        run(name, None)
        if given.release and PARTS[name] in MOVES:
            run(name, given.release)


if __name__ == "__main__":
    main()
