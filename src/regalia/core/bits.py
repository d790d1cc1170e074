"""Small sets as the bits of one word. Branch-free, since random play defeats branch prediction."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_EACH_BYTE: Final = 0x0101010101010101
_SEVENTH_BITS: Final = 0x4040404040404040
# A de Bruijn sequence: each shift of it has different top five bits.
_DE_BRUIJN: Final = 0x077CB531
_SHIFTS: Final = vec[i64](sorted(range(32), key=lambda shift: _DE_BRUIJN << shift >> 27 & 31))


def _nth_bits_of_bytes() -> vec[i64]:
    table = vec[i64]([0] * 2048)
    for byte in range(256):
        for index, bit in enumerate([bit for bit in range(8) if byte >> bit & 1]):
            table[byte * 8 + index] = bit
    return table


_NTH_IN_BYTE: Final = _nth_bits_of_bytes()


def _running_counts(bits: i64) -> i64:
    """Byte k of the answer counts the members in bytes 0 to k."""
    bits -= bits >> 1 & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    return (bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0F) * _EACH_BYTE & 0x7FFFFFFFFFFFFFFF


def only(member: i64) -> i64:
    """The set of one member, from 0 to 62."""
    one: i64 = 1
    return one << member


def below(bound: i64) -> i64:
    """The set of all members from 0 up to, but without, the bound."""
    return only(bound) - 1


def without_lowest(bits: i64) -> i64:
    return bits & bits - 1


def has_several(bits: i64) -> bool:
    return without_lowest(bits) != 0


def when(is_true: bool, value: i64) -> i64:
    """The value if the condition is true, or else 0."""
    return value * i64(is_true)


def has(bits: i64, member: i64) -> bool:
    return bits >> member & 1 != 0


def size(bits: i64) -> i64:
    return _running_counts(bits) >> 56


def lowest(bits: i64) -> i64:
    """The least member of a set that is not empty."""
    return size((bits & -bits) - 1)


def lowest_of_32(bits: i64) -> i64:
    """`lowest` in a third of the steps, for members below 32."""
    return _SHIFTS[(bits & -bits) * _DE_BRUIJN >> 27 & 31]


def nth(bits: i64, index: i64) -> i64:
    """The member that has `index` smaller ones."""
    counts = _running_counts(bits)
    passed_bytes = ((index * _EACH_BYTE | _SEVENTH_BITS) - counts & _SEVENTH_BITS) >> 6
    shift = (passed_bytes * _EACH_BYTE >> 56 & 7) * 8
    before = (counts & 0x00FFFFFFFFFFFFFF) << 8 >> shift & 0xFF
    return shift + _NTH_IN_BYTE[(bits >> shift & 0xFF) * 8 + index - before]


def members(bits: i64) -> list[int]:
    found: list[int] = []
    while bits:
        found.append(lowest(bits))
        bits = without_lowest(bits)
    return found


def set_of(items: list[int]) -> i64:
    bits: i64 = 0
    for item in items:
        bits |= only(item)
    return bits
