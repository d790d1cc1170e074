"""All that the server holds of one player, as one JSON document that is written as it is read."""

from collections.abc import AsyncIterator
from functools import partial

import orjson
from sqlalchemy import Connection

from regalia.host.wall_clock import now
from regalia.server.schemas.players import ExportedTable
from regalia.server.store.club import chores, moderation, tournaments
from regalia.server.store.database import Database
from regalia.server.store.people import players, profiles
from regalia.server.store.people.players import Guest
from regalia.server.store.play import chat, daily, queries, records
from regalia.server.store.study.export import rows_of

_TABLES_A_PART = 10


def _facts(guest: Guest, connection: Connection) -> dict[str, object]:
    acts = moderation.read_log(connection, subject=guest.id)["acts"]
    return {
        "exported_at": now(),
        "account": players.account(connection, guest, now()),
        "profile": profiles.profile(connection, guest.id, is_whole=True),
        "tournaments": tournaments.of_player(connection, guest.id, None),
        "reports": moderation.reports_by(connection, guest.id),
        # That a report about the player was dismissed is between its writer and the admins.
        "moderation": [
            {"at": act["at"], "kind": act["kind"], "detail": act["detail"], "reason": act["reason"]}
            for act in acts
            if act["kind"] != "dismiss"
        ],
        "daily_deals": daily.attempts_of(connection, guest.id),
        "study": rows_of(connection, guest.id),
    }


def _tables(guest: str, table_ids: list[str], connection: Connection) -> list[ExportedTable]:
    found: list[ExportedTable] = []
    for table_id, summary in queries.summaries(connection, table_ids).items():
        found.append(
            {
                "summary": summary,
                "chat": chat.written_by(connection, guest, table_id),
                # A running game's record would show the rivals' secrets.
                "record": records.record(connection, table_id) if summary["result"] else None,
            }
        )
    return found


def _other_chat(guest: str, exported_ids: set[str], connection: Connection) -> list[str]:
    """The player's chat lines that are stored under none of the exported tables.

    A rematch adds to the first table's chat, and the player may have had no seat at that table.
    """
    others = [id for id in chat.chats_of(connection, guest) if id not in exported_ids]
    return [line for id in others for line in chat.written_by(connection, guest, id)]


async def export(database: Database, guest: Guest) -> AsyncIterator[bytes]:
    """Streams the player's data.

    It reads the first part now, so that a failure can still get an error response.
    """
    facts = await database.read(partial(_facts, guest))
    # SQLAlchemy's column names are not plain strings, so orjson needs this option.
    return _parts(database, guest, orjson.dumps(facts, option=orjson.OPT_NON_STR_KEYS))


async def _parts(database: Database, guest: Guest, facts: bytes) -> AsyncIterator[bytes]:
    yield facts[:-1] + b',"tables":['
    table_ids = await database.read(lambda c: chores.tables_of(c, guest.id, None))
    exported_ids: set[str] = set()
    for start in range(0, len(table_ids), _TABLES_A_PART):
        part = table_ids[start : start + _TABLES_A_PART]
        for table in await database.read(partial(_tables, guest.id, part)):
            yield (b"," if exported_ids else b"") + orjson.dumps(table)
            exported_ids.add(table["summary"]["id"])
    other_chat = await database.read(partial(_other_chat, guest.id, exported_ids))
    yield b'],"other_chat":' + orjson.dumps(other_chat) + b"}"
