"""What the seat to move knows. It is the belief that its view gives, without writing the view."""

from typing import final

from mypy_extensions import i64

from regalia.bots.lockstep.episode import Episode
from regalia.citadels.bots.script import names_a_character
from regalia.citadels.rules.cards.districts.offers import RECAST
from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.determinizer import Determinizer
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.hidden.seat_knowledge import SeatKnowledge
from regalia.citadels.rules.pieces.markers import Markers
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.table import GROUP_START
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS, Belief, State


class Knowledge:
    def belief(self, episode: Episode) -> Belief:
        """It holds until the episode's next move."""
        raise NotImplementedError

    def world(self, episode: Episode, rng: Rng) -> State:
        """One sample of the belief. It holds until either is asked for again."""
        raise NotImplementedError

    def script_guesses(self, moves: IntList) -> bool:
        """Whether the script reads rivals' secrets to rate these, so that it needs samples."""
        return False


@final
class SplendorKnowledge(Knowledge):
    def belief(self, episode: Episode) -> Belief:
        belief = episode.belief
        if belief is None:
            episode.belief = belief = Belief(episode.state.clone())
        belief.known.copy_from(episode.state)
        belief.is_certain = not belief.known.hide_from(episode.state.actor())
        return belief

    def world(self, episode: Episode, rng: Rng) -> State:
        world = self.belief(episode).known
        world.fill_unknowns(rng)
        return world


@final
class CitadelsKnowledge(Knowledge):
    def belief(self, episode: Episode) -> Belief:
        belief = _determinizer(episode)
        belief.sample_into(belief.known, Rng(0))
        return belief

    def world(self, episode: Episode, rng: Rng) -> State:
        belief = _determinizer(episode)
        belief.sample_into(belief.known, rng)
        return belief.known

    def script_guesses(self, moves: IntList) -> bool:
        for index in range(moves.count):  # noqa: SIM110
            if names_a_character(moves.items[index]):
                return True
        return False


def _determinizer(episode: Episode) -> Determinizer:
    referee = episode.referee()
    assert isinstance(referee, CitadelsReferee)
    table, memory = referee.table, referee.memory
    seat = table.actor()
    blank, knower = _public_part(table), memory.knowers[seat]
    hides_warrant = _show_markers(table, table.warrants, blank.warrants, seat)
    hides_threat = _show_markers(table, table.threats, blank.threats, seat)
    blank.offered = bits.when(bits.has(table.seats[seat].ranks, table.offered), table.offered)
    belief = Determinizer(
        blank,
        knower,
        memory.slots,
        memory.clues,
        _sizes(table),
        bits.size(table.pack),
        _unplaced(blank, knower),
    )
    belief.hidden_warrant, belief.hidden_threat = hides_warrant, hides_threat
    if step_of(blank.agenda.last()) is RECAST and not blank.offered:
        belief.offering_seat = seat_of(blank.agenda.last())
    return belief


def _public_part(table: Citadels) -> Citadels:
    blank = Citadels(table.players, table.setup)
    for seat in range(table.players):
        player, shown = table.seats[seat], blank.seats[seat]
        shown.coins = player.coins
        shown.city.copy_from(player.city)
        shown.beautified.copy_from(player.beautified)
    blank.agenda.copy_from(table.agenda)
    blank.turn.copy_from(table.turn)
    blank.round = table.round
    blank.crown = table.crown
    blank.site = table.site
    blank.tax_pot = table.tax_pot
    blank.bell_rung = table.bell_rung
    blank.haunted_round = table.haunted_round
    blank.completed = table.completed
    blank.completed_first = table.completed_first
    blank.untaxed_builders = table.untaxed_builders
    blank.face_up = table.face_up
    blank.shown = table.shown
    blank.rank = table.rank
    blank.killed = table.killed
    blank.robbed = table.robbed
    blank.bewitched = table.bewitched
    blank.seat = table.seat
    return blank


def _show_markers(table: Citadels, markers: Markers, shown: Markers, seat: i64) -> bool:
    """Returns whether one of them is real, and the seat does not know which."""
    if not markers.ranks:
        return False
    knows = markers.is_public or table.played_by(markers.owner_rank) == seat
    shown.ranks = markers.ranks
    shown.is_public = markers.is_public
    shown.real = bits.when(knows, markers.real)
    return markers.real != 0 and not knows


def _sizes(table: Citadels) -> list[int]:
    """Of each hidden place."""
    sizes: list[int] = [0] * MAX_PLAYERS
    for seat in range(table.players):
        sizes[seat] = table.seats[seat].hand.size
    sizes += [table.aside.size, table.tucked.size, table.deck.size]
    group: i64 = 0
    for index in range(table.buried.count):
        if group and table.buried.items[index] >= GROUP_START:
            sizes.append(group)
            group = 0
        group += 1
    if group:
        sizes.append(group)
    return sizes


def _unplaced(blank: Citadels, knower: SeatKnowledge) -> Pile:
    """The cards that are not in the open, and of which the seat knows nothing."""
    unplaced = Pile()
    unplaced.copy_from(blank.setup.deck)
    for player in blank.seats:
        cards = player.city.kinds()
        while cards:
            card = bits.lowest(cards)
            cards = bits.without_lowest(cards)
            for _copy in range(player.city.count(card)):
                unplaced.remove(card)
    if blank.site != NONE:
        unplaced.remove(blank.site)
    for index in range(knower.cards.count):
        unplaced.remove(whereabouts.card_in(knower.cards.items[index]))
    return unplaced
