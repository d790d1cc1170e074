"""The 12 nobles, in tables indexed by their public ids."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.jewels import gems

# The bonuses that each asks for, in white, blue, green, red and black.
_NEEDS: Final = "00044 00333 00440 03330 04400 30033 33003 33300 40004 44000 03303 40040"
BASE_NOBLES: Final = 10
ALL_NOBLES: Final = 12
NOBLE_POINTS: Final = 3
NOBLE_NEEDS: Final = vec[i64]([gems.PRICELESS] + [gems.read(digits) for digits in _NEEDS.split()])
# No player can have this many bonuses of one colour.
_COUNTS: Final = 40


def _nobles_by_bonus() -> vec[i64]:
    table = vec[i64]([0] * (gems.COLOURS * _COUNTS))
    for colour in range(gems.COLOURS):
        for owned in range(_COUNTS):
            for noble in range(1, ALL_NOBLES + 1):
                if gems.count(NOBLE_NEEDS[noble], colour) <= owned:
                    table[colour * _COUNTS + owned] |= 1 << noble
    return table


# For each colour and count, the nobles who ask for no more of that colour.
_CONTENT: Final = _nobles_by_bonus()


def nobles_met(bonuses: i64) -> i64:
    """The nobles that these bonuses satisfy, as a bit set of ids."""
    met: i64 = -1
    for colour in range(i64(gems.COLOURS)):
        met &= _CONTENT[colour * _COUNTS + gems.count(bonuses, colour)]
    return met


def visit_points(nobles: i64, turns: i64) -> i64:
    """The points that earned nobles bring within some turns, since only one visits each turn."""
    return NOBLE_POINTS * min(nobles, turns)
