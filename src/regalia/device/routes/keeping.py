"""Getting the player's data out of the device, and into it. A server has none of these routes."""

from functools import partial

from regalia.device import export, tables
from regalia.device.calls import Call, route
from regalia.device.documents import PLAYER
from regalia.host.schemas.requests import Body, Id
from regalia.host.schemas.study import GivenFile
from regalia.host.study import brought, tasks


class PagesData(Body):
    # What the pages themselves keep, such as settings and solved puzzles: JSON texts by their keys.
    pages: dict[str, str]


class ChosenTables(Body):
    ids: list[Id]


@route("POST", "/device/export")
async def write_export(call: Call) -> str:
    return await export.write(call.store.reader(), call.body(PagesData).pages)


@route("POST", "/device/import")
async def read_export(call: Call) -> export.Imported:
    given = export.read(tasks.bytes_of(call.body(GivenFile).file))
    return await call.store.change(partial(export.merge, given))


@route("POST", "/device/played")
async def describe_games(call: Call) -> object:
    """The finished games, as a server's `POST /api/me/games` takes them."""
    reader = call.store.reader()
    found = [await tables.load(reader, id) for id in call.body(ChosenTables).ids]
    return {"games": [brought.played_game(table, PLAYER.player).model_dump() for table in found]}
