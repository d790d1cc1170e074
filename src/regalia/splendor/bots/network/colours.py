"""Sorts the colours by the mover's holdings, so that what the network learns holds for each."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.packing import byte_at
from regalia.jewels import gems
from regalia.search.networks.words import byte_in
from regalia.splendor.rules.play.player import Player

_KEY_BITS: Final = 12


def _sort_key(wealth: i64, rivals_wealth: i64, colour: i64) -> i64:
    """Packs the three numbers into one, which sorts as their tuple would."""
    return min(wealth, 31) << 7 | min(rivals_wealth, 15) << 3 | colour


def _key_in(keys: i64, colour: i64) -> i64:
    return keys >> _KEY_BITS * colour & bits.below(_KEY_BITS)


@final
class ColourOrder:
    def __init__(self) -> None:
        # Byte k is 8 times the place of colour k.
        self.shifts: i64 = 0

    def follow(self, mover: Player, rival: Player) -> None:
        wealth, rivals = 2 * mover.bonuses + mover.tokens, rival.bonuses + rival.tokens
        keys: i64 = 0
        for colour in range(i64(gems.COLOURS)):
            key = _sort_key(gems.count(wealth, colour), gems.count(rivals, colour), colour)
            keys |= key << _KEY_BITS * colour
        self.shifts = 0
        for colour in range(i64(gems.COLOURS)):
            place: i64 = 0
            for other in range(i64(gems.COLOURS)):
                place += i64(_key_in(keys, other) > _key_in(keys, colour))
            self.shifts |= byte_at(colour, 8 * place)

    def place(self, colour: i64) -> i64:
        return byte_in(self.shifts, colour) >> 3

    def of(self, counts: i64) -> i64:
        """Moves each colour's byte of the counts to that colour's place in the order."""
        ordered: i64 = 0
        for colour in range(i64(gems.COLOURS)):
            ordered |= byte_in(counts, colour) << byte_in(self.shifts, colour)
        return ordered
