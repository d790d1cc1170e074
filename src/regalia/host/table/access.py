"""What a token entitles its holder to do at a table."""

from collections.abc import Callable

from regalia.host.refusal import Refusal
from regalia.host.table.entries import Step
from regalia.host.table.table import Table

SeatCommand = Callable[[Table, int], list[Step]]


def require_seat(table: Table, token_hash: str | None) -> int:
    seat = table.seat_of(token_hash)
    if seat is None:
        raise Refusal("bad-token")
    return seat


def require_host(table: Table, token_hash: str | None) -> None:
    if not table.is_host(token_hash):
        raise Refusal("bad-token" if table.seat_of(token_hash) is None else "host-only")


def require_seat_or_host(table: Table, token_hash: str | None) -> None:
    if not table.is_host(token_hash):
        require_seat(table, token_hash)


def as_seat(token_hash: str | None, command: SeatCommand, table: Table) -> list[Step]:
    return command(table, require_seat(table, token_hash))


def as_host(
    token_hash: str | None, command: Callable[[Table], list[Step]], table: Table
) -> list[Step]:
    require_host(table, token_hash)
    return command(table)
