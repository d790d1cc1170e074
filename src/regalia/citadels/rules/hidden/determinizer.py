"""Deals the hidden cards so that they agree with all that one seat knows."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.cards.districts.offers import RECAST
from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.information_set import InformationSet
from regalia.citadels.rules.hidden.matching import Matcher
from regalia.citadels.rules.hidden.seat_knowledge import MAX_SLOTS, SeatKnowledge
from regalia.citadels.rules.hidden.tracker import EMPTIED, NO_BOUND
from regalia.citadels.rules.pieces.names import CARDS_OF_COLOUR, COLOURS, MAX_CARDS
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.listener import ASIDE, BURIED, DECK, FACE_DOWN, FIRST_DOWN
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.table import GROUP_START
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.errors import BadPosition
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import Belief, State

_RANK_SWAPS: Final = 24
_MAX_REPAIRS: Final = 20_000
_DEAL_ATTEMPTS: Final = 8
_REDRAWS_A_CARD: Final = 4


def rank_matcher(knower: SeatKnowledge, slots: IntList, pack_size: i64) -> Matcher:
    matcher = Matcher()
    for slot in range(i64(MAX_SLOTS)):
        matcher.sizes.add(i64(slot < slots.count and slots.items[slot] != EMPTIED))
    matcher.sizes.add(pack_size)
    for rank in range(len(knower.ranks)):
        if knower.ranks[rank]:
            matcher.facts.add(whereabouts.make_fact(rank, knower.ranks[rank], 0, 0))
    return matcher


def possible_ranks(matcher: Matcher, slots: i64) -> i64:
    """The ranks that could lie in one of these slots, as a bit set."""
    rng = Rng(0)
    possible: i64 = 0
    for index in range(matcher.facts.count):
        fact = matcher.facts.items[index]
        if fact & slots:
            matcher.facts.items[index] = whereabouts.make_fact(
                whereabouts.card_in(fact), fact & slots, 0, 0
            )
            if matcher.match(rng):
                possible |= bits.only(whereabouts.card_in(fact))
            matcher.facts.items[index] = fact
    return possible


@final
class Determinizer(Belief):
    """Samples the tables that agree with an information set."""

    def __init__(self, information: InformationSet, known: State | None = None) -> None:
        super().__init__(information.table.clone() if known is None else known)
        self.information = information
        self.slots = information.slots
        self.clues = clues = information.clues
        self.has_clues = any(clues.least) or any([most != NO_BOUND for most in clues.most])  # noqa: C419
        self.ranks = rank_matcher(information.knower, self.slots, information.pack_size)
        self.cards = Matcher()
        for size in information.sizes:
            self.cards.sizes.add(size)
        # The facts that allow the fewest places go first, so that they are seldom moved again.
        ordered = sorted(
            [whereabouts.breadth(fact) << 40 | fact for fact in information.knower.cards.to_list()]
        )
        for entry in ordered:
            self.cards.facts.add(entry & bits.only(40) - 1)
        self.known_cards = self.cards.facts.count
        self.free = IntList()
        for card in information.untracked_cards().cards():
            self.free.add(card)
        # By seat and card, the log-odds that the seat holds it. If empty, all cards are as likely.
        self.hand_odds = vec[float]()
        self.rank_in_slot = vec[i64]([0] * (MAX_SLOTS + 1))

    def sample_into(self, state: State, rng: Rng) -> None:
        assert isinstance(state, Citadels)
        if not self.deal(state, rng):
            raise BadPosition(
                "bad-value", "no deal of the hidden cards fits this view", field="view"
            )

    def deal(self, table: Citadels, rng: Rng) -> bool:
        """Makes the table a world that fits, or returns False if it finds none."""
        # The search for a deal is random, so one attempt may miss a deal that exists.
        for _ in range(_DEAL_ATTEMPTS):
            table.copy_from(self.information.table)
            if self._deal_ranks(table, rng) and self._deal_cards(table, rng):
                self._guess_secret_choices(table, rng)
                return True
        return False

    def _guess_secret_choices(self, table: Citadels, rng: Rng) -> None:
        """Guesses the real markers, and the character that the Theater's owner has offered."""
        if self.information.has_hidden_warrant:
            table.warrants.real = rng.member(table.warrants.ranks)
        if self.information.has_hidden_threat:
            table.threats.real = rng.member(table.threats.ranks)
        if table.agenda.count and step_of(table.agenda.last()) is RECAST and not table.offered:
            ranks = table.seats[seat_of(table.agenda.last())].ranks
            table.offered = rng.member(ranks) if ranks else i64(0)

    def _deal_ranks(self, table: Citadels, rng: Rng) -> bool:
        matcher = self.ranks
        if not matcher.match(rng):
            return False
        count = matcher.facts.count
        # Placing the ranks in order makes some assignments likelier than others. Random swaps
        # reduce that bias.
        for _ in range(_RANK_SWAPS if count else 0):
            matcher.try_swap(rng.below(count), rng.below(count))
        for index in range(count):
            rank, slot = (
                bits.only(whereabouts.card_in(matcher.facts.items[index])),
                matcher.places.items[index],
            )
            self.rank_in_slot[slot] = bits.lowest(rank)
            if slot == MAX_SLOTS:
                table.pack |= rank
            elif self.slots.items[slot] == FIRST_DOWN:
                table.first_down |= rank
            elif self.slots.items[slot] == FACE_DOWN:
                table.face_down |= rank
            else:
                table.seats[self.slots.items[slot]].ranks |= rank
        self._note_draft(table)
        return True

    def _note_draft(self, table: Citadels) -> None:
        """Notes the order of the draft, unless the game began from a position that left it out."""
        slots = self.slots
        if slots.count and (slots.items[0] == FIRST_DOWN or slots.items[0] == EMPTIED):
            for slot in range(slots.count):
                if slots.items[slot] != EMPTIED:
                    table.note_drafted(self.rank_in_slot[slot], slots.items[slot])

    def _deal_cards(self, table: Citadels, rng: Rng) -> bool:
        matcher = self.cards
        matcher.facts.count = self.known_cards
        if not matcher.match(rng):
            return False
        self._fill_with_free_cards(rng)
        for index in range(matcher.facts.count):
            if matcher.places.items[index] < BURIED:
                table.pile(matcher.places.items[index]).add(
                    whereabouts.card_in(matcher.facts.items[index])
                )
        if self.has_clues and not self._honour_clues(table, rng):
            return False
        if len(self.hand_odds):
            self._favour_likely_hands(table, rng)
        for place in range(BURIED, matcher.sizes.count):
            mark: i64 = GROUP_START
            for index in range(matcher.facts.count):
                if matcher.places.items[index] == place:
                    table.buried.add(whereabouts.card_in(matcher.facts.items[index]) + mark)
                    mark = 0
        return True

    def _fill_with_free_cards(self, rng: Rng) -> None:
        matcher, free = self.cards, self.free
        dealt: i64 = 0
        for place in range(matcher.room.count):
            for _ in range(matcher.room.items[place] if place != DECK else 0):
                chosen = dealt + rng.below(free.count - dealt)
                free.items[dealt], free.items[chosen] = free.items[chosen], free.items[dealt]
                matcher.facts.add(whereabouts.anywhere(free.items[dealt]))
                matcher.places.add(place)
                dealt += 1
        for index in range(dealt, free.count):
            matcher.facts.add(whereabouts.anywhere(free.items[index]))
            matcher.places.add(DECK)

    def _honour_clues(self, table: Citadels, rng: Rng) -> bool:
        """Swaps cards at random until the hands' colours fit. A rare step back avoids dead ends."""
        count = self.cards.facts.count
        misfit = self._misfit(table)
        for _ in range(_MAX_REPAIRS if count else 0):
            if not misfit:
                break
            one, other = rng.below(count), rng.below(count)
            if self._swap(table, one, other):
                after = self._misfit(table)
                if after <= misfit or rng.below(50) == 0:
                    misfit = after
                else:
                    self._swap(table, one, other)
        return not misfit

    def _favour_likely_hands(self, table: Citadels, rng: Rng) -> None:
        """Metropolis steps: each card in a hand may change places with one from the deck."""
        facts, places, count = (
            self.cards.facts.items,
            self.cards.places.items,
            self.cards.facts.count,
        )
        held = IntList()
        for index in range(count):
            if places[index] < ASIDE:
                held.add(index)
        for step in range(_REDRAWS_A_CARD * held.count):
            at = step % held.count
            one, other = held.items[at], rng.below(count)
            if places[other] != DECK:
                continue
            row = places[one] * MAX_CARDS
            gain = self.hand_odds[row + whereabouts.card_in(facts[other])]
            gain -= self.hand_odds[row + whereabouts.card_in(facts[one])]
            if rng.fraction() < math.exp(min(gain, 0.0)) and self._swap(table, one, other):
                if self.has_clues and self._misfit(table):
                    self._swap(table, one, other)
                else:
                    held.items[at] = other

    def _swap(self, table: Citadels, one: i64, other: i64) -> bool:
        matcher = self.cards
        if matcher.places.items[one] == matcher.places.items[other]:
            return False
        if not matcher.try_swap(one, other):
            return False
        self._replace(table, one, other)
        self._replace(table, other, one)
        return True

    def _replace(self, table: Citadels, arrived: i64, left: i64) -> None:
        place = self.cards.places.items[arrived]
        if place < BURIED:
            table.pile(place).remove(whereabouts.card_in(self.cards.facts.items[left]))
            table.pile(place).add(whereabouts.card_in(self.cards.facts.items[arrived]))

    def _misfit(self, table: Citadels) -> i64:
        total: i64 = 0
        for index in range(table.players * COLOURS):
            least, most = self.clues.least[index], self.clues.most[index]
            if least or most != NO_BOUND:
                held = table.seats[index // COLOURS].hand.count_among(
                    CARDS_OF_COLOUR[index % COLOURS]
                )
                total += max(0, least - held) + max(0, held - most)
        return total
