"""Districts in no order: a hand, a city, or the deck."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.core.rng import Rng, mix


@final
@mypyc_attr(acyclic=True)
class Pile:
    """Each card's count is a 3-bit number, spread over three bit sets."""

    def __init__(self) -> None:
        self.ones: i64 = 0
        self.twos: i64 = 0
        self.fours: i64 = 0
        self.size: i64 = 0

    def kinds(self) -> i64:
        """The cards present, as a bit set."""
        return self.ones | self.twos | self.fours

    def has(self, card: i64) -> bool:
        return bits.has(self.kinds(), card)

    def count(self, card: i64) -> i64:
        return (self.ones >> card & 1) + 2 * (self.twos >> card & 1) + 4 * (self.fours >> card & 1)

    def count_among(self, cards: i64) -> i64:
        total = bits.size(self.ones & cards)
        if self.twos | self.fours:
            total += 2 * bits.size(self.twos & cards) + 4 * bits.size(self.fours & cards)
        return total

    def add(self, card: i64) -> None:
        bit = bits.only(card)
        self.fours ^= bit & self.ones & self.twos
        self.twos ^= bit & self.ones
        self.ones ^= bit
        self.size += 1

    def remove(self, card: i64) -> None:
        bit = bits.only(card)
        self.ones ^= bit
        self.twos ^= bit & self.ones
        self.fours ^= bit & self.ones & self.twos
        self.size -= 1

    def random_card(self, rng: Rng) -> i64:
        ticket = rng.below(self.size)
        singles = bits.size(self.ones)
        if ticket < singles:
            return bits.nth(self.ones, ticket)
        ticket -= singles
        pairs = 2 * bits.size(self.twos)
        if ticket < pairs:
            return bits.nth(self.twos, ticket >> 1)
        return bits.nth(self.fours, ticket - pairs >> 2)

    def first(self) -> i64:
        return bits.lowest(self.kinds())

    def cards(self) -> list[int]:
        return [card for card in bits.members(self.kinds()) for _ in range(int(self.count(card)))]

    def clear(self) -> None:
        self.ones = 0
        self.twos = 0
        self.fours = 0
        self.size = 0

    def copy_from(self, source: "Pile") -> None:
        self.ones = source.ones
        self.twos = source.twos
        self.fours = source.fours
        self.size = source.size

    def hash_into(self, hashed: i64) -> i64:
        return mix(mix(mix(hashed, self.ones), self.twos), self.fours)
