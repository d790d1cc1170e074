"""A database with very many finished games, and how fast its lists answer."""

import sqlite3
import time
from contextlib import closing
from statistics import median

from tests.support.club import Tournament, admin, finished, player
from tests.support.server import Server

PLAYERS = 20_000
_REPEATS = 30
_COPY = "printf('g%07d', i)"
_RIVAL = f"printf('p%05d', i % {PLAYERS})"
_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT :first UNION ALL SELECT i + 1 FROM n WHERE i < :last)"


def _for_copy(column: str) -> str:
    """SQL for the column, with the copied game's id and rival in place of the original's."""
    return f"replace(replace({column}, :table, {_COPY}), :rival, {_RIVAL})"


# Each table's SELECT list. One real game is joined with a range of numbers, which copies it.
_GAME_ROWS = {
    "entries": f"{_COPY}, version, kind, at, {_for_copy('data')}",
    "tables": f"{_COPY}, status, open_since, due_at, {_for_copy('summary')}",
    "sittings": f"{_COPY}, {_for_copy('guest')}, is_over, printf('%015d-g%07d', i, i)",
    "visits": f"{_for_copy('guest')}, {_COPY}, {_for_copy('device')}",
    "rating_changes": f"{_COPY}, seat, before, after",
    "rating_history": f"{_COPY}, {_for_copy('player')}, game, i, rating, gain, certainty, wins",
    "replays": f"printf('r%07d', i), {_COPY}",
}
_PLAYER_ROWS = {
    "guests": f"{_RIVAL}, 'Player ' || i, 'player' || i, 'active', 0, 0, i, i FROM n",
    "ratings": f"{_RIVAL}, 'splendor', 1100 + i % 800, 1e-4, 50, 25, 1 FROM n",
    "rivalries": f":me, {_RIVAL}, 50, 25, 25 FROM n",
}


def _copy_game(database: str, ids: dict[str, str], games: int) -> None:
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-1000000")
        for name, select in _PLAYER_ROWS.items():
            numbers = {"first": 0, "last": PLAYERS - 1}
            connection.execute(f"{_NUMBERS} INSERT INTO {name} SELECT {select}", ids | numbers)
        for name, select in _GAME_ROWS.items():
            key = "id" if name == "tables" else "table_id"
            original = f"CREATE TEMP TABLE one_{name} AS SELECT * FROM {name} WHERE {key} = :table"
            connection.execute(original, ids)
            copy = f"{_NUMBERS} INSERT INTO {name} SELECT {select} FROM n CROSS JOIN one_{name}"
            connection.execute(copy, ids | {"first": 1, "last": games - 1})


def _milliseconds(work) -> float:
    started = time.perf_counter()
    work()
    return round(1000 * (time.perf_counter() - started), 1)


def time_lists(server: Server, games: int) -> dict:
    """One player sits in every game, which is the worst case for lists and a profile."""
    me, rival = admin(server), player(server)
    table, cup = finished(me, rival), Tournament([me, rival], rounds=1, listed=True)
    server.kill()
    _copy_game(server.database, {"table": table.id, "me": me.id, "rival": rival.id}, games)
    # FastAPI prepares its routes at the first request, which for a browser is the home page.
    start_ms = _milliseconds(lambda: (server.start(), server.http.get("/")))
    paths = [
        *("/tables", "/leaderboard/splendor", "/tournaments", cup.path, "/players?name=player"),
        *("/me", "/me/account", "/me/tables", "/me/tables?status=over"),
        f"/me/tables?status=over&before={games // 2:015}",
        *(f"/players/{player}{part}" for player in (me.id, "p00007") for part in ("", "/tables")),
        *(f"/admin/{listing}" for listing in ("players", "tables", "reports", "acts")),
    ]
    found = {}
    for path in paths:

        def ask(path: str = path) -> None:
            server.http.get(f"/api{path}", headers={"Regalia-Guest": me.token}).raise_for_status()

        times = [_milliseconds(ask) for _ in range(_REPEATS)]
        name = path.replace(me.id, "ME").replace(cup.id, "ID")
        found[name] = {
            "first_ms": times[0],
            "median_ms": round(median(times), 1),
            "slowest_ms": max(times),
        }
    return {"games": games, "start_ms": start_ms, "lists": found}
