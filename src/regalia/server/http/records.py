"""The game behind an id that is given for study: a table's, a replay's or an upload's."""

from regalia.host.refusal import Refusal
from regalia.host.study import recorded
from regalia.host.study.recorded import RecordedGame
from regalia.host.wall_clock import now
from regalia.server.http.caller import Caller
from regalia.server.store.play import ids
from regalia.server.store.study import uploads


async def recorded_game(caller: Caller, id: str) -> RecordedGame:
    found = await caller.read(lambda c: ids.find(c, id))
    if found and found.table_id:
        async with caller.rooms.room(found.table_id).visit() as table:
            return recorded.of_table(table)
    record = await caller.read(lambda c: uploads.find(c, id)) if found else None
    if record is None:
        raise Refusal("table-not-found")
    return recorded.of_upload(id, record, now())
