"""All that one seat knows at one moment. Views, beliefs and sampled games are made from it."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.seat_knowledge import SeatKnowledge
from regalia.citadels.rules.hidden.tracker import Clues, KnowledgeTracker
from regalia.citadels.rules.pieces.markers import Markers
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play import hooks
from regalia.citadels.rules.play.listener import DECK
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.table import GROUP_START
from regalia.core import bits
from regalia.core.errors import BadPosition
from regalia.core.intlist import IntList
from regalia.core.state import MAX_PLAYERS


@final
class InformationSet:
    """It shares the tracker's memory, and so changes with the next move, until it is detached."""

    def __init__(
        self,
        table: Citadels,
        seat: i64,
        knower: SeatKnowledge,
        memory: KnowledgeTracker,
        sizes: list[int],
        pack_size: i64,
    ) -> None:
        # The table as the seat sees it, with no card or character in any hidden place.
        self.table = table
        # A spectator's is the number of players.
        self.seat = seat
        self.knower = knower
        self.slots = memory.slots
        self.clues = memory.clues
        # How many cards lie in each hidden place, indexed as in `play/listener.py`.
        self.sizes = sizes
        self.pack_size = pack_size
        # Whether one of the markers is real, and the seat does not know which.
        self.has_hidden_warrant = False
        self.has_hidden_threat = False

    def detach(self) -> None:
        """Takes a copy of the memory, so that neither this nor the game affects the other."""
        knower, slots, clues = SeatKnowledge(), IntList(), Clues(self.table.players)
        knower.copy_from(self.knower)
        slots.copy_from(self.slots)
        clues.copy_from(self.clues)
        self.knower, self.slots, self.clues = knower, slots, clues

    def see_hand(self, holder: i64, cards: list[int]) -> None:
        """Learns that a rival holds exactly these cards."""
        self.detach()
        self.knower.see_cards(holder, cards)

    def forget_deck(self) -> None:
        """Drops what is known of each card that may lie in the deck or be buried under it."""
        self.detach()
        facts = self.knower.cards.to_list()
        self.knower.cards.count = 0
        for fact in facts:
            if not whereabouts.allows(fact, DECK) and not whereabouts.end_group_in(fact):
                self.knower.cards.add(fact)

    def untracked_cards(self) -> Pile:
        """The hidden cards of whose place the seat knows nothing."""
        table, untracked = self.table, Pile()
        untracked.copy_from(table.setup.deck)
        for player in table.seats:
            cards = player.city.kinds()
            while cards:
                card = bits.lowest(cards)
                cards = bits.without_lowest(cards)
                for _ in range(player.city.count(card)):
                    untracked.remove(card)
        if table.site != NONE:
            untracked.remove(table.site)
        for index in range(self.knower.cards.count):
            card = whereabouts.card_in(self.knower.cards.items[index])
            if not untracked.has(card):
                raise BadPosition("bad-value", "this view has one card too many", field="view")
            untracked.remove(card)
        return untracked


def information_set(table: Citadels, memory: KnowledgeTracker, seat: i64) -> InformationSet:
    seen, knower = _public_part(table), memory.knowers[seat]
    if table.is_over:
        knower = _with_scoring_cards_shown(table, knower)
    known = InformationSet(seen, seat, knower, memory, _sizes(table), bits.size(table.pack))
    known.has_hidden_warrant = _show_markers(table, table.warrants, seen.warrants, seat)
    known.has_hidden_threat = _show_markers(table, table.threats, seen.threats, seat)
    if seat < table.players and bits.has(table.seats[seat].ranks, table.offered):
        seen.offered = table.offered
    return known


def ranks_seen(table: Citadels, holder: i64, viewer: i64) -> i64:
    """The holder's characters that the viewer can look at, as a bit set."""
    ranks = table.seats[holder].ranks
    return ranks if holder == viewer else ranks & table.shown


def _public_part(table: Citadels) -> Citadels:
    seen = Citadels(table.players, table.setup)
    for seat in range(table.players):
        player, shown = table.seats[seat], seen.seats[seat]
        shown.coins = player.coins
        shown.city.copy_from(player.city)
        shown.beautified.copy_from(player.beautified)
    seen.agenda.copy_from(table.agenda)
    seen.turn.copy_from(table.turn)
    seen.is_over = table.is_over
    seen.round = table.round
    seen.crown = table.crown
    seen.site = table.site
    seen.tax_pot = table.tax_pot
    seen.bell_rung = table.bell_rung
    seen.haunted_round = table.haunted_round
    seen.completed = table.completed
    seen.completed_first = table.completed_first
    seen.untaxed_builders = table.untaxed_builders
    seen.face_up = table.face_up
    seen.shown = table.shown
    seen.rank = table.rank
    seen.killed = table.killed
    seen.robbed = table.robbed
    seen.bewitched = table.bewitched
    seen.seat = table.seat
    return seen


def _with_scoring_cards_shown(table: Citadels, knower: SeatKnowledge) -> SeatKnowledge:
    """At the end of the game, a card that scores from the hand is shown to everyone."""
    informed = SeatKnowledge()
    informed.copy_from(knower)
    for card in bits.members(table.setup.deck.kinds()):
        if hooks.district(table, card).points_in_hand():
            holders = [at for at, player in enumerate(table.seats) if player.hand.has(card)]
            informed.learn_whether_in_hand(card, holders[0] if holders else NONE)
    return informed


def _show_markers(table: Citadels, markers: Markers, shown: Markers, seat: i64) -> bool:
    """Copies what the seat sees of the markers. True if the real one is hidden from it."""
    if not markers.ranks:
        return False
    knows_real = markers.is_public or table.played_by(markers.owner_rank) == seat
    shown.ranks = markers.ranks
    shown.is_public = markers.is_public
    shown.real = bits.when(knows_real, markers.real)
    return markers.real != 0 and not knows_real


def _sizes(table: Citadels) -> list[int]:
    sizes: list[int] = [0] * MAX_PLAYERS
    for seat in range(table.players):
        sizes[seat] = table.seats[seat].hand.size
    sizes += [table.aside.size, table.tucked.size, table.deck.size]
    for index in range(table.buried.count):
        if table.buried.items[index] >= GROUP_START:
            sizes.append(0)
        sizes[-1] += 1
    return sizes
