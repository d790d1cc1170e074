"""Which seats see the card or character that a move names."""

from typing import Final

from mypy_extensions import i64

from regalia.citadels.rules.play import drawing, moves
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.listener import EVERYONE, NOBODY
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of, target_of
from regalia.core import bits

_SEEN_BY_MOVER: Final[set[int]] = {
    moves.PICK, moves.DISCARD, moves.KEEP, moves.SIGN, moves.OFFER,
    moves.REDRAW, moves.SPEND, moves.USE_LABORATORY, moves.USE_MUSEUM,
}  # fmt: skip
# These pass a card or character between two seats.
_SEEN_BY_BOTH: Final[set[int]] = {moves.DEAL, moves.DEAL_CHARACTER, moves.GIVE, moves.TAKE}


def witnesses(table: Table, move: i64) -> i64:
    """The seats that would see all of this move, as a bit set. The others see only its verb."""
    task, verb = table.agenda.last(), moves.verb(move)
    if verb in _SEEN_BY_MOVER or isinstance(step_of(task), drawing.Draw):
        return bits.only(seat_of(task))
    if verb in _SEEN_BY_BOTH:
        return bits.only(seat_of(task)) | bits.only(target_of(task))
    return NOBODY if verb == moves.DEAL_DOWN else EVERYONE
