"""Features are small counts, a byte each, packed eight to a word."""

from typing import Final

from mypy_extensions import i64

# The byte that stands for true. Networks scale it to 1.
FLAG: Final = 4
_EACH_BYTE: Final = 0x0101010101010101
_SEVENTH_BITS: Final = 0x4040404040404040


def flag(is_true: bool) -> i64:
    return FLAG * i64(is_true)


def capped(count: i64) -> i64:
    return max(0, min(count, 40))


def third_of(count: i64) -> i64:
    """`count // 3` for a count below 128, which mypyc works out slowly."""
    return count * 43 >> 7


def greater(first: i64, second: i64) -> i64:
    """The bytewise maximum of two words, whose bytes must be below 64."""
    difference = (first | _SEVENTH_BITS) - second
    return second + (difference & (difference >> 6 & _EACH_BYTE) * 0x3F)


def half(count: i64) -> i64:
    """Halves a count, rounding down, to bring it nearer to the other features' range."""
    return count >> 1


def quarter(count: i64) -> i64:
    return count >> 2


def byte_in(word: i64, place: i64) -> i64:
    return word >> 8 * place & 0xFF
