"""Everything on the table, and the simple acts that the cards are written in."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.pieces.markers import Markers
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.pieces.printed import COINS_WHEN_CROWN_MOVES, CharacterCard
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.listener import ASIDE, DECK, EVERYONE, OPEN, TUCKED, TableListener
from regalia.citadels.rules.play.player import Player
from regalia.citadels.rules.play.setup import Setup
from regalia.citadels.rules.play.tasks import StepName, make_task
from regalia.citadels.rules.play.turn_state import TurnState
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.state import State

# A buried card is its number, plus this if it starts a group.
GROUP_START: Final = 64
DRAFT_BITS: Final = 4


class Table(State):
    def __init__(self, players: i64, setup: Setup) -> None:
        super().__init__(players, setup.revision)
        self.setup = setup
        self.seats = vec[Player]([Player() for _ in range(players)])
        # The tasks still to do. The last comes first; with none left, the next rank is called.
        self.agenda = IntList()
        self.is_over = False
        self.round: i64 = 1
        self.crown: i64 = 0

        self.deck = Pile()
        self.buried = IntList()
        self.aside = Pile()
        self.tucked = Pile()
        # A district that has left the hand and does not stand in a city yet.
        self.site: i64 = NONE
        self.tax_pot: i64 = 0
        self.bell_rung = False
        self.haunted_round: i64 = 0
        # Bit sets of seats.
        self.completed: i64 = 0
        self.completed_first: i64 = 0
        self.untaxed_builders: i64 = 0

        # Bit sets of ranks.
        self.pack: i64 = 0
        self.face_up: i64 = 0
        self.first_down: i64 = 0
        self.face_down: i64 = 0
        self.shown: i64 = 0
        # The ranks in the order that they left the pack, and where each went: four bits each, the
        # latest lowest. They are for the bots, and no part of the position.
        self.drafted: i64 = 0
        self.drafters: i64 = 0
        # Ranks, or 0 for none.
        self.rank: i64 = 0
        self.killed: i64 = 0
        self.robbed: i64 = 0
        self.bewitched: i64 = 0
        # The character that the Theater's owner is about to give. A secret.
        self.offered: i64 = 0
        self.warrants = Markers(1)
        self.threats = Markers(2)

        # Who is playing the rank that was called.
        self.seat: i64 = 0
        self.turn = TurnState()

        self.listener: TableListener | None = None
        # Scratch space, no part of the position.
        self.legal = IntList()
        self.pieces = IntList()
        self.own_pieces = IntList()

    def push(self, step: StepName, seat: i64, target: i64 = 0, number: i64 = 0) -> None:
        self.agenda.add(make_task(step, seat, target, number))

    def tell(
        self,
        kind: str,
        seat: i64,
        target: i64 = NONE,
        card: i64 = NONE,
        rank: i64 = NONE,
        count: i64 = NONE,
        seen_by: i64 = EVERYONE,
    ) -> None:
        if self.listener is not None:
            self.listener.tell(kind, seat, target, card, rank, count, seen_by)

    # Players and characters

    def player(self) -> Player:
        return self.seats[self.seat]

    def character(self) -> CharacterCard:
        return self.setup.cast[self.rank]

    def next_seat(self, seat: i64, places: i64 = 1) -> i64:
        seat += places
        while seat >= self.players:
            seat -= self.players
        return seat

    def rivals(self, seat: i64) -> i64:
        return bits.only(self.players) - 1 - bits.only(seat)

    def holder(self, rank: i64) -> i64:
        """The seat that holds the rank, or NONE. This is a secret until the rank is shown."""
        for seat in range(self.players):
            if bits.has(self.seats[seat].ranks, rank):
                return seat
        return NONE

    def played_by(self, rank: i64) -> i64:
        """Who has that character's powers this round, once it has been called; else NONE."""
        if not bits.has(self.shown, rank) or rank == self.killed:
            return NONE
        return self.holder(i64(1) if rank == self.bewitched else rank)

    def note_drafted(self, rank: i64, owner: i64) -> None:
        self.drafted = self.drafted << DRAFT_BITS | rank
        self.drafters = self.drafters << DRAFT_BITS | owner

    def offer_ranks(self, out: IntList, verb: i64, ranks: i64) -> None:
        while ranks:
            out.add(moves.number(verb, self.setup.number_of[bits.lowest(ranks)]))
            ranks = bits.without_lowest(ranks)

    def later_ranks(self) -> i64:
        """The ranks after this one that are neither killed nor bewitched."""
        later = self.setup.all_ranks & -bits.only(self.rank + 1)
        return later & ~bits.only(self.killed) & ~bits.only(self.bewitched)

    def trait(self, seat: i64, trait: i64) -> i64:
        cards = self.seats[seat].city.kinds() & self.setup.with_trait[trait]
        total: i64 = 0
        while cards:
            total += self.setup.districts[bits.lowest(cards)].traits[trait]
            cards = bits.without_lowest(cards)
        return total

    # Coins and the crown

    def gain(self, seat: i64, coins: i64, why: str) -> None:
        self.seats[seat].coins += coins
        self.tell(why, seat, count=coins)

    def take_coins(self, seat: i64, source: i64, coins: i64, why: str) -> None:
        """Moves coins from the source to the seat, or all that the source has if that is fewer."""
        coins = min(coins, self.seats[source].coins)
        self.seats[source].coins -= coins
        self.seats[seat].coins += coins
        self.tell(why, seat, source, count=coins)

    def give_crown(self, seat: i64) -> None:
        if seat == self.crown:
            return
        self.tell("crown", seat, self.crown)
        self.crown = seat
        for owner in range(self.players):
            coins = self.trait(owner, COINS_WHEN_CROWN_MOVES)
            if coins:
                self.gain(owner, coins, "throne-room")

    # Hidden cards

    def pile(self, place: i64) -> Pile:
        if place < ASIDE:
            return self.seats[place].hand
        return self.aside if place == ASIDE else self.tucked if place == TUCKED else self.deck

    def deck_size(self) -> i64:
        return self.deck.size + self.buried.count

    def move_card(self, card: i64, source: i64, place: i64, seen_by: i64) -> None:
        if source != OPEN:
            self.pile(source).remove(card)
        if place != OPEN:
            self.pile(place).add(card)
        if self.listener is not None:
            self.listener.card_moved(card, source, place, seen_by)

    def show_cards(self, place: i64, seat: i64) -> None:
        if self.listener is not None:
            self.listener.cards_seen(place, seat)

    def bury_aside(self) -> None:
        if not self.aside.size:
            return
        mark: i64 = GROUP_START
        while self.aside.size:
            card = self.aside.first()
            self.aside.remove(card)
            self.buried.add(card + mark)
            mark = 0
        if self.listener is not None:
            self.listener.aside_buried(len(self.buried_groups()) - 1)

    def buried_groups(self) -> list[list[int]]:
        groups: list[list[int]] = []
        for entry in self.buried.to_list():
            if entry >= GROUP_START:
                groups.append([])
            groups[-1].append(entry % GROUP_START)
        return groups

    def surface_group(self) -> None:
        """Once the deck has run out, the first buried group takes its place."""
        buried = self.buried
        taken: i64 = 0
        while taken < buried.count and (taken == 0 or buried.items[taken] < GROUP_START):
            self.deck.add(buried.items[taken] & GROUP_START - 1)
            taken += 1
        buried.count -= taken
        entries = buried.items
        for index in range(buried.count):
            entries[index] = entries[index + taken]
        if self.listener is not None:
            self.listener.group_surfaced()

    def shuffle_deck(self) -> None:
        while self.buried.count:
            self.pile(DECK).add(self.buried.pop() & GROUP_START - 1)
        if self.listener is not None:
            self.listener.deck_shuffled()
