"""Everything on the table."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import mix
from regalia.core.state import State
from regalia.duel.rules.pieces.cards import ALL_ROYALS, FIRST, LEVEL, LEVELS
from regalia.duel.rules.play.board import Board
from regalia.duel.rules.play.phases import LAYING_CARDS
from regalia.duel.rules.play.player import Player
from regalia.jewels import gems
from regalia.jewels.decks import Decks
from regalia.jewels.holder import NO_CARD

REVISION: Final = 1
PLAYERS: Final = 2
PRIVILEGES: Final = 3
ALL_TOKENS: Final[i64] = gems.read("4444432")
# The pyramid's slots are numbered from the left, level by level.
SLOTS: Final = 12
FIRST_SLOT: Final = vec[i64]([0, 5, 9, SLOTS])
LEVEL_OF_SLOT: Final = vec[i64]([0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2])
# For each set of decks, the slots that they fill.
_SLOTS_OF_DECKS: Final = vec[i64](
    [
        bits.set_of([slot for slot in range(SLOTS) if bits.has(decks, LEVEL_OF_SLOT[slot])])
        for decks in range(1 << LEVELS)
    ]
)


class Table(Decks):
    def __init__(self, late_refill: bool, hoarding_loses: bool, revision: i64 = REVISION) -> None:
        super().__init__(PLAYERS, revision, LEVELS, FIRST, LEVEL)
        self.late_refill = late_refill
        self.hoarding_loses = hoarding_loses
        self.seats = vec[Player]([Player(), Player()])
        self.seats[1].privileges = 1
        self.seat: i64 = 0
        # Both players' turns are counted, extra turns too.
        self.turn: i64 = 1
        self.phase: i64 = LAYING_CARDS
        self.board = Board()
        self.bag: i64 = ALL_TOKENS
        self.pyramid = vec[i64]([NO_CARD] * SLOTS)
        self.open_slots: i64 = 0
        # Whether the mover has replenished, and has still to choose the action.
        self.has_replenished = False
        # The deck from which a card is being reserved.
        self.blind_deck: i64 = 0
        # The card being bought, and the payment on offer for it.
        self.buying: i64 = NO_CARD
        self.payment: i64 = 0
        # The card just bought, until its colour is chosen and its ability carried out.
        self.effect: i64 = NO_CARD
        self.has_extra_turn = False

    def player(self) -> Player:
        return self.seats[self.seat]

    def rival(self) -> Player:
        return self.seats[1 - self.seat]

    def round(self) -> i64:
        """Counts pairs of turns, from 1."""
        return self.turn + 1 >> 1

    def privileges_in_supply(self) -> i64:
        return PRIVILEGES - self.seats[0].privileges - self.seats[1].privileges

    def spendable_privileges(self) -> i64:
        """The mover's privileges, which cannot be spent after replenishing."""
        return bits.when(not self.has_replenished, self.player().privileges)

    def grant_privilege(self, gainer: Player, other: Player) -> None:
        """It comes from the supply, or else from the other player."""
        if gainer.privileges < PRIVILEGES:
            other.privileges -= i64(self.privileges_in_supply() == 0)
            gainer.privileges += 1

    def royals_left(self) -> i64:
        return ALL_ROYALS & ~(self.seats[0].royals | self.seats[1].royals)

    def to_bag(self, player: Player, tokens: i64) -> None:
        player.tokens -= tokens
        self.bag += tokens

    def slot_of(self, card: i64) -> i64:
        """Where the card lies in the pyramid, or -1."""
        level = LEVEL[card]
        for slot in range(FIRST_SLOT[level], FIRST_SLOT[level + 1]):
            if self.pyramid[slot] == card:
                return slot
        return -1

    def slots_to_fill(self) -> i64:
        """The empty slots whose decks still have cards, as a bit set."""
        return _SLOTS_OF_DECKS[self.stocked_decks] & ~self.open_slots

    def lay(self, slot: i64, card: i64) -> None:
        self.pyramid[slot] = card
        self.open_slots |= bits.only(slot)

    def vacate(self, slot: i64) -> None:
        self.pyramid[slot] = NO_CARD
        self.open_slots ^= bits.only(slot)

    def fingerprint(self) -> i64:
        flags = i64(self.late_refill) | i64(self.hoarding_loses) << 1 | self.seat << 2
        flags |= i64(self.has_replenished) << 3 | i64(self.has_extra_turn) << 4
        flags |= self.blind_deck << 5 | self.phase << 8 | self.turn << 16
        hashed = mix(mix(1, flags | self.buying << 24 | self.effect << 32), self.payment)
        hashed = mix(hashed, self.board.fingerprint())
        for card in self.pyramid:
            hashed = mix(hashed, card)
        return mix(mix(hashed, self.seats[0].fingerprint()), self.seats[1].fingerprint())

    def can_copy(self, source: State) -> bool:
        assert isinstance(source, Table)
        return (
            source.late_refill == self.late_refill
            and source.hoarding_loses == self.hoarding_loses
            and source.revision == self.revision
        )

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Table)
        self.seat = source.seat
        self.turn = source.turn
        self.phase = source.phase
        self.bag = source.bag
        self.open_slots = source.open_slots
        self.has_replenished = source.has_replenished
        self.blind_deck = source.blind_deck
        self.buying = source.buying
        self.payment = source.payment
        self.effect = source.effect
        self.has_extra_turn = source.has_extra_turn
        self.board.copy_from(source.board)
        self.copy_decks_from(source)
        for slot in range(i64(SLOTS)):
            self.pyramid[slot] = source.pyramid[slot]
        self.seats[0].copy_from(source.seats[0])
        self.seats[1].copy_from(source.seats[1])
