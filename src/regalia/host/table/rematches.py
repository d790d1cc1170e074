"""A rematch is a new table for the same people, which the finished table points to.

Asking for one takes three changes: `offer` at the old table, `creation` of the new one, and
`accept` there. Each can be repeated, so a later request finishes one that was cut short.
"""

from functools import partial

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.table import entries, playing, upkeep, waiting
from regalia.host.table.entries import Step
from regalia.host.table.seat import Seat
from regalia.host.table.steps import Command
from regalia.host.table.table import Table


def offer(table: Table, _seat: int) -> list[Step]:
    """Offers a rematch, unless one is on offer.

    Afterwards `table.rematch` is the new table's id.
    """
    playing.require_decided(table)
    playing.require_rivals(table)
    return [] if table.rematch else [entries.Rematch(tokens.new_id())]


def _kept_seat(seat: Seat) -> Seat:
    if not seat.is_person:
        return Seat.for_bot(seat.bot)
    return Seat(
        guest=seat.guest,
        token_hash=seat.token_hash,
        status="invited",
        sitter=seat.sitter,
        moved_to=seat.moved_to,
        given_keys=seat.keys,
    )


def creation(table: Table) -> entries.Create:
    """The entry that creates the rematch.

    The second seat moves first this time, and everyone's tokens work at the new table.
    """
    return waiting.creation(
        table.game_name,
        [_kept_seat(seat) for seat in table.seats[1:] + table.seats[:1]],
        table.asked_options,
        invite_hash=table.invite_hash,
        host_hash=table.host_hash,
        host_guest=table.host_guest,
        host_keys={**table.host_keys},
        wait_for_host=False,
        listed=False,
        rated=table.wants_rating,
        clock=table.clock_terms,
        rematch_of=table.id,
        chat_of=table.chat_id,
        private_chat=table.has_private_chat,
    )


def accept(old_seat: Seat, token_hash: str | None, table: Table) -> list[Step]:
    """Seats at the new table the person who holds `old_seat` at the finished one."""
    hashes = [seat.token_hash for seat in table.seats]
    if token_hash is None or token_hash not in old_seat.keys or old_seat.token_hash not in hashes:
        return []
    seat = hashes.index(old_seat.token_hash)
    # This device may have got its token after the rematch copied the old table's tokens.
    sitting = upkeep.sit(table, old_seat.keys[token_hash], {seat: token_hash})
    return sitting + waiting.accept(table, seat)


def decline(table: Table, _seat: int) -> list[Step]:
    """Calls off a rematch, which anyone at it may do.

    Any other table can be closed only by its host.
    """
    if not table.rematch_of:
        raise Refusal("host-only")
    return waiting.close(table)


def withdrawal(table: Table) -> tuple[str, Command] | None:
    """If this is a rematch that was called off: the old table, and a command to run there."""
    if table.status != "closed" or not table.rematch_of:
        return None
    return table.rematch_of, partial(_withdraw, table.id)


def _withdraw(rematch_id: str, table: Table) -> list[Step]:
    return [entries.Rematch(None)] if table.rematch == rematch_id else []
