"""Players, their devices, and their blocks."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from regalia.host import tokens, user_text
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import Player
from regalia.host.table.joining import Identity
from regalia.server.schemas.players import Account, Member, Standing
from regalia.server.store.schema.club import blocks, codes, devices, guests, passkeys, subscriptions
from regalia.server.store.statements import upsert

MAX_DEVICES = 20
_MAX_BLOCKS = 500
_FOUND = 20

_BY_TOKEN = (
    select(
        guests.c.id,
        guests.c.name,
        guests.c.standing,
        guests.c.is_admin,
        guests.c.muted_until,
        devices.c.id,
        devices.c.seen_at,
    )
    .join_from(devices, guests, guests.c.id == devices.c.guest)
    .where(devices.c.token_hash == bindparam("hash"))
)


class Guest(NamedTuple):
    """A player, on one of their devices."""

    id: str
    name: str | None
    standing: Standing
    is_admin: bool
    muted_until: int
    device: str
    seen_at: int

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.device)


def find_guest(connection: Connection, token_hash: str) -> Guest | None:
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return Guest(*row) if row else None


def add_guest(
    connection: Connection, guest: str, name: str | None, token_hash: str, label: str, now: int
) -> None:
    times = {"created_at": now, "seen_at": now}
    named = {"name": name, "name_key": user_text.search_key(name)}
    connection.execute(insert(guests), {"id": guest, **named, **times})
    # The first device has the player's own id.
    device = {"id": guest, "guest": guest, "token_hash": token_hash, "label": label}
    connection.execute(insert(devices), device | times)


def add_device(connection: Connection, guest: str, token_hash: str, label: str, now: int) -> Player:
    player = lock(connection, guest)
    device = {"id": tokens.new_id(), "guest": guest, "token_hash": token_hash, "label": label}
    connection.execute(insert(devices), device | {"created_at": now, "seen_at": now})
    return {"id": guest, "name": player["name"]}


def surplus_devices(connection: Connection, guest: str) -> list[str]:
    """The stalest devices beyond the limit. Refusing a new one instead could lock a player out."""
    query = select(devices.c.id).where(devices.c.guest == guest)
    newest_first = query.order_by(devices.c.seen_at.desc(), devices.c.created_at.desc())
    return list(connection.scalars(newest_first))[MAX_DEVICES:]


def remove_device(connection: Connection, guest: str, device: str) -> None:
    removal = delete(devices).where(devices.c.id == device, devices.c.guest == guest)
    if not connection.execute(removal).rowcount:
        raise Refusal("not-found")
    connection.execute(delete(subscriptions).where(subscriptions.c.device == device))
    # Short-lived codes end too, or the device could sign in again with one that it just made.
    short_lived = codes.c.expires_at.is_not(None)
    connection.execute(delete(codes).where(codes.c.guest == guest, short_lived))


def note_seen(connection: Connection, guest: Guest, label: str, now: int) -> None:
    this = update(devices).where(devices.c.id == guest.device)
    connection.execute(this.values(seen_at=now, label=label))
    change(connection, guest.id, seen_at=now)


def change(connection: Connection, guest: str, **values: object) -> None:
    connection.execute(update(guests).where(guests.c.id == guest).values(values))


def name_guest(connection: Connection, guest: str, name: str | None) -> None:
    change(connection, guest, name=name, name_key=user_text.search_key(name))


def _member(row: Any) -> Member:
    return {
        "id": row.id,
        "name": row.name,
        "standing": row.standing,
        "is_admin": row.is_admin,
        "muted_until": row.muted_until or None,
        "created_at": row.created_at,
        "seen_at": row.seen_at,
    }


def member(connection: Connection, guest: str) -> Member | None:
    row = connection.execute(select(guests).where(guests.c.id == guest)).first()
    return _member(row) if row else None


def require(connection: Connection, guest: str) -> Member:
    found = member(connection, guest)
    if found is None:
        raise Refusal("player-not-found")
    return found


def living(connection: Connection, ids: Iterable[str]) -> set[str]:
    """Those of the players who have not been erased. A game can outlast its players."""
    return set(connection.scalars(select(guests.c.id).where(guests.c.id.in_(set(ids)))))


def is_any_muted(connection: Connection, ids: set[str], now: int) -> bool:
    muted = exists().where(guests.c.id.in_(ids), guests.c.muted_until > now)
    return bool(connection.scalar(select(muted)))


def lock(connection: Connection, guest: str) -> Member:
    """Holds other writers off the player until the transaction ends."""
    connection.execute(select(guests.c.id).where(guests.c.id == guest).with_for_update()).close()
    return require(connection, guest)


def named(connection: Connection, ids: Iterable[str]) -> dict[str, Player]:
    """The players by id. One who has been erased has no name."""
    found: dict[str, Player] = {player: {"id": player, "name": None} for player in ids}
    for row in connection.execute(select(guests.c.id, guests.c.name).where(guests.c.id.in_(found))):
        found[row.id]["name"] = row.name
    return found


def search(connection: Connection, text: str, standings: tuple[Standing, ...]) -> list[Member]:
    """Finds players by the start of a name, by "name#tag", or by id.

    With no text, it lists those who were seen last.
    """
    query = select(guests).where(guests.c.standing.in_(standings)).limit(_FOUND)
    if not text:
        return [*map(_member, connection.execute(query.order_by(guests.c.seen_at.desc())))]
    name, mark, tag = text.rpartition("#")
    conditions = [guests.c.id == tokens.read_code(text), _name_starts(text)]
    if mark and (name or tag):
        conditions.append(_name_starts(name) & guests.c.id.startswith(tokens.read_code(tag)))
    rows = {
        row.id: row
        for condition in conditions
        for row in connection.execute(query.where(condition).order_by(guests.c.name_key))
    }
    return [*map(_member, rows.values())][:_FOUND]


def _name_starts(text: str) -> ColumnElement[bool]:
    key = user_text.search_key(text)
    return (guests.c.name_key >= key) & (guests.c.name_key < key + "\U0010ffff")


def account(connection: Connection, guest: Guest, now: int) -> Account:
    def own_rows(table: Table) -> list[Any]:
        return [*connection.execute(select(table).where(table.c.guest == guest.id))]

    form = connection.scalar(select(guests.c.form).where(guests.c.id == guest.id))
    subscribed = {row.device for row in own_rows(subscriptions)}
    recovery = [row.created_at for row in own_rows(codes) if row.kind == "recovery"]
    return {
        "id": guest.id,
        "name": guest.name,
        "form": form or "neutral",
        "created_at": require(connection, guest.id)["created_at"],
        "is_admin": guest.is_admin,
        "muted_until": guest.muted_until if guest.muted_until > now else None,
        "devices": [
            {
                "id": row.id,
                "label": row.label,
                "created_at": row.created_at,
                "seen_at": row.seen_at,
                "is_this": row.id == guest.device,
                "gets_notices": row.id in subscribed,
            }
            for row in sorted(own_rows(devices), key=lambda row: row.created_at)
        ],
        "passkeys": [
            {"id": row.id, "label": row.label, "created_at": row.created_at}
            for row in sorted(own_rows(passkeys), key=lambda row: row.created_at)
        ],
        "recovery_code_at": max(recovery, default=None),
        "blocked": [*named(connection, (row.blocked for row in own_rows(blocks))).values()],
    }


def require_room(connection: Connection, table: Table, guest: str, most: int) -> None:
    count = select(func.count()).select_from(table).where(table.c.guest == guest)
    if connection.execute(count).scalar_one() >= most:
        raise Refusal("list-full", limit=most)


def block(connection: Connection, guest: str, other: str) -> None:
    if other == guest:
        raise Refusal("bad-request", field="player", reason="one cannot block oneself")
    require(connection, other)
    require_room(connection, blocks, guest, _MAX_BLOCKS)
    row = {"guest": guest, "blocked": other}
    connection.execute(upsert(connection, blocks).on_conflict_do_nothing(), row)


def unblock(connection: Connection, guest: str, other: str) -> None:
    connection.execute(delete(blocks).where(blocks.c.guest == guest, blocks.c.blocked == other))


def blocked_by(connection: Connection, guest: str) -> set[str]:
    return set(connection.scalars(select(blocks.c.blocked).where(blocks.c.guest == guest)))


def has_block_between(guest: str, other: ColumnElement[str]) -> ColumnElement[bool]:
    """A condition for queries: one of the two players has blocked the other."""
    return exists().where(
        ((blocks.c.guest == guest) & (blocks.c.blocked == other))
        | ((blocks.c.blocked == guest) & (blocks.c.guest == other))
    )


def require_no_block(
    connection: Connection, guest: str, others: set[str], asker: str | None, excuse: str
) -> None:
    """A block keeps two players apart, whichever of them made it.

    Only the blocker is told so. Anyone else gets the refusal `excuse`, which does not reveal it.
    """
    either = or_(
        (blocks.c.guest == guest) & blocks.c.blocked.in_(others),
        (blocks.c.blocked == guest) & blocks.c.guest.in_(others),
    )
    if makers := set(connection.scalars(select(blocks.c.guest).where(either))):
        raise Refusal("blocked" if asker in makers else excuse)
