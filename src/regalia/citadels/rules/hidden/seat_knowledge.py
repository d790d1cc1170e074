"""What one seat, or a spectator, remembers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.pieces.names import MAX_RANK, NONE
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play.listener import ASIDE, DECK
from regalia.core import bits
from regalia.core.intlist import IntList

# Each character that leaves the pack face down fills the next slot. A set of slots has a bit for
# each, and one more for the pack.
MAX_SLOTS: Final = 10
IN_PACK: Final = 1 << MAX_SLOTS


@final
class SeatKnowledge:
    def __init__(self) -> None:
        # The facts about hidden districts, as `whereabouts` defines them.
        self.cards = IntList()
        # For each rank, the slots that it may be in, and IN_PACK. It is 0 if the rank is face up.
        self.ranks = vec[i64]([0] * (MAX_RANK + 1))

    def copy_from(self, source: "SeatKnowledge") -> None:
        self.cards.copy_from(source.cards)
        for rank in range(i64(MAX_RANK + 1)):
            self.ranks[rank] = source.ranks[rank]

    def see(self, place: i64, pile: Pile) -> None:
        """Learns all that lies in a place."""
        self.see_cards(place, pile.cards())

    def see_cards(self, place: i64, seen: list[int]) -> None:
        for card in seen:
            whereabouts.account_for(self.cards, card, place)
        whereabouts.rule_out(self.cards, place)
        for card in seen:
            self.cards.add(whereabouts.exactly(card, place))

    def learn_whether_in_hand(self, card: i64, holder: i64) -> None:
        """Learns who holds a card that has one copy. `holder` is NONE if it is in no hand."""
        fact = whereabouts.anywhere(card)
        for index in range(self.cards.count):
            if whereabouts.card_in(self.cards.items[index]) == card:
                fact = self.cards.items[index]
                self.cards.items[index] = self.cards.last()
                self.cards.count -= 1
                break
        self.cards.add(
            fact & -bits.only(ASIDE) if holder == NONE else whereabouts.exactly(card, holder)
        )

    def swap_places(self, one: i64, other: i64) -> None:
        both = bits.only(one) | bits.only(other)
        for index in range(self.cards.count):
            if bits.size(self.cards.items[index] & both) == 1:
                self.cards.items[index] ^= both

    def surface(self, groups: i64) -> None:
        """That many buried groups have become part of the deck."""
        for index in range(self.cards.count):
            fact = self.cards.items[index]
            first, end = whereabouts.first_group_in(fact), whereabouts.end_group_in(fact)
            places = whereabouts.places_in(fact) | (
                bits.only(DECK) if end and first < groups else 0
            )
            first, end = max(0, first - groups), max(0, end - groups)
            self.cards.items[index] = whereabouts.make_fact(
                whereabouts.card_in(fact), places, first, end
            )

    def certain_in(self, place: i64) -> list[int]:
        found: list[int] = []
        for fact in self.cards.to_list():
            if fact == whereabouts.exactly(whereabouts.card_in(fact), place):
                found.append(whereabouts.card_in(fact))
        return sorted(found)

    def spread_ranks(self, source: i64, slots: i64) -> None:
        """Any character in the source's slots may now be in these."""
        for rank in range(i64(MAX_RANK + 1)):
            if self.ranks[rank] & source:
                self.ranks[rank] |= slots

    def confine(self, ranks: i64, slots: i64) -> None:
        """Learns that each of these ranks lies in one of these slots. Both are bit sets."""
        while ranks:
            self.ranks[bits.lowest(ranks)] &= slots
            ranks = bits.without_lowest(ranks)
