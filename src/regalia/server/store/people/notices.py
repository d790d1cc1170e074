"""Push subscriptions, and the notices that wait to be sent to them."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, or_, select

from regalia.host.table.clock import DAY
from regalia.host.table.table import Table
from regalia.server.schemas.players import NoticeKind
from regalia.server.store.schema.club import notices, subscriptions
from regalia.server.store.statements import run_for_rows, upsert

# A notice waits this many milliseconds, and is not sent if the player acts before then.
DELAY = 1000
_LIVE_WARNING = 60_000
_DAILY_WARNING = DAY // 3
_LEAST_GAP = 2000

_SUBSCRIBED = "SELECT guest FROM subscriptions WHERE guest IN {rows}"
_DROP = "DELETE FROM notices WHERE table_id IN {rows}"
_PLAN = """
    WITH plans (table_id, kind, guest, due_at) AS (VALUES {rows})
    INSERT INTO notices (table_id, kind, device, due_at, attempts)
    SELECT table_id, kind, device, due_at, 0 FROM plans JOIN subscriptions USING (guest)"""
# Only warnings and second tries are planned far ahead, unless the clock has been set back since.
_IS_DUE = (notices.c.due_at <= bindparam("now")) | (
    (notices.c.due_at > bindparam("now") + 2 * DELAY)
    & (notices.c.kind != "clock")
    & (notices.c.attempts == 0)
)
_ANY_DUE = select(notices.c.due_at).where(_IS_DUE).limit(1)


class Plan(NamedTuple):
    """A notice for each subscribed device of a player."""

    table_id: str
    kind: NoticeKind
    guest: str
    due_at: int


class Turn(NamedTuple):
    """A table whose turn has passed, with all its players."""

    table_id: str
    guests: list[str]
    plans: list[Plan]


class Subscription(NamedTuple):
    device: str
    guest: str
    endpoint: str
    p256dh: str
    auth: str


class Notice(NamedTuple):
    table_id: str
    kind: NoticeKind
    attempts: int
    to: Subscription


def turn_plans(table: Table) -> list[Plan]:
    """The turn's notice, and a warning for when a fifth of the clock, at most, is left."""
    guest = None if table.awaited is None else table.seats[table.awaited].holder
    if guest is None:
        return []
    told_at = table.updated_at + DELAY
    plans = [Plan(table.id, "turn", guest, told_at)]
    seconds = (table.clock_terms or {}).get("seconds")
    warning = min(_LIVE_WARNING, seconds * 1000 // 5) if seconds else _DAILY_WARNING
    if (deadline := table.due_at) and deadline - warning >= told_at + _LEAST_GAP:
        # A table's time runs on if the wall clock, which notices go by, is set back.
        ahead = max(0, table.updated_at - time.time_ns() // 1_000_000)
        plans.append(Plan(table.id, "clock", guest, deadline - warning - ahead))
    return plans


def turn_of(table: Table) -> Turn:
    return Turn(table.id, [seat.holder for seat in table.seats if seat.holder], turn_plans(table))


def pass_turns(connection: Connection, turns: list[Turn]) -> None:
    """Replaces the tables' unsent notices. Tables with no subscriber cost only one shared query."""
    if not (seated := [guest for turn in turns for guest in turn.guests]):
        return
    subscribed = set(run_for_rows(connection, _SUBSCRIBED, [seated]).scalars())
    if turns := [turn for turn in turns if not subscribed.isdisjoint(turn.guests)]:
        run_for_rows(connection, _DROP, [[turn.table_id for turn in turns]])
        plan(connection, [due for turn in turns for due in turn.plans if due.guest in subscribed])


def plan(connection: Connection, plans: list[Plan]) -> None:
    if plans:
        run_for_rows(connection, _PLAN, plans)


def plan_invitation(connection: Connection, invitation: Plan) -> None:
    """Queues an invitation's notice, in place of any unsent one for that player and table."""
    devices = select(subscriptions.c.device).where(subscriptions.c.guest == invitation.guest)
    at_table = notices.c.table_id == invitation.table_id
    connection.execute(delete(notices).where(at_table, notices.c.device.in_(devices)))
    plan(connection, [invitation])


def is_any_due(connection: Connection, now: int) -> bool:
    return connection.execute(_ANY_DUE, {"now": now}).first() is not None


def take_due(connection: Connection, now: int, most: int) -> list[Notice]:
    """Deletes and returns the notices that are due. Each goes to one caller, in any process."""
    due = select(notices).where(_IS_DUE).order_by(notices.c.due_at).limit(most)
    taken = []
    for row in connection.execute(due.with_for_update(skip_locked=True), {"now": now}).all():
        key = (notices.c[name] == getattr(row, name) for name in ("table_id", "kind", "device"))
        connection.execute(delete(notices).where(*key))
        of_device = select(subscriptions).where(subscriptions.c.device == row.device)
        if found := connection.execute(of_device).first():
            taken.append(Notice(row.table_id, row.kind, row.attempts, Subscription(*found)))
    return taken


def put_back(connection: Connection, notice: Notice, due_at: int) -> None:
    """Queues the notice for another attempt, unless a newer one of the same kind is waiting."""
    row = {"table_id": notice.table_id, "kind": notice.kind, "device": notice.to.device}
    row_times = {"due_at": due_at, "attempts": notice.attempts + 1}
    connection.execute(upsert(connection, notices).on_conflict_do_nothing(), row | row_times)


def subscribe(connection: Connection, subscription: Subscription) -> None:
    """Stores a push subscription in place of any with the same device or endpoint.

    So a browser's notices follow whoever is signed in there.
    """
    columns = subscriptions.c
    same = or_(columns.device == subscription.device, columns.endpoint == subscription.endpoint)
    connection.execute(delete(subscriptions).where(same))
    connection.execute(insert(subscriptions), subscription._asdict())


def unsubscribe(connection: Connection, device: str, endpoint: str | None = None) -> None:
    removal = delete(subscriptions).where(subscriptions.c.device == device)
    connection.execute(removal.where(subscriptions.c.endpoint == endpoint) if endpoint else removal)
