"""The codes and passkeys with which a player signs in, and the server's own keys."""

from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, or_, select, update

from regalia.host.refusal import Refusal
from regalia.server.store.people import players
from regalia.server.store.people.players import Guest
from regalia.server.store.schema.club import codes, devices, passkeys, server_keys
from regalia.server.store.statements import upsert

# A new recovery code works beside the old one, until the player is known to have it.
# An "erased" one belongs to nobody. It is the token of a device that has erased its player.
CodeKind = Literal["link", "recovery", "new-recovery", "challenge", "erased"]
RECOVERY_KINDS: tuple[CodeKind, ...] = ("recovery", "new-recovery")
_MAX_PASSKEYS = 10
# How far the clocks of the processes that share a database may differ, in milliseconds.
_CLOCK_SKEW = 60_000


class StoredPasskey(NamedTuple):
    id: str
    guest: str
    site: str
    public_key: str
    sign_count: int
    label: str
    created_at: int
    device: str | None


def require_signed_in(connection: Connection, player: Guest) -> None:
    """Refuses a request that was on its way while its device was being signed out."""
    players.lock(connection, player.id)
    if connection.scalar(select(devices.c.id).where(devices.c.id == player.device)) is None:
        raise Refusal("bad-guest")


def add_code(
    connection: Connection,
    kind: CodeKind,
    maker: Guest | None,
    hash: str,
    now: int,
    expires_at: int | None,
) -> None:
    """Stores a code in place of the player's last one of its kind. Some kinds have no maker."""
    row = {"hash": hash, "kind": kind, "guest": "", "created_at": now, "expires_at": expires_at}
    if maker:
        require_signed_in(connection, maker)
        replaced = RECOVERY_KINDS if kind == "recovery" else (kind,)
        same_kind = (codes.c.guest == maker.id) & codes.c.kind.in_(replaced)
        connection.execute(delete(codes).where(same_kind))
        row |= {"guest": maker.id, "device": maker.device}
    connection.execute(delete(codes).where(codes.c.expires_at < now))
    connection.execute(insert(codes), row)


def owner_of_code(
    connection: Connection, kinds: tuple[CodeKind, ...], hash: str, now: int
) -> str | None:
    # A clock that is set back must not lengthen the life of a short code.
    is_in_time = (codes.c.expires_at > now) & (codes.c.created_at < now + _CLOCK_SKEW)
    is_fresh = or_(codes.c.expires_at.is_(None), is_in_time)
    query = select(codes.c.guest).where(codes.c.hash == hash, codes.c.kind.in_(kinds), is_fresh)
    guest: str | None = connection.scalar(query)
    return guest


def confirm_recovery_code(connection: Connection, guest: str, hash: str) -> bool:
    """Ends the old code if this is the new one. False if it is neither."""
    of_player = (codes.c.guest == guest) & codes.c.kind.in_(RECOVERY_KINDS)
    kind = connection.scalar(select(codes.c.kind).where(of_player, codes.c.hash == hash))
    if kind == "new-recovery":
        connection.execute(delete(codes).where(of_player, codes.c.hash != hash))
        connection.execute(update(codes).where(of_player).values(kind="recovery"))
    return kind is not None


def _made_by(table: Table, guest: str, device: str) -> ColumnElement[bool]:
    """A condition for the credentials that the device made.

    One whose maker is unknown counts as made by every device signed in at the time.
    """
    signed_in_at = select(devices.c.created_at).where(devices.c.id == device).scalar_subquery()
    may_be = table.c.device.is_(None) & (table.c.created_at >= signed_in_at)
    return (table.c.guest == guest) & ((table.c.device == device) | may_be)


def end_those_made_by(connection: Connection, guest: str, device: str) -> None:
    for table in (codes, passkeys):
        connection.execute(delete(table).where(_made_by(table, guest, device)))


def use_up_code(connection: Connection, hash: str) -> bool:
    """Deletes the code. If several requests race for it, only one gets True."""
    return bool(connection.execute(delete(codes).where(codes.c.hash == hash)).rowcount)


def add_passkey(connection: Connection, maker: Guest, passkey: StoredPasskey) -> None:
    require_signed_in(connection, maker)
    players.require_room(connection, passkeys, passkey.guest, _MAX_PASSKEYS)
    if find_passkey(connection, passkey.id):
        raise Refusal("bad-passkey")
    connection.execute(insert(passkeys), passkey._asdict())


def find_passkey(connection: Connection, passkey_id: str) -> StoredPasskey | None:
    row = connection.execute(select(passkeys).where(passkeys.c.id == passkey_id)).first()
    return StoredPasskey(**row._asdict()) if row else None


def passkey_ids(connection: Connection, guest: str) -> list[str]:
    return list(connection.scalars(select(passkeys.c.id).where(passkeys.c.guest == guest)))


def count_signature(connection: Connection, passkey_id: str, count: int) -> None:
    """Refuses a passkey that has been removed since its signature was checked."""
    counted = update(passkeys).where(passkeys.c.id == passkey_id).values(sign_count=count)
    if not connection.execute(counted).rowcount:
        raise Refusal("bad-passkey")


def remove_passkey(connection: Connection, guest: str, passkey_id: str) -> None:
    removal = delete(passkeys).where(passkeys.c.id == passkey_id, passkeys.c.guest == guest)
    if not connection.execute(removal).rowcount:
        raise Refusal("not-found")


def server_key(connection: Connection, name: str, fresh: str) -> str:
    """The stored key of that name. `fresh` becomes it if there is none."""
    row = {"name": name, "value": fresh}
    connection.execute(upsert(connection, server_keys).on_conflict_do_nothing(), row)
    query = select(server_keys.c.value).where(server_keys.c.name == name)
    return str(connection.execute(query).scalar_one())
