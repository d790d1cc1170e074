"""Getting the player's data out of the device or into it, and deleting a game.

A server has none of these routes.
"""

from functools import partial
from itertools import takewhile

from regalia.device import export, tables
from regalia.device.calls import Call, route
from regalia.device.documents import LOGS, PLAYER, LogLine
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas.requests import Body, Id
from regalia.host.schemas.study import GivenFile
from regalia.host.study import brought, tasks
from regalia.host.table.entries import Verdict


class PagesData(Body):
    # What the pages themselves keep, such as settings and solved puzzles: JSON texts by their keys.
    pages: dict[str, str]


class ChosenTable(Body):
    id: Id


class ChosenTables(Body):
    ids: list[Id]


@route("POST", "/device/export")
async def write_export(call: Call) -> str:
    return await export.write(call.store.reader(), call.body(PagesData).pages)


@route("POST", "/device/import")
async def read_export(call: Call) -> export.Imported:
    given = export.read(tasks.bytes_of(call.body(GivenFile).file))
    return await call.store.change(partial(export.merge, given))


@route("POST", "/device/delete")
async def delete_game(call: Call) -> object:
    await call.store.change(partial(tables.delete, table_id=call.body(ChosenTable).id))
    return {}


@route("POST", "/device/played")
async def describe_games(call: Call) -> object:
    """The finished games, as a server's `POST /api/me/games` takes them."""
    reader, games, damaged = call.store.reader(), [], 0
    for id in call.body(ChosenTables).ids:
        try:
            table = await tables.load(reader, id)
        except Refusal as refusal:
            # One game that cannot be read must not hold back the others.
            if refusal.code != "table-damaged":
                raise
            damaged += 1
        else:
            game_id = _id_of_game(await reader.get(LOGS, id) or [])
            games.append(brought.played_game(table, game_id, PLAYER.player).model_dump())
    return {"games": games, "damaged": damaged}


def _id_of_game(log: list[LogLine]) -> str:
    """A table's id will not do, since its copies on two devices can go different ways."""
    up_to_result = takewhile(lambda line: line[1] != Verdict.kind, log)
    return tokens.id_from(tokens.hashed("".join(tables.play_of(up_to_result))))
