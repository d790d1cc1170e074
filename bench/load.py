"""The server under load, on loopback and on Linux: `python -m bench.load [PART…]`."""

import gc
import json
import resource
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import uvloop

from bench.crowd import play_tables
from tests.support.crashes import crash_repeatedly
from tests.support.server import Server

STORED_GAMES = 100_000


def steady(server: Server) -> dict:
    return uvloop.run(play_tables(server, tables=500, gap=1, seconds=30))


def flat_out(server: Server) -> dict:
    return uvloop.run(play_tables(server, tables=200, gap=0, seconds=10))


def beside_bots(server: Server) -> dict:
    alone = uvloop.run(play_tables(server, tables=50, gap=1, seconds=15))
    for _ in range(20):
        server.table(["master"] * 4, options={"target": 99})
    return {"alone": alone, "beside_20_bot_tables": uvloop.run(play_tables(server, 50, 1, 15))}


def kills(server: Server) -> dict:
    confirmed, lost = crash_repeatedly(server, games=50, kills=50)
    return {"kills": 50, "confirmed_moves": confirmed, "games_that_lost_one": lost}


def _timings(server: Server, guest: str) -> dict[str, float]:
    def milliseconds(work, repeats):
        times = []
        for _ in range(repeats):
            started = time.perf_counter()
            work()
            times.append(time.perf_counter() - started)
        return round(1000 * median(times), 1)

    def lists():
        server.get("/tables")
        server.get("/leaderboard/splendor")
        server.get("/me/tables", guest=guest, status="over")

    return {"start_ms": milliseconds(server.restart, 3), "three_lists_ms": milliseconds(lists, 50)}


def _copy_game(database: str, table_id: str, first: int, last: int) -> None:
    numbers = "WITH RECURSIVE n(i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    copy = "printf('copy%06d', i)"
    rows = {
        "entries": f"{copy}, version, kind, at, data FROM n CROSS JOIN entries WHERE table_id",
        "tables": f"{copy}, status, open_since, due_at, summary FROM n, tables WHERE id",
        "sittings": f"{copy}, guest, is_over, sort_key || i FROM n, sittings WHERE table_id",
    }
    with closing(sqlite3.connect(database)) as connection, connection:
        for name, select in rows.items():
            statement = f"{numbers} INSERT INTO {name} SELECT {select} = ?"
            connection.execute(statement, (first, last, table_id))


def stored(server: Server) -> dict:
    """All the games are one guest's, which is the worst case for the lists."""
    guest = server.post("/guests")["token"]
    table = server.table(guests=[guest, None])
    for _ in range(60):
        table.play()
    table.do("resign", 1)
    _copy_game(server.database, table.id, 1, 99)
    few = _timings(server, guest)
    _copy_game(server.database, table.id, 100, STORED_GAMES - 1)
    return {"100_games": few, f"{STORED_GAMES}_games": _timings(server, guest)}


PARTS = {part.__name__: part for part in (steady, flat_out, beside_bots, stored, kills)}


def main(names: list[str]) -> None:
    if not set(names) <= set(PARTS):
        sys.exit(f"choose from {', '.join(PARTS)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # The client's own pauses would count as the server's.
    gc.disable()
    for name in names or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            limits = {"sockets_per_address": 10_000}
            with Server(Path(folder, "load.db"), limits=limits, bot_seconds=0.6) as server:
                print(name, json.dumps(PARTS[name](server)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
