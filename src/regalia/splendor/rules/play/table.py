"""Everything on the table."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import mix
from regalia.core.state import State
from regalia.jewels import gems
from regalia.jewels.decks import Decks
from regalia.jewels.holder import NO_CARD
from regalia.splendor.rules.pieces.cards import DECK, DECKS, FIRST, LEVELS
from regalia.splendor.rules.pieces.nobles import ALL_NOBLES, BASE_NOBLES
from regalia.splendor.rules.play.phases import LAYING_CARDS, REFILLING, RESERVING_BLIND
from regalia.splendor.rules.play.player import Player

REVISION: Final = 1
ROW: Final = 4
# Each deck has a row of slots. The Orient's rows follow the base game's, and use only two slots.
SLOTS: Final = 12
MOST_SLOTS: Final = 24
ORIENT_ROW: Final = 2
ORIENT_SLOTS: Final = 0x333000

# A game's expansions are a bit set of these.
CITIES: Final = 1
TRADING_POSTS: Final = 2
ORIENT: Final = 4
STRONGHOLDS: Final = 8
_UNREACHABLE: Final = 1000


def full_bank(players: i64) -> i64:
    return (7 if players == 4 else players + 2) * gems.ONE_OF_EACH + 5 * gems.ONE_GOLD


def deck_of_slot(slot: i64) -> i64:
    # The same as `slot // ROW`, which mypyc works out slowly.
    return slot >> 2


class Table(Decks):
    def __init__(
        self,
        players: i64,
        target: i64,
        short_takes: bool,
        extra_nobles: bool,
        strict_limit: bool = False,
        revision: i64 = REVISION,
        expansions: i64 = 0,
    ) -> None:
        super().__init__(players, revision, DECKS if expansions & ORIENT else LEVELS, FIRST, DECK)
        self.target = target
        self.short_takes = short_takes
        self.extra_nobles = extra_nobles
        self.strict_limit = strict_limit
        self.expansions = expansions
        # The points that make a round the last. With Cities only a city does.
        self.goal: i64 = _UNREACHABLE if expansions & CITIES else target
        self.seats = vec[Player]([Player() for _ in range(players)])
        self.seat: i64 = 0
        self.round: i64 = 1
        self.passes: i64 = 0
        self.phase: i64 = LAYING_CARDS
        self.bank = full_bank(players)
        self.market = vec[i64]([NO_CARD] * (ROW * self.decks))
        self.open_slots: i64 = 0
        self.nobles: i64 = 0
        # The slot being dealt to; for a blind reserve, the first slot of its deck.
        self.slot: i64 = 0
        self.buying: i64 = NO_CARD
        # The payment on offer for the card being bought. Its gold includes that of gold cards.
        self.payment: i64 = 0
        # The slots that still wait for their refill: a byte each, the first lowest, counted from 1.
        self.emptied: i64 = 0
        # The remaining fields belong to the expansions, whose modules update them.
        self.cities: i64 = 0
        # After two alike were taken, their colour as a bit set, while a third gem is due.
        self.pair: i64 = 0
        # The gold cards in the payment, as a bit set, and the gold that they stand for.
        self.spending: i64 = 0
        self.card_gold: i64 = 0
        # The first of two cards that a price asks for, until the second is chosen.
        self.given_up: i64 = NO_CARD
        # The card whose effect is being carried out.
        self.effect: i64 = NO_CARD
        # By deck, the cards that have left the game.
        self.discarded = vec[i64]([0] * self.decks)

    def has(self, expansion: i64) -> bool:
        return self.expansions & expansion != 0

    def player(self) -> Player:
        return self.seats[self.seat]

    def give(self, player: Player, tokens: i64) -> None:
        """Moves tokens from the bank to the player. Negative counts go back to the bank."""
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

    def lay(self, slot: i64, card: i64) -> None:
        self.market[slot] = card
        self.open_slots |= bits.only(slot)

    def vacate(self, slot: i64) -> None:
        self.market[slot] = NO_CARD
        self.open_slots ^= bits.only(slot)
        self.await_refill(slot)

    def await_refill(self, slot: i64) -> None:
        shift: i64 = 0
        while self.emptied >> shift:
            shift += 8
        self.emptied |= slot + 1 << shift

    def emptied_slots(self) -> list[int]:
        return [byte - 1 for byte in int(self.emptied).to_bytes(8, "little") if byte]

    def next_emptied(self) -> i64:
        """Removes and returns the first slot that waits for a refill."""
        slot = (self.emptied & 0xFF) - 1
        self.emptied >>= 8
        return slot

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
        return self._with_expansions(hashed) if self.expansions else hashed

    def _with_expansions(self, hashed: i64) -> i64:
        hashed = mix(mix(mix(hashed, self.expansions), self.phase), self.emptied)
        hashed = mix(mix(mix(hashed, self.cities), self.pair), self.spending)
        hashed = mix(mix(hashed, self.given_up), self.effect)
        for slot in range(i64(SLOTS), ROW * self.decks):
            hashed = mix(hashed, self.market[slot])
        for cards in self.discarded:
            hashed = mix(hashed, cards)
        for player in self.seats:
            hashed = mix(hashed, player.expansions_fingerprint())
        return hashed

    def can_copy(self, source: State) -> bool:
        assert isinstance(source, Table)
        return (
            source.players == self.players
            and source.target == self.target
            and source.short_takes == self.short_takes
            and source.extra_nobles == self.extra_nobles
            and source.strict_limit == self.strict_limit
            and source.revision == self.revision
            and source.expansions == self.expansions
        )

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
        self.copy_decks_from(source)
        for slot in range(ROW * self.decks):
            self.market[slot] = source.market[slot]
        for seat in range(self.players):
            self.seats[seat].copy_from(source.seats[seat])
        if self.expansions:
            self._copy_expansions_from(source)

    def _copy_expansions_from(self, source: "Table") -> None:
        self.emptied = source.emptied
        self.cities = source.cities
        self.pair = source.pair
        self.spending = source.spending
        self.card_gold = source.card_gold
        self.given_up = source.given_up
        self.effect = source.effect
        for deck in range(self.decks):
            self.discarded[deck] = source.discarded[deck]
        for seat in range(self.players):
            self.seats[seat].copy_expansions_from(source.seats[seat])
