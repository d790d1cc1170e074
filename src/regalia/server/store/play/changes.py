"""All the rows that a table's new entries bring about."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import orjson
from sqlalchemy import Connection, delete, insert
from sqlalchemy import Table as SqlTable

from regalia.host.study import recorded
from regalia.host.table import lists, waiting
from regalia.host.table.chat import Line
from regalia.host.table.entries import (
    Accept,
    Annul,
    Claim,
    Create,
    Entry,
    Join,
    Move,
    Reserve,
    Sit,
    Step,
    Vacate,
    Verdict,
)
from regalia.host.table.names import Label
from regalia.host.table.table import Table
from regalia.server.schemas.players import NoticeKind
from regalia.server.store import schema
from regalia.server.store.people import names, notices, players, profiles, ratings
from regalia.server.store.play import chat, daily, ids
from regalia.server.store.statements import run_for_rows, upsert
from regalia.server.store.study import reviews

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
    # These replace the table's rows, if they are given.
    sittings: list[Row] | None = None
    # Once the turn has passed, these replace the notices that have not been sent.
    turn_notices: notices.Turn | None = None
    # Further writes, which only a few changes need, in order.
    rare_parts: list[Callable[[Connection], object]] = field(default_factory=list)


def table_change(
    table: Table, added: list[Entry], just_ended: bool, label: Label | None = None
) -> Change:
    """`table` has already applied the entries. `label` is kept if one of them seats someone."""
    first_version = table.version - len(added) + 1
    change = Change(table.id, is_new=first_version == 1)
    for version, (at, step) in enumerate(added, first_version):
        change.entries.append((table.id, version, step.kind, at, to_json(step)))
    summary = to_json(lists.stored_summary(table))
    change.table_row = (table.id, table.status, lists.open_since(table), table.due_at, summary)
    if table.awaited_version >= first_version:
        change.turn_notices = notices.turn_of(table)
    if len(added) > 1 or not isinstance(added[0].step, Move) or just_ended:
        _add_rare_parts(change, table, added, just_ended)
    if label and any(isinstance(entry.step, Join) for entry in added):
        change.rare_parts.append(partial(names.add_label, label=label))
    return change


def _add_rare_parts(change: Change, table: Table, added: list[Entry], just_ended: bool) -> None:
    if any(lists.moves_in_lists(table, entry.step) for entry in added):
        change.sittings = _sittings(table)
    for entry in added:
        change.rare_parts += _rare_parts(table, entry)
    if just_ended and (key := recorded.outdated_review(table)):
        change.rare_parts.append(partial(reviews.forget, key=key))


def _sittings(table: Table) -> list[Row]:
    sort_key = lists.sort_key(table.id, table.updated_at)
    sitting = {"table_id": table.id, "is_over": table.is_decided, "sort_key": sort_key}
    return [sitting | {"guest": guest} for guest in lists.listed_for(table)]


def _rare_parts(table: Table, entry: Entry) -> Iterator[Callable[[Connection], object]]:
    at, step = entry
    if isinstance(step, Create):
        row = {"table_id": table.id, "created_at": at}
        yield partial(_insert, table=schema.play.unfinished, rows=[row])
    if isinstance(step, _ARRIVING) and (visits := _visits(table)):
        yield partial(_insert, table=schema.play.visits, rows=visits)
    for guest, kind in _invitations(table, step):
        plan = notices.Plan(table.id, kind, guest, at + notices.DELAY)
        yield partial(notices.plan_invitation, invitation=plan)
    if table.challenge and table.challenge["kind"] == "daily":
        yield from daily.writes_for(table, entry)
    if isinstance(step, Verdict):
        yield partial(_finish, table_id=table.id)
        if step.rated:
            yield partial(ratings.rate, ended=ratings.rated_game(table, step.places))
        # A rated game counts even if it goes on as practice.
        if step.rated or not table.practice:
            seated = [ratings.player_at(seat) for seat in table.seats]
            yield partial(profiles.count_meetings, seated=seated, places=step.places)
    elif isinstance(step, Annul):
        yield partial(ratings.annul, table_id=table.id)


def _invitations(table: Table, step: Step) -> list[tuple[str, NoticeKind]]:
    """The players whom the step calls to the table."""
    if isinstance(step, Create) or (isinstance(step, Reserve) and not table.tournament):
        kept = table.seats if isinstance(step, Create) else [table.seats[step.seat]]
        invited = [seat.holder for seat in kept if seat.status == "invited"]
        return [(guest, "invitation") for guest in invited if guest]
    # The host is told when the table needs them, since they may have closed the tab.
    if table.host_guest and waiting.awaits_host(table):
        if isinstance(step, Join | Accept) and waiting.is_full(table):
            return [(table.host_guest, "invitation")]
        if isinstance(step, Vacate) and step.declined:
            return [(table.host_guest, "declined")]
    return []


def _visits(table: Table) -> list[Row]:
    return [
        {"guest": guest, "table_id": table.id, "device": device}
        for guest in table.players
        for device in {device for keys in table.keys_of(guest) for device in keys.values()} or {""}
    ]


def _finish(connection: Connection, table_id: str) -> None:
    unfinished = schema.play.unfinished
    connection.execute(delete(unfinished).where(unfinished.c.table_id == table_id))
    ids.add_replay(connection, table_id)


def _insert(connection: Connection, table: SqlTable, rows: list[Row]) -> None:
    """Leaves out the rows that already exist."""
    connection.execute(upsert(connection, table).on_conflict_do_nothing(), rows)


def chat_change(chat_id: str, line: Line) -> Change:
    return Change(chat_id, rare_parts=[partial(chat.add, chat_id=chat_id, line=line)])


def write_changes(connection: Connection, changes: list[Change]) -> None:
    if entries := [row for change in changes for row in change.entries]:
        run_for_rows(connection, _ADD_ENTRIES, entries)
    if table_rows := [change.table_row for change in changes if change.table_row]:
        run_for_rows(connection, _SET_TABLES, table_rows)
    notices.pass_turns(
        connection, [change.turn_notices for change in changes if change.turn_notices]
    )
    for change in changes:
        _write_rare_parts(connection, change)


def _write_rare_parts(connection: Connection, change: Change) -> None:
    if change.sittings is not None and not change.is_new:
        at_table = schema.play.sittings.c.table_id == change.table_id
        connection.execute(delete(schema.play.sittings).where(at_table))
    if change.sittings:
        living = players.living(connection, (str(row["guest"]) for row in change.sittings))
        if rows := [row for row in change.sittings if row["guest"] in living]:
            connection.execute(insert(schema.play.sittings), rows)
    for write in change.rare_parts:
        write(connection)
