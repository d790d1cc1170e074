"""Everything on the table."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import mix
from regalia.core.state import State
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import DECK, DECKS, NO_CARD, UNKNOWN, deck_bit, deck_size
from regalia.splendor.pieces.nobles import ALL_NOBLES, BASE_NOBLES
from regalia.splendor.play.phases import LAYING_CARDS, REFILLING, RESERVING_BLIND
from regalia.splendor.play.player import Player

REVISION: Final = 1
ROW: Final = 4
SLOTS: Final = 12
# The room that the sets of legal moves leave for a larger market.
MOST_SLOTS: Final = 24


def full_bank(players: i64) -> i64:
    return (7 if players == 4 else players + 2) * gems.ONE_OF_EACH + 5 * gems.ONE_GOLD


def deck_of_slot(slot: i64) -> i64:
    # The same as `slot // ROW`, which mypyc works out slowly.
    return slot >> 2


class Table(State):
    def __init__(
        self,
        players: i64,
        target: i64,
        short_takes: bool,
        extra_nobles: bool,
        strict_limit: bool = False,
        revision: i64 = REVISION,
    ) -> None:
        super().__init__(players, revision)
        self.target = target
        self.short_takes = short_takes
        self.extra_nobles = extra_nobles
        self.strict_limit = strict_limit
        self.seats = vec[Player]([Player() for _ in range(players)])
        self.seat: i64 = 0
        self.round: i64 = 1
        self.passes: i64 = 0
        self.phase: i64 = LAYING_CARDS
        self.bank = full_bank(players)
        self.market = vec[i64]([NO_CARD] * SLOTS)
        self.open_slots: i64 = 0
        # The cards not yet seen. They outnumber the deck by the reserved cards that are unknown.
        self.unseen = vec[i64]([bits.below(deck_size(deck)) for deck in range(DECKS)])
        self.deck_sizes = vec[i64]([deck_size(deck) for deck in range(DECKS)])
        self.nobles: i64 = 0
        # The slot being dealt to; for a blind reserve, the first slot of its deck.
        self.slot: i64 = 0
        self.buying: i64 = NO_CARD
        self.payment: i64 = 0

    def player(self) -> Player:
        return self.seats[self.seat]

    def give(self, player: Player, tokens: i64) -> None:
        """From the bank; negative counts go back to it."""
        self.bank -= tokens
        player.tokens += tokens

    def noble_count(self) -> i64:
        return ALL_NOBLES if self.extra_nobles else BASE_NOBLES

    def dealing_deck(self) -> i64:
        return deck_of_slot(self.slot)

    def slot_of(self, card: i64) -> i64:
        """Where the card lies in the market, or -1. It has no branch to mispredict."""
        first = DECK[card] * ROW
        found: i64 = -1
        for column in range(i64(ROW)):
            found += i64(self.market[first + column] == card) * (first + column + 1)
        return found

    def is_unseen(self, card: i64) -> bool:
        return self.unseen[DECK[card]] & deck_bit(card) != 0

    def remove_from_deck(self, card: i64) -> None:
        self.deck_sizes[DECK[card]] -= 1
        if card < UNKNOWN:
            self.unseen[DECK[card]] ^= deck_bit(card)

    def lay(self, slot: i64, card: i64) -> None:
        self.market[slot] = card
        self.open_slots |= bits.only(slot)

    def vacate(self, slot: i64) -> None:
        self.market[slot] = NO_CARD
        self.open_slots ^= bits.only(slot)

    def fingerprint(self) -> i64:
        options = self.target * 4 + i64(self.short_takes) * 2 + i64(self.extra_nobles)
        options |= i64(self.strict_limit) << 12
        hashed = mix(mix(options, self.round << 16), self.nobles)
        hashed = mix(hashed, (self.passes * 8 + self.seat) * 16 + self.phase)
        hashed = mix(mix(hashed, self.buying), self.payment)
        if self.phase == REFILLING or self.phase == RESERVING_BLIND:
            hashed = mix(hashed, self.slot)
        for slot in range(i64(SLOTS)):
            hashed = mix(hashed, self.market[slot])
        for player in self.seats:
            hashed = mix(hashed, player.fingerprint())
        return hashed

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Table)
        self.seat = source.seat
        self.round = source.round
        self.passes = source.passes
        self.phase = source.phase
        self.bank = source.bank
        self.open_slots = source.open_slots
        self.nobles = source.nobles
        self.slot = source.slot
        self.buying = source.buying
        self.payment = source.payment
        for slot in range(i64(SLOTS)):
            self.market[slot] = source.market[slot]
        for deck in range(i64(DECKS)):
            self.unseen[deck] = source.unseen[deck]
            self.deck_sizes[deck] = source.deck_sizes[deck]
        for seat in range(self.players):
            self.seats[seat].copy_from(source.seats[seat])
