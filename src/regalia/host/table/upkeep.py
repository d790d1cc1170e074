"""What the club does at a table. Each function returns the entries to log, and can be repeated."""

from regalia.host.table import entries
from regalia.host.table.entries import Step
from regalia.host.table.table import Table


def sit(table: Table, device: str, token_hashes: dict[int | None, str]) -> list[Step]:
    """Gives a device its own token for each of these seats. None stands for the host."""
    return [
        entries.Sit(seat, token_hash, device)
        for seat, token_hash in token_hashes.items()
        if table.seat_of(token_hash) is None and not table.is_host(token_hash)
    ]


def revoke(table: Table, guest: str, device: str | None) -> list[Step]:
    has_keys = any(
        device in (None, used) for keys in table.keys_of(guest) for used in keys.values()
    )
    return [entries.Revoke(guest, device)] if has_keys else []


def expel(table: Table, guest: str, with_moved_seats: bool = False) -> list[Step]:
    """Removes a player from the table for good, so that nobody waits for them."""
    held = [
        at
        for at, seat in enumerate(table.seats)
        if seat.holder == guest or (with_moved_seats and seat.guest == guest)
    ]
    steps = revoke(table, guest, None)
    if table.status == "playing":
        steps += [entries.Resign(at) for at in held if not table.seats[at].has_quit]
    elif table.status == "waiting" and table.tournament:
        # Their seat becomes a kept one again, and the tournament treats them as absent.
        came = [at for at in held if table.seats[at].status == "present"]
        steps += [entries.Reserve(at, guest, table.seats[at].sitter or "") for at in came]
    elif table.status == "waiting":
        is_off = table.host_guest == guest or (held and table.rematch_of)
        steps += [entries.Close()] if is_off else [entries.Vacate(at) for at in held]
    return steps


def keep_apart(table: Table, guest: str, blocked: set[str]) -> list[Step]:
    """Withdraws the invitations between a player and those whom they have blocked."""
    if table.status != "waiting" or table.tournament:
        return []
    present = {table.host_guest, *(seat.holder for seat in table.seats)}
    if guest not in present or present.isdisjoint(blocked):
        return []
    if table.rematch_of:
        return [entries.Close()]
    seats = list(enumerate(table.seats))
    if table.host_guest == guest:
        return [entries.Vacate(at) for at, seat in seats if seat.holder in blocked]
    # At someone else's table, only invitations are withdrawn: the blocker's if they have one, or
    # else those of the blocked.
    invited = [(at, seat.holder) for at, seat in seats if seat.status == "invited"]
    freed = [at for at, holder in invited if holder == guest]
    return [entries.Vacate(at) for at in freed or [at for at, who in invited if who in blocked]]


def close(table: Table) -> list[Step]:
    return [entries.Close()] if table.status in ("waiting", "playing") else []


def annul(table: Table) -> list[Step]:
    return [entries.Annul()] if table.wants_rating else []
