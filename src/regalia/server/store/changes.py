"""All the rows that a table's new entries bring about."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import orjson
from sqlalchemy import Connection, delete, insert
from sqlalchemy import Table as SqlTable

from regalia.server.schemas.tables import KeyedChatMessage
from regalia.server.store import erasure, notices, profiles, ratings, schema
from regalia.server.store.statements import run_for_rows, upsert
from regalia.server.table import reports, waiting
from regalia.server.table.entries import (
    Accept,
    Annul,
    Arrange,
    Claim,
    Close,
    Create,
    Entry,
    Join,
    Move,
    Rename,
    Reserve,
    Sit,
    Vacate,
    Verdict,
)
from regalia.server.table.table import Table
from regalia.server.table.verdict import result

_RESEATING = Create | Join | Reserve | Vacate | Arrange | Close | Claim
_ARRIVING = Create | Join | Reserve | Claim | Sit
# By column.
Row = dict[str, object]

_ADD_ENTRIES = "INSERT INTO entries (table_id, version, kind, at, data) VALUES {rows}"
_SET_TABLES = """
    INSERT INTO tables (id, status, open_since, due_at, summary) VALUES {rows}
    ON CONFLICT (id) DO UPDATE SET status = excluded.status, open_since = excluded.open_since,
        due_at = excluded.due_at, summary = excluded.summary"""


def to_json(data: object) -> str:
    return orjson.dumps(data).decode()


@dataclass
class Change:
    """Rows to write, all made on the event loop so that the writer never touches a live table."""

    table_id: str
    # These two are in the order of their statements' columns.
    entries: list[tuple[str, int, str, int, str]] = field(default_factory=list)
    table_row: tuple[str, str, int | None, int | None, str] | None = None
    is_new: bool = False
    sittings: list[Row] | None = None
    # Once the turn has passed, these replace the notices that have not been sent.
    turn_notices: notices.Turn | None = None
    # What few changes write besides, in order.
    rare_parts: list[Callable[[Connection], object]] = field(default_factory=list)


def table_change(table: Table, added: list[Entry], just_ended: bool) -> Change:
    """`table` has already applied the entries."""
    first_version = table.version - len(added) + 1
    change = Change(table.id, is_new=first_version == 1)
    for version, (at, step) in enumerate(added, first_version):
        change.entries.append((table.id, version, step.kind, at, to_json(step)))
    is_open = table.listed and any(seat.status == "free" for seat in table.seats)
    open_since = table.created_at if is_open and table.status == "waiting" else None
    summary = to_json(reports.summary(table))
    change.table_row = (table.id, table.status, open_since, table.due_at, summary)
    if table.awaited_version >= first_version:
        change.turn_notices = notices.turn_of(table)
    if len(added) > 1 or not isinstance(added[0].step, Move) or just_ended:
        _add_rare_parts(change, table, added, just_ended)
    return change


def _add_rare_parts(change: Change, table: Table, added: list[Entry], just_ended: bool) -> None:
    if just_ended or any(isinstance(entry.step, _RESEATING) for entry in added):
        is_over = table.status == "over"
        # A finished game is also in the history of the guest whom it rated.
        guests = {seat.holder for seat in table.seats} | {
            seat.guest for seat in table.seats if is_over
        }
        sort_key = f"{table.updated_at:015}-{table.id}"
        sitting = {"table_id": table.id, "is_over": is_over, "sort_key": sort_key}
        change.sittings = [
            sitting | {"guest": guest} for guest in guests if guest and table.status != "closed"
        ]
    for entry in added:
        change.rare_parts += _rare_parts(table, entry)
    if just_ended:
        change.rare_parts += _parts_of_ending(table)


def _rare_parts(table: Table, entry: Entry) -> Iterator[Callable[[Connection], object]]:
    at, step = entry
    if isinstance(step, Create):
        row = {"table_id": table.id, "created_at": at}
        yield partial(_insert, table=schema.play.unfinished, rows=[row])
    if isinstance(step, _ARRIVING) and (visits := _visits(table)):
        yield partial(_insert, table=schema.play.visits, rows=visits)
    if isinstance(step, Create | Reserve):
        for seat in table.seats if isinstance(step, Create) else [table.seats[step.seat]]:
            if seat.status == "invited" and seat.holder:
                invitation = notices.Plan(table.id, "invitation", seat.holder, at + notices.DELAY)
                yield partial(notices.plan_invitation, invitation=invitation)
    elif isinstance(step, Join | Accept):
        # The host, who may have closed the tab since, must now start the game.
        if table.host_guest and table.status == "waiting" and waiting.is_full(table):
            call = notices.Plan(table.id, "invitation", table.host_guest, at + notices.DELAY)
            yield partial(notices.plan_invitation, invitation=call)
    elif isinstance(step, Verdict) and step.rated:
        yield partial(ratings.rate, ended=ratings.rated_game(table, step.places))
    elif isinstance(step, Rename):
        yield partial(erasure.rewrite_name, table_id=table.id, step=step)
    elif isinstance(step, Annul):
        yield partial(ratings.annul, table_id=table.id)


def _visits(table: Table) -> list[Row]:
    known = {seat.guest for seat in table.seats} | {seat.holder for seat in table.seats}
    return [
        {"guest": guest, "table_id": table.id, "device": device}
        for guest in known | {table.host_guest}
        if guest
        for device in {own for keys in table.keys_of(guest) for own in keys.values()} or {""}
    ]


def _parts_of_ending(table: Table) -> Iterator[Callable[[Connection], object]]:
    is_this = schema.play.unfinished.c.table_id == table.id
    yield lambda connection: connection.execute(delete(schema.play.unfinished).where(is_this))
    # A rated game that went on as practice still has its result.
    if (outcome := result(table)) and (table.is_rated or not table.practice):
        seated = [ratings.player_at(seat) for seat in table.seats]
        yield partial(profiles.count_meetings, seated=seated, places=outcome["places"])
    guests = [seat.guest for seat in table.seats if seat.guest]
    yield partial(erasure.erase_late_results, guests=guests)


def _insert(connection: Connection, table: SqlTable, rows: list[Row]) -> None:
    """Leaves out those that are there."""
    connection.execute(upsert(connection, table).on_conflict_do_nothing(), rows)


def chat_change(table_id: str, message: KeyedChatMessage) -> Change:
    row = {"table_id": table_id, "number": message["number"], "message": to_json(message)}
    return Change(table_id, rare_parts=[lambda c: c.execute(insert(schema.play.chat), row)])


def write_changes(connection: Connection, changes: list[Change]) -> None:
    if entries := [row for change in changes for row in change.entries]:
        run_for_rows(connection, _ADD_ENTRIES, entries)
    if table_rows := [change.table_row for change in changes if change.table_row]:
        run_for_rows(connection, _SET_TABLES, table_rows)
    notices.pass_turns(connection, [own.turn_notices for own in changes if own.turn_notices])
    for change in changes:
        _write_rare_parts(connection, change)


def _write_rare_parts(connection: Connection, change: Change) -> None:
    if change.sittings is not None and not change.is_new:
        at_table = schema.play.sittings.c.table_id == change.table_id
        connection.execute(delete(schema.play.sittings).where(at_table))
    if change.sittings:
        connection.execute(insert(schema.play.sittings), change.sittings)
    for write in change.rare_parts:
        write(connection)
