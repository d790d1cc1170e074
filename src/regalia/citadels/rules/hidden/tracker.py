"""Keeps each seat's knowledge up to date from what the table reports, and tells the events."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.events import CitadelsEvent
from regalia.citadels.rules.hidden.seat_knowledge import IN_PACK, MAX_SLOTS, SeatKnowledge
from regalia.citadels.rules.pieces.names import COLOUR, COLOUR_NAMES, COLOURS, NONE
from regalia.citadels.rules.play.listener import (
    ASIDE,
    BURIED,
    EVERYONE,
    FIRST_DOWN,
    OPEN,
    TableListener,
)
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.referee import Event
from regalia.core.schemas import ToldEvent

# The owner of a slot whose character went back into the pack.
EMPTIED: Final = 10
NO_BOUND: Final = 255


@final
class Clues:
    """Public bounds on how many cards of each colour a hand holds, which the Spy brings."""

    def __init__(self, players: i64) -> None:
        self.least = vec[i64]([0] * (players * COLOURS))
        self.most = vec[i64]([NO_BOUND] * (players * COLOURS))

    def copy_from(self, source: "Clues") -> None:
        for index in range(len(self.least)):
            self.least[index] = source.least[index]
            self.most[index] = source.most[index]

    def hand_changed(self, seat: i64, change: i64, seen_colour: i64, size: i64) -> None:
        """Updates the bounds when a card enters or leaves a hand.

        `change` is 1 or -1, and `seen_colour` is NONE for a card that not everyone saw.
        """
        for colour in range(i64(COLOURS)):
            index = seat * COLOURS + colour
            if colour == seen_colour or (seen_colour == NONE and change < 0):
                self.least[index] = max(0, self.least[index] + change)
            if colour == seen_colour or (seen_colour == NONE and change > 0):
                self.most[index] += change
            if self.most[index] >= size:
                self.most[index] = NO_BOUND

    def swap(self, seat: i64, other: i64) -> None:
        for colour in range(i64(COLOURS)):
            one, two = seat * COLOURS + colour, other * COLOURS + colour
            self.least[one], self.least[two] = self.least[two], self.least[one]
            self.most[one], self.most[two] = self.most[two], self.most[one]


@final
class KnowledgeTracker(TableListener):
    def __init__(self, table: Table) -> None:
        self.table = table
        # What each seat remembers, followed by what a spectator does.
        self.knowers = [SeatKnowledge() for _ in range(table.players + 1)]
        # Each slot's owner, which is public.
        self.slots = IntList()
        self.clues = Clues(table.players)
        self.revealed = False
        self.events: list[Event] | None = None

    def copy_from(self, source: "KnowledgeTracker") -> None:
        for index, knower in enumerate(self.knowers):
            knower.copy_from(source.knowers[index])
        self.slots.copy_from(source.slots)
        self.clues.copy_from(source.clues)

    def slots_of(self, owner: i64) -> i64:
        found: i64 = 0
        for slot in range(self.slots.count):
            if self.slots.items[slot] == owner:
                found |= bits.only(slot)
        return found

    def recall_the_obvious(self) -> None:
        """Tells each seat its own hand and characters, and everyone the characters that are
        public.
        """
        for seat in range(self.table.players):
            self.knowers[seat].see(seat, self.table.seats[seat].hand)
            self.knowers[seat].confine(self.table.seats[seat].ranks, self.slots_of(seat))
        self.ranks_told()

    # Districts

    def card_moved(self, card: i64, source: i64, place: i64, seen_by: i64) -> None:
        is_emptied = source != OPEN and not self.table.pile(source).size
        for index in range(self.table.players + 1):
            known = self.knowers[index].cards
            if not bits.has(seen_by, index):
                whereabouts.spread(known, source, place)
            else:
                if source != OPEN:
                    whereabouts.account_for(known, card, source)
                if place != OPEN:
                    known.add(whereabouts.exactly(card, place))
            if is_emptied:
                whereabouts.rule_out(known, source)
        colour = COLOUR[card] if seen_by == EVERYONE else NONE
        if OPEN < source < ASIDE:
            self.clues.hand_changed(source, -1, colour, self.table.pile(source).size)
        if OPEN < place < ASIDE:
            self.clues.hand_changed(place, 1, colour, self.table.pile(place).size)

    def aside_buried(self, group: i64) -> None:
        for knower in self.knowers:
            whereabouts.spread(knower.cards, ASIDE, BURIED + group)
            whereabouts.rule_out(knower.cards, ASIDE)

    def group_surfaced(self) -> None:
        for knower in self.knowers:
            knower.surface(1)

    def deck_shuffled(self) -> None:
        for knower in self.knowers:
            knower.surface(NO_BOUND)

    def hands_swapped(self, seat: i64, other: i64) -> None:
        for knower in self.knowers:
            knower.swap_places(seat, other)
        self.clues.swap(seat, other)
        self.cards_seen(seat, seat)
        self.cards_seen(other, other)

    def cards_seen(self, place: i64, seat: i64) -> None:
        pile = self.table.pile(place)
        self.knowers[seat].see(place, pile)
        self.revealed = self.revealed or place != ASIDE
        if self.events is not None and place < ASIDE:
            names = [self.table.setup.edition.card_names[card] for card in pile.cards()]
            told: CitadelsEvent = {"type": "see", "seat": seat, "target": place, "cards": None}
            self.events.append(Event(told, {seat: {"cards": names}}))

    def colour_counted(self, seat: i64, colour: i64, count: i64) -> None:
        self.clues.least[seat * COLOURS + colour] = count
        is_bound = count < self.table.seats[seat].hand.size
        self.clues.most[seat * COLOURS + colour] = count if is_bound else NO_BOUND
        if self.events is not None:
            told: CitadelsEvent = {
                "type": "spy",
                "seat": self.table.seat,
                "target": seat,
                "count": count,
            }
            self.events.append(Event({**told, "colour": COLOUR_NAMES[colour]}, {}))

    # Characters

    def draft_began(self) -> None:
        self.slots.count = 0
        for knower in self.knowers:
            for rank in range(1, self.table.setup.last_rank + 1):
                knower.ranks[rank] = IN_PACK

    def pack_seen(self, seat: i64) -> None:
        pack = self.table.pack
        self.knowers[seat].confine(pack, IN_PACK)
        self.knowers[seat].confine(self.table.setup.all_ranks & ~pack, ~IN_PACK)
        self.revealed = True
        if self.events is not None:
            names = [self.table.setup.cast[rank].name for rank in bits.members(pack)]
            told: CitadelsEvent = {"type": "pack", "seat": seat, "characters": None}
            self.events.append(Event(told, {seat: {"characters": names}}))

    def rank_left_pack(self, rank: i64, owner: i64, seen_by: i64) -> None:
        slot = bits.only(self.slots.count)
        self.slots.add(owner)
        for index in range(self.table.players + 1):
            knower = self.knowers[index]
            if bits.has(seen_by, index):
                knower.ranks[rank] = slot
            else:
                knower.spread_ranks(IN_PACK, slot)
            if not self.table.pack:
                knower.confine(self.table.setup.all_ranks, ~IN_PACK)

    def first_down_returned(self) -> None:
        returned = self.slots_of(FIRST_DOWN)
        self.slots.items[bits.lowest(returned)] = EMPTIED
        for knower in self.knowers:
            knower.spread_ranks(returned, IN_PACK)
            knower.confine(self.table.setup.all_ranks, ~returned)

    def ranks_swapped(self, seat: i64, given: i64, other: i64, received: i64) -> None:
        seat_slots, other_slots = self.slots_of(seat), self.slots_of(other)
        for index in range(self.table.players + 1):
            knower = self.knowers[index]
            if index == seat or index == other:
                knower.spread_ranks(seat_slots, seat_slots)
                knower.spread_ranks(other_slots, other_slots)
                knower.ranks[given] = other_slots
                knower.ranks[received] = seat_slots
            elif bits.size(seat_slots | other_slots) > 2:
                knower.spread_ranks(seat_slots | other_slots, seat_slots | other_slots)
            else:
                for rank in range(1, self.table.setup.last_rank + 1):
                    if bits.size(knower.ranks[rank] & (seat_slots | other_slots)) == 1:
                        knower.ranks[rank] ^= seat_slots | other_slots
        self.revealed = True

    def ranks_told(self) -> None:
        table = self.table
        called = bits.only(table.rank + 1) - 2
        unheld = called & ~table.shown & ~bits.only(table.killed)
        for knower in self.knowers:
            knower.confine(table.face_up, 0)
        for seat in range(table.players):
            slots = self.slots_of(seat)
            for knower in self.knowers:
                knower.confine(table.shown & table.seats[seat].ranks, slots)
                knower.confine(unheld, ~slots)
        self.revealed = True

    def forget_draft(self) -> None:
        """Resets the slots, for a position that does not say how its draft went."""
        table = self.table
        self.slots.count = 0
        piles = [player.ranks for player in table.seats] + [0] * (FIRST_DOWN - table.players)
        for owner, ranks in enumerate([*piles, table.first_down, table.face_down]):
            for _ in range(bits.size(ranks)):
                self.slots.add(owner)
        for knower in self.knowers:
            self.know_no_ranks(knower)

    def know_no_ranks(self, knower: SeatKnowledge) -> None:
        assert self.slots.count <= MAX_SLOTS
        anywhere = bits.only(self.slots.count) - 1 & ~self.slots_of(EMPTIED)
        for rank in range(1, self.table.setup.last_rank + 1):
            knower.ranks[rank] = anywhere | (IN_PACK if self.table.pack else 0)

    def tell(
        self, kind: str, seat: i64, target: i64, card: i64, rank: i64, count: i64, seen_by: i64
    ) -> None:
        if self.events is None:
            return
        told: CitadelsEvent = {"type": kind}
        secret: dict[str, str] = {}
        if seat != NONE:
            told["seat"] = seat
        if target != NONE:
            told["target"] = target
        if count != NONE:
            told["count"] = count
        if card != NONE:
            secret["card"] = self.table.setup.edition.card_names[card]
        if rank != NONE:
            secret["character"] = self.table.setup.cast[rank].name
        if seen_by == EVERYONE:
            self.events.append(Event({**told, **secret}, {}))
        else:
            witnesses: dict[int, ToldEvent] = dict.fromkeys(bits.members(seen_by), secret)
            self.events.append(Event({**told, **dict.fromkeys(secret)}, witnesses))
