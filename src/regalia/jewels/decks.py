"""Decks of cards with consecutive ids, and the cards that were reserved from them unseen."""

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.jewels.holder import UNKNOWN, Holder


def by_card(column: list[int], for_no_card: int, for_unknown: list[int]) -> vec[i64]:
    """A table indexed by card, from the real cards' entries and each deck's unknown card's."""
    unused = [for_no_card] * (UNKNOWN - 1 - len(column))
    entries = [for_no_card, *column, *unused, *for_unknown]
    return vec[i64](entries)


class Decks(State):
    """A state with decks. Each is a bit set, in which bit k is the card `first_card[deck] + k`."""

    def __init__(
        self, players: i64, revision: i64, decks: i64, first_card: vec[i64], deck_of: vec[i64]
    ) -> None:
        super().__init__(players, revision)
        self.decks = decks
        self.first_card = first_card
        self.deck_of = deck_of
        self.deck_sizes = vec[i64]([first_card[at + 1] - first_card[at] for at in range(decks)])
        # The cards not yet seen. They outnumber the deck by the reserved cards that are unknown.
        self.unseen = vec[i64]([bits.below(size) for size in self.deck_sizes])
        # The decks that are not empty, as a bit set.
        self.stocked_decks = bits.below(decks)

    def copy_decks_from(self, source: "Decks") -> None:
        self.stocked_decks = source.stocked_decks
        for deck in range(self.decks):
            self.unseen[deck] = source.unseen[deck]
            self.deck_sizes[deck] = source.deck_sizes[deck]

    def deck_bit(self, card: i64) -> i64:
        return bits.only(card - self.first_card[self.deck_of[card]])

    def is_unseen(self, card: i64) -> bool:
        return self.unseen[self.deck_of[card]] & self.deck_bit(card) != 0

    def unseen_counts(self) -> list[int]:
        """For each card, 1 if it has not been seen."""
        return [int(self.is_unseen(card)) for card in range(1, self.first_card[self.decks])]

    def remove_from_deck(self, card: i64) -> None:
        deck = self.deck_of[card]
        self.deck_sizes[deck] -= 1
        if not self.deck_sizes[deck]:
            self.stocked_decks ^= bits.only(deck)
        if card < UNKNOWN:
            self.unseen[deck] ^= self.deck_bit(card)

    def possible_unknowns(self, holder: Holder) -> list[int]:
        """Each card that one of the holder's unknown reserved cards may turn out to be."""
        return [
            self.first_card[deck] + offset
            for deck in range(self.decks)
            if holder.place_of(UNKNOWN + deck) >= 0
            for offset in bits.members(self.unseen[deck])
        ]

    def may_hold(self, holder: Holder, card: i64) -> bool:
        """Whether the holder has reserved the card, or an unknown one that may be this."""
        return holder.place_of(UNKNOWN + self.deck_of[card] if self.is_unseen(card) else card) >= 0

    def turn_face_up(self, holder: Holder, card: i64) -> None:
        """Shows a blind reserved card to all, since naming it to buy it reveals it."""
        deck = self.deck_of[card]
        if self.is_unseen(card):
            self.unseen[deck] ^= self.deck_bit(card)
            holder.reserved[holder.place_of(UNKNOWN + deck)] = card
        place = holder.place_of(card)
        if place >= 0:
            holder.blind &= ~bits.only(place)

    def fill_reserved(self, holder: Holder, rng: Rng) -> None:
        """Gives a random identity to each of the holder's unknown cards."""
        for place in range(holder.reserved_count):
            deck = holder.reserved[place] - UNKNOWN
            if deck >= 0:
                offset = rng.member(self.unseen[deck])
                self.unseen[deck] ^= bits.only(offset)
                holder.reserved[place] = self.first_card[deck] + offset

    def hide_reserved(self, holder: Holder, is_viewer: bool) -> bool:
        """Turns the holder's cards that the viewer has not seen into unknowns. True if any is."""
        has_unknowns = False
        for place in range(holder.reserved_count):
            if not holder.shows_reserved(place, is_viewer):
                card, has_unknowns = holder.reserved[place], True
                if card < UNKNOWN:
                    self.unseen[self.deck_of[card]] |= self.deck_bit(card)
                    holder.reserved[place] = UNKNOWN + self.deck_of[card]
        return has_unknowns
