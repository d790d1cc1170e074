"""Counts of the five gems, gold and pearls, packed a byte each into one word.

Such words add and subtract as plain numbers, and a price check takes a few instructions.
"""

from typing import Final

from mypy_extensions import i64

NAMES: Final = ("white", "blue", "green", "red", "black", "gold")
# Only Splendor Duel has pearls.
KINDS: Final = (*NAMES, "pearl")
COLOURS: Final = 5
GOLD: Final = 5
PEARL: Final = 6
ONE_OF_EACH: Final = 0x0101010101
ONE_GOLD: Final = 0x010000000000
# A price that nobody can pay.
PRICELESS: Final = 50 * ONE_OF_EACH
# Each colour's top bit. Set before a subtraction, it shows afterwards which counts went below 0.
_GUARDS: Final = 0x8080808080
_ALL_GUARDS: Final = 0x80808080808080
_GUARDS_BUT_GOLD: Final = 0x80008080808080
_ONE_OF_ALL: Final = 0x01010101010101


def one(colour: i64) -> i64:
    unit: i64 = 1
    return unit << colour * 8


def count(tokens: i64, colour: i64) -> i64:
    return tokens >> colour * 8 & 0xFF


def gold(tokens: i64) -> i64:
    return tokens >> 40 & 0xFF


def total(tokens: i64) -> i64:
    """The number of tokens. The multiplication adds all seven bytes into the highest."""
    return tokens * _ONE_OF_ALL >> 48 & 0xFF


def lacking(wanted: i64, held: i64) -> i64:
    """By how much `held` falls short in each colour, and in pearls. Gold is ignored."""
    difference = (wanted | _ALL_GUARDS) - held
    not_negative = difference & _GUARDS_BUT_GOLD
    return difference & (not_negative - (not_negative >> 7))


def shortfall(due: i64, tokens: i64) -> i64:
    """How many tokens are missing once gold is counted. Not positive if they cover what is due."""
    return total(lacking(due, tokens)) - gold(tokens)


def beyond(tokens: i64, each: i64) -> i64:
    """The tokens that are left after removing `each` of every colour."""
    return lacking(tokens, each * ONE_OF_EACH)


def greatest(tokens: i64) -> i64:
    """The largest count of one colour."""
    first = max(max(count(tokens, 0), count(tokens, 1)), count(tokens, 2))
    return max(first, max(count(tokens, 3), count(tokens, 4)))


def pairs(tokens: i64) -> i64:
    """How many whole pairs of each colour there are. Gold is ignored."""
    return tokens >> 1 & 0x7F * ONE_OF_EACH


def quartered(tokens: i64) -> i64:
    return tokens >> 2 & 0x3F * ONE_OF_EACH


def full_bytes(tokens: i64) -> i64:
    """A mask with 0xFF in the byte of each colour whose count is above 0."""
    return each_once(tokens) * 0xFF


def each_once(tokens: i64) -> i64:
    """One of each colour that is there. Gold is ignored."""
    return tokens + 0x7F7F7F7F7F >> 7 & ONE_OF_EACH


def colours_with(tokens: i64, least: i64) -> i64:
    """The colours that have at least that many, as a bit set. Gold is ignored."""
    enough = ((tokens | _GUARDS) - least * ONE_OF_EACH & _GUARDS) >> 7
    # The product gathers the five bytes' lowest bits side by side.
    return enough * 0x102040810 >> 32 & 31


def kinds_in(tokens: i64) -> i64:
    """The kinds of which there is at least one, as a bit set."""
    there = tokens + 0x7F * _ONE_OF_ALL >> 7 & _ONE_OF_ALL
    # The product gathers the seven bytes' lowest bits side by side.
    return there * 0x40810204081 >> 42 & 127


def kinds_but_gold(tokens: i64) -> i64:
    return kinds_in(tokens) & ~(1 << GOLD)


def kind_of_nth(tokens: i64, index: i64) -> i64:
    """The kind of the token that has `index` others before it, when they lie in order of kinds."""
    running_totals = tokens * _ONE_OF_ALL & 0xFF * _ONE_OF_ALL
    return total(((index * _ONE_OF_ALL | _ALL_GUARDS) - running_totals & _ALL_GUARDS) >> 7)


def pack(counts: list[int]) -> i64:
    tokens: i64 = 0
    for colour, number in enumerate(counts):
        tokens += one(colour) * number
    return tokens


def read(digits: str) -> int:
    """Packs counts that are written as one digit for each kind."""
    return pack([int(digit) for digit in digits])


def by_name(tokens: i64, kinds: i64 = COLOURS) -> dict[str, int]:
    return {KINDS[kind]: count(tokens, kind) for kind in range(kinds)}


def present(tokens: i64) -> dict[str, int]:
    """The counts that are not zero."""
    counts: dict[str, int] = {}
    for name in KINDS:
        if tokens & 0xFF:
            counts[name] = tokens & 0xFF
        tokens >>= 8
    return counts


def in_words(counts: dict[str, int]) -> str:
    return ", ".join([f"{number} {name}" for name, number in counts.items() if number])
