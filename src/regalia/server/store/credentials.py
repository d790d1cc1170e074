"""Ways into a player other than a device's token, and the server's own keys."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from regalia.server.refusal import Refusal
from regalia.server.store import players
from regalia.server.store.schema.club import codes, passkeys, server_keys
from regalia.server.store.statements import upsert

CodeKind = Literal["link", "recovery", "challenge"]
_MAX_PASSKEYS = 10


class StoredPasskey(NamedTuple):
    id: str
    guest: str
    site: str
    public_key: str
    sign_count: int
    label: str
    created_at: int


def add_code(
    connection: Connection, kind: CodeKind, guest: str, hash: str, now: int, expires_at: int | None
) -> None:
    """It replaces the player's last one of its kind. A challenge to sign in has no player."""
    connection.execute(delete(codes).where(codes.c.expires_at < now))
    if guest:
        connection.execute(delete(codes).where(codes.c.guest == guest, codes.c.kind == kind))
    row = {"hash": hash, "kind": kind, "guest": guest, "created_at": now, "expires_at": expires_at}
    connection.execute(insert(codes), row)


def owner_of_code(connection: Connection, kind: CodeKind, hash: str, now: int) -> str | None:
    is_fresh = or_(codes.c.expires_at.is_(None), codes.c.expires_at > now)
    query = select(codes.c.guest).where(codes.c.hash == hash, codes.c.kind == kind, is_fresh)
    guest: str | None = connection.scalar(query)
    return guest


def use_up_code(connection: Connection, hash: str) -> bool:
    """True for only one of those who race for it."""
    return bool(connection.execute(delete(codes).where(codes.c.hash == hash)).rowcount)


def add_passkey(connection: Connection, passkey: StoredPasskey) -> None:
    players.lock(connection, passkey.guest)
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
    connection.execute(update(passkeys).where(passkeys.c.id == passkey_id).values(sign_count=count))


def remove_passkey(connection: Connection, guest: str, passkey_id: str) -> None:
    own = delete(passkeys).where(passkeys.c.id == passkey_id, passkeys.c.guest == guest)
    if not connection.execute(own).rowcount:
        raise Refusal("not-found")


def server_key(connection: Connection, name: str, fresh: str) -> str:
    """The stored key of that name. `fresh` becomes it if there is none."""
    row = {"name": name, "value": fresh}
    connection.execute(upsert(connection, server_keys).on_conflict_do_nothing(), row)
    query = select(server_keys.c.value).where(server_keys.c.name == name)
    return str(connection.execute(query).scalar_one())
