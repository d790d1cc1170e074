"""A player's tokens, bonuses and reserved cards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.jewels import gems

MAX_TOKENS: Final = 10
MAX_RESERVED: Final = 3
NO_CARD: Final = 0
# UNKNOWN + deck stands for a reserved card that was not seen. All real ids lie below it.
UNKNOWN: Final = 144


@mypyc_attr(acyclic=True)
class Holder:
    def __init__(self) -> None:
        self.tokens: i64 = 0
        self.bonuses: i64 = 0
        self.points: i64 = 0
        self.reserved = vec[i64]([NO_CARD] * MAX_RESERVED)
        self.reserved_count: i64 = 0
        # The places in `reserved` that the others have not seen, as a bit set.
        self.blind: i64 = 0

    def copy_holdings_from(self, source: "Holder") -> None:
        self.tokens = source.tokens
        self.bonuses = source.bonuses
        self.points = source.points
        for place in range(i64(MAX_RESERVED)):
            self.reserved[place] = source.reserved[place]
        self.reserved_count = source.reserved_count
        self.blind = source.blind

    def wealth(self) -> i64:
        """Bonuses and tokens together."""
        return self.bonuses + self.tokens

    def room(self) -> i64:
        """How many more tokens the player may keep."""
        return MAX_TOKENS - gems.total(self.tokens)

    def reserve(self, card: i64, blind: bool) -> None:
        self.reserved[self.reserved_count] = card
        if blind:
            self.blind |= bits.only(self.reserved_count)
        self.reserved_count += 1

    def holds_unknown(self) -> bool:
        return max(self.reserved[0], max(self.reserved[1], self.reserved[2])) >= UNKNOWN

    def shows_reserved(self, place: i64, to_holder: bool) -> bool:
        """Whether the reserved card is known to its holder, or else to everyone."""
        return self.reserved[place] < UNKNOWN and (to_holder or not bits.has(self.blind, place))

    def place_of(self, card: i64) -> i64:
        """Where the card lies among the reserved ones, or -1."""
        for place in range(self.reserved_count):
            if self.reserved[place] == card:
                return place
        return -1

    def release(self, place: i64) -> None:
        """Removes a reserved card and closes the gap."""
        self.reserved_count -= 1
        for later in range(place, self.reserved_count):
            self.reserved[later] = self.reserved[later + 1]
        self.reserved[self.reserved_count] = NO_CARD
        earlier = bits.below(place)
        self.blind = self.blind & earlier | self.blind >> 1 & ~earlier
