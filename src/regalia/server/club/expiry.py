"""Deletes old data as `--expire` says. Without that flag it does nothing."""

from contextlib import suppress
from functools import partial

from regalia.host.refusal import Refusal
from regalia.host.table import upkeep
from regalia.host.table.clock import DAY
from regalia.host.wall_clock import now
from regalia.server.live.registry import RoomRegistry
from regalia.server.store.club import expiry
from regalia.server.store.study import uploads


async def expire(rooms: RoomRegistry) -> None:
    policy, write = rooms.settings.expiry, rooms.database.write
    if policy.tables:
        await _expire_tables(rooms, now() - policy.tables * DAY)
    if policy.guests:
        drop = partial(expiry.drop_unused_guests, before=now() - policy.guests * DAY)
        while await write(drop) == expiry.BATCH:
            pass
    if policy.uploads:
        before = now() - policy.uploads * DAY
        await write(lambda connection: uploads.expire(connection, before))


async def _expire_tables(rooms: RoomRegistry, before: int) -> None:
    """Closes idle tables, and deletes those that have been idle for as long again."""
    last = ""
    while idle := await rooms.database.read(
        partial(expiry.idle_tables, before=before, after_id=last)
    ):
        for table_id, status in idle:
            room, last = rooms.room(table_id), table_id
            if status == "closed":
                await rooms.database.write(partial(expiry.drop_closed_table, table_id=table_id))
                await room.forget()
                continue
            with suppress(Refusal):
                await room.run(lambda t: upkeep.close(t) if t.updated_at < before else [])
            rooms.let_go(room)
