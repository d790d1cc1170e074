"""Players with many devices, their profiles, notices, moderation and tournaments."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

from regalia import registry
from regalia.host.user_text import search_key

revision = "4"
down_revision = "3"

_PART = 2000
_Searchable = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _move_tokens_to_devices()
    _create_club_tables()
    _fill_visits()
    _fill_results()
    for name, (table, columns) in _INDEXES.items():
        is_unique = name in ("devices_by_token", "subscriptions_by_endpoint")
        op.create_index(name, table, columns.split(), unique=is_unique)
    for column in ("open_since", "due_at"):
        name, is_set = f"tables_by_{column}", sa.text(f"{column} IS NOT NULL")
        op.drop_index(name, "tables")
        op.create_index(name, "tables", [column], sqlite_where=is_set, postgresql_where=is_set)


_INDEXES = {
    "guests_by_name": ("guests", "name_key"),
    "guests_by_seen_at": ("guests", "seen_at"),
    "devices_by_token": ("devices", "token_hash"),
    "devices_by_guest": ("devices", "guest"),
    "codes_by_guest": ("codes", "guest"),
    "codes_by_expiry": ("codes", "expires_at"),
    "passkeys_by_guest": ("passkeys", "guest"),
    "subscriptions_by_guest": ("subscriptions", "guest"),
    "subscriptions_by_endpoint": ("subscriptions", "endpoint"),
    "notices_by_due_at": ("notices", "due_at"),
    "reports_by_time": ("reports", "at"),
    "tournaments_by_due_at": ("tournaments", "due_at"),
    "tournaments_by_listed_at": ("tournaments", "listed_at"),
    "tournaments_by_organiser": ("tournaments", "organiser created_at"),
    "entrants_by_guest": ("entrants", "guest joined_at"),
    "pairings_by_deadline": ("pairings", "deadline"),
    "unfinished_by_age": ("unfinished", "created_at"),
    "visits_by_table": ("visits", "table_id"),
    "rating_history_by_player": ("rating_history", "player game at rating"),
    "rivalries_by_games": ("rivalries", "guest games"),
}


def _move_tokens_to_devices() -> None:
    """Each guest was one browser, which becomes their first device and has their id."""
    connection, now = op.get_bind(), {"now": time.time_ns() // 1_000_000}
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("guest", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )
    moment = "CAST(:now AS BIGINT)"
    copy = f"INSERT INTO devices SELECT id, id, token_hash, '', {moment}, {moment} FROM guests"
    connection.execute(sa.text(copy), now)
    op.drop_index("guests_by_token", "guests")
    with op.batch_alter_table("guests") as guests:
        guests.drop_column("token_hash")
        for name, kind, default in (
            ("name_key", _Searchable, ""),
            ("standing", sa.Text(), "active"),
            ("is_admin", sa.Boolean(), "0"),
            ("muted_until", sa.BigInteger(), "0"),
            ("created_at", sa.BigInteger(), "0"),
            ("seen_at", sa.BigInteger(), "0"),
        ):
            guests.add_column(sa.Column(name, kind, nullable=False, server_default=default))
    connection.execute(sa.text("UPDATE guests SET created_at = :now, seen_at = :now"), now)
    for part in _parts("SELECT id, name FROM guests"):
        keys = [{"id": row.id, "key": search_key(row.name)} for row in part]
        connection.execute(sa.text("UPDATE guests SET name_key = :key WHERE id = :id"), keys)


def _create_club_tables() -> None:
    op.create_table(
        "codes",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("guest", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.BigInteger),
    )
    op.create_table(
        "passkeys",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("guest", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("public_key", sa.Text, nullable=False),
        sa.Column("sign_count", sa.BigInteger, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("guest", sa.Text, nullable=False),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("due_at", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("guest", sa.Text, primary_key=True),
        sa.Column("blocked", sa.Text, primary_key=True),
    )
    op.create_table(
        "reports",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("reporter", sa.Text, nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "acts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("admin", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
    )
    op.create_table(
        "chores",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("device", sa.Text),
        sa.Column("due_at", sa.BigInteger, nullable=False),
        sa.Column("is_done", sa.Boolean, nullable=False),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("organiser", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("listed_at", sa.BigInteger),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("guest", sa.Text, primary_key=True),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.Column("first_round", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
    )
    op.create_table(
        "pairings",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.Text),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("places", sa.Text),
        sa.Column("deadline", sa.BigInteger),
    )


def _parts(query: str) -> Iterator[list[Any]]:
    """A large table's rows, a few at a time, by their ids."""
    paged, last = sa.text(f"{query} WHERE id > :last ORDER BY id LIMIT {_PART}"), ""
    while rows := op.get_bind().execute(paged, {"last": last}).all():
        yield list(rows)
        last = rows[-1].id


def _of_tables(query: str, part: list[Any]) -> list[Any]:
    ends = {"first": part[0].id, "last": part[-1].id}
    ranged = sa.text(f"{query} table_id BETWEEN :first AND :last")
    return list(op.get_bind().execute(ranged, ends))


def _read(text: str) -> dict[str, Any]:
    """Parses a row's JSON. A damaged row gives {}, so that it does not stop the upgrade."""
    try:
        return {**orjson.loads(text)}
    except (ValueError, TypeError):
        return {}


def _insert(table: sa.Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(table.insert(), rows)


def _fill_visits() -> None:
    visits = op.create_table(
        "visits",
        sa.Column("guest", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    seating = "SELECT table_id, data FROM entries WHERE kind IN ('create', 'join', 'claim') AND"
    for part in _parts("SELECT id FROM tables"):
        found = {
            (guest, table_id)
            for table_id, text in _of_tables(seating, part)
            for data in [_read(text)]
            for seat in (data, *data.get("seats", []))
            for guest in (seat.get("guest"), seat.get("moved_to"))
            if guest
        }
        _insert(visits, [{"guest": guest, "table_id": at, "device": guest} for guest, at in found])


def _fill_results() -> None:
    unfinished = op.create_table(
        "unfinished",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    history = op.create_table(
        "rating_history",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("mu", sa.Float, nullable=False),
        sa.Column("sigma", sa.Float, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Float, nullable=False),
    )
    rivalries = op.create_table(
        "rivalries",
        sa.Column("guest", sa.Text, primary_key=True),
        sa.Column("rival", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("losses", sa.Integer, nullable=False),
    )
    met: dict[tuple[str, str], Counter[str]] = {}
    first_seen: dict[str, int] = {}
    changes = 'SELECT table_id, seat, "before", "after" FROM rating_changes WHERE'
    for part in _parts("SELECT id, summary FROM tables"):
        tables = {row.id: summary for row in part if "seats" in (summary := _read(row.summary))}
        for table in tables.values():
            for guest in filter(None, (seat["guest"] for seat in table["seats"])):
                first_seen[guest] = min(first_seen.get(guest, 2**62), table["created_at"])
            if table["result"] and (table["rated"] or not table["practice"]):
                _count_meetings(table, met)
        _date_by_verdicts(tables, part)
        running = [item for item in tables.items() if item[1]["status"] != "over"]
        _insert(unfinished, [{"table_id": id, "created_at": t["created_at"]} for id, t in running])
        points = (
            _point(tables[row[0]], *row) for row in _of_tables(changes, part) if row[0] in tables
        )
        _insert(
            history, [*{(point["table_id"], point["player"]): point for point in points}.values()]
        )
    _insert(
        rivalries,
        [
            {"guest": player, "rival": rival}
            | {key: count[key] for key in ("games", "wins", "losses")}
            for (player, rival), count in met.items()
        ],
    )
    if first_seen:
        since = [{"id": guest, "at": at} for guest, at in first_seen.items()]
        op.get_bind().execute(sa.text("UPDATE guests SET created_at = :at WHERE id = :id"), since)


def _date_by_verdicts(tables: dict[str, dict[str, Any]], part: list[Any]) -> None:
    """Dates each table by its verdict, since a rematch's offer changes the table later.

    The oldest logs have no verdict, so their end is used.
    """
    ends = _of_tables("SELECT table_id, sort_key FROM sittings WHERE is_over AND", part)
    verdicts = _of_tables("SELECT table_id, at FROM entries WHERE kind = 'verdict' AND", part)
    for table_id, at in [*((ended, int(key[:15])) for ended, key in ends), *verdicts]:
        if table_id in tables:
            tables[table_id]["updated_at"] = at


def _players(table: dict[str, Any]) -> list[str | None]:
    return [seat["guest"] or (seat["bot"] and f"bot:{seat['bot']}") for seat in table["seats"]]


def _count_meetings(table: dict[str, Any], met: dict[tuple[str, str], Counter[str]]) -> None:
    placed = list(zip(_players(table), table["result"]["places"], strict=True))
    for player, player_place in placed:
        for rival, place in placed:
            if player and rival and player != rival and not player.startswith("bot:"):
                outcome = {"wins": int(player_place < place), "losses": int(player_place > place)}
                met.setdefault((player, rival), Counter()).update(outcome, games=1)


def _point(
    table: dict[str, Any], table_id: str, seat: int, before: int, after: int
) -> dict[str, Any]:
    """A row of the rating history.

    Only the shown ratings were stored, so what the game added is known to within a point.
    """
    players = _players(table)
    seats = [at for at, player in enumerate(players) if player == players[seat]]
    conceded = [bool(shown.get("conceded")) for shown in table["seats"]]
    places = (
        table["result"]["places"] if table["result"] else [1 + has_lost for has_lost in conceded]
    )
    return {
        "table_id": table_id,
        "player": players[seat],
        "game": registry.find(table["game"]).rated_as(table["options"]),
        "at": table["updated_at"],
        "rating": after,
        "mu": (after - before) / 40,
        "sigma": 0.0,
        "games": len(seats),
        "wins": sum(places[at] == 1 for at in seats) / max(1, places.count(1)),
    }
