"""Push subscriptions, and the notices that wait to be sent to them."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, Text, bindparam, delete, insert, literal, or_, select

from regalia.server.schemas.players import NoticeKind
from regalia.server.store.schema.club import notices, subscriptions
from regalia.server.store.statements import upsert
from regalia.server.table.clock import DAY
from regalia.server.table.table import Table

# A turn that is over within this time needs no notice.
_TURN_DELAY = 1000
_LIVE_WARNING = 60_000
_DAILY_WARNING = DAY // 3
_LEAST_GAP = 2000

_DROP = delete(notices).where(notices.c.table_id == bindparam("id"))
_PLAN = insert(notices).from_select(
    ["table_id", "kind", "device", "due_at", "attempts"],
    select(
        bindparam("table_id", type_=Text),
        bindparam("kind", type_=Text),
        subscriptions.c.device,
        bindparam("due_at", type_=BigInteger),
        literal(0),
    ).where(subscriptions.c.guest == bindparam("guest")),
)


class Plan(NamedTuple):
    """A notice for each subscribed device of a player."""

    table_id: str
    kind: NoticeKind
    guest: str
    due_at: int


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
    told_at = table.updated_at + _TURN_DELAY
    plans = [Plan(table.id, "turn", guest, told_at)]
    seconds = (table.clock_terms or {}).get("seconds")
    warning = min(_LIVE_WARNING, seconds * 1000 // 5) if seconds else _DAILY_WARNING
    if (deadline := table.due_at) and deadline - warning >= told_at + _LEAST_GAP:
        plans.append(Plan(table.id, "clock", guest, deadline - warning))
    return plans


def drop(connection: Connection, table_ids: list[str]) -> None:
    if table_ids:
        connection.execute(_DROP, [{"id": own} for own in table_ids])


def plan(connection: Connection, plans: list[Plan]) -> None:
    if plans:
        connection.execute(_PLAN, [own._asdict() for own in plans])


def plan_invitation(connection: Connection, invitation: Plan) -> None:
    """Inviting a player again, before the first notice has left, adds no second."""
    own = select(subscriptions.c.device).where(subscriptions.c.guest == invitation.guest)
    at_table = notices.c.table_id == invitation.table_id
    connection.execute(delete(notices).where(at_table, notices.c.device.in_(own)))
    plan(connection, [invitation])


def is_any_due(connection: Connection, now: int) -> bool:
    query = select(notices.c.due_at).where(notices.c.due_at <= now).limit(1)
    return connection.execute(query).first() is not None


def take_due(connection: Connection, now: int, most: int) -> list[Notice]:
    """Each is given to one caller only, in whichever process."""
    due = select(notices).where(notices.c.due_at <= now).order_by(notices.c.due_at).limit(most)
    taken = []
    for row in connection.execute(due.with_for_update(skip_locked=True)).all():
        key = (notices.c[name] == getattr(row, name) for name in ("table_id", "kind", "device"))
        connection.execute(delete(notices).where(*key))
        own = select(subscriptions).where(subscriptions.c.device == row.device)
        if found := connection.execute(own).first():
            taken.append(Notice(row.table_id, row.kind, row.attempts, Subscription(*found)))
    return taken


def put_back(connection: Connection, notice: Notice, due_at: int) -> None:
    """A newer notice of the same kind takes its place."""
    row = {"table_id": notice.table_id, "kind": notice.kind, "device": notice.to.device}
    row_times = {"due_at": due_at, "attempts": notice.attempts + 1}
    connection.execute(upsert(connection, notices).on_conflict_do_nothing(), row | row_times)


def subscribe(connection: Connection, subscription: Subscription) -> None:
    """A browser has one address, which follows whoever is signed in there."""
    columns = subscriptions.c
    same = or_(columns.device == subscription.device, columns.endpoint == subscription.endpoint)
    connection.execute(delete(subscriptions).where(same))
    connection.execute(insert(subscriptions), subscription._asdict())


def unsubscribe(connection: Connection, device: str, endpoint: str | None = None) -> None:
    own = delete(subscriptions).where(subscriptions.c.device == device)
    connection.execute(own.where(subscriptions.c.endpoint == endpoint) if endpoint else own)
