"""The game behind an id that is given for study: a table's, a replay's or an upload's."""

from typing import NamedTuple

from regalia.analysis.schemas import PlayedBy
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import StudySeat
from regalia.host.table import playing, reports
from regalia.host.table.authorship import foreign_moves
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.http.caller import Caller
from regalia.server.store.play import ids
from regalia.server.store.study import studies, study_data


class Recorded(NamedTuple):
    record: str
    # Its review is stored under this. It may be a table's id, which a replay's reader is not told.
    review_key: str
    played_at: int
    # Only a table knows the rest. A file does not tell who made each move.
    table_id: str | None = None
    seats: list[StudySeat] | None = None
    # For each seat, the players whose game it is.
    owners: tuple[set[str | None], ...] = ()
    foreign_moves: dict[int, PlayedBy] | None = None


async def recorded_game(caller: Caller, id: str) -> Recorded:
    """Whoever has the id may read it, but a table's game only once it has its result."""
    found = await caller.read(lambda c: ids.find(c, id))
    if found and found.table_id:
        async with caller.rooms.room(found.table_id).visit() as table:
            playing.require_decided(table)
            return _of_table(table)
    record = await caller.read(lambda c: studies.find_study(c, id)) if found else None
    if record is None:
        raise Refusal("table-not-found")
    return Recorded(record, id, now())


def _of_table(table: Table) -> Recorded:
    is_played_on = table.status == "playing"
    return Recorded(
        reports.record(table),
        study_data.key_up_to_verdict(table.id) if is_played_on else table.id,
        table.updated_at,
        table.id,
        [{"bot": seat.bot, "guest": seat.holder} for seat in table.seats],
        tuple({seat.guest, seat.holder} for seat in table.seats),
        foreign_moves(table),
    )
