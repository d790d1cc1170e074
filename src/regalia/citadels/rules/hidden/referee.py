"""A table with its seats' memory."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.rules.hidden.determinizer import Determinizer
from regalia.citadels.rules.hidden.information_set import InformationSet, information_set
from regalia.citadels.rules.hidden.tracker import KnowledgeTracker
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core.referee import Event, Referee
from regalia.core.rng import Rng
from regalia.core.state import Belief, State


@final
class CitadelsReferee(Referee):
    def __init__(self, state: Citadels) -> None:
        super().__init__(state)
        self.table = state
        self.memory = KnowledgeTracker(state)

    def settle(self) -> None:
        """Brings a table that was set up by hand to its next move."""
        self.table.listener = self.memory
        self.table.settle()
        self.table.listener = None

    def play(self, move: i64) -> None:
        # The listener is attached only for the move, so that the two form no cycle.
        self.memory.revealed = move == moves.EXPOSE
        self.table.listener = self.memory
        self.table.apply_unchecked(move)
        self.table.listener = None
        self.revealed = self.memory.revealed

    def narrate(self, move: i64) -> list[Event]:
        events: list[Event] = []
        self.memory.events = events
        self.play(move)
        self.memory.events = None
        return events

    def copy(self) -> "CitadelsReferee":
        twin = CitadelsReferee(self.table.clone())
        twin.memory.copy_from(self.memory)
        twin.revealed = self.revealed
        return twin

    def known_to(self, seat: i64) -> InformationSet:
        return information_set(self.table, self.memory, seat)

    def belief(self, seat: i64) -> Determinizer:
        information = self.known_to(seat)
        information.detach()
        return belief_from(information)

    def renewed_belief(self, seat: i64, spare: Belief) -> Belief:
        return self.belief(seat)

    def sample_into(self, seat: i64, world: State, rng: Rng) -> None:
        Determinizer(self.known_to(seat), world).sample_into(world, rng)

    def sample(self, seat: i64, rng: Rng) -> "CitadelsReferee":
        belief = belief_from(self.known_to(seat))
        world = belief.known
        assert isinstance(world, Citadels)
        belief.sample_into(world, rng)
        return referee_in(world, belief.information)

    def has_secrets(self, seat: i64) -> bool:
        return True


def belief_from(information: InformationSet) -> Determinizer:
    """The belief for an information set.

    A table cannot hold unknown cards, so the belief's `known` is one fixed sample.
    """
    belief = Determinizer(information)
    belief.sample_into(belief.known, Rng(0))
    return belief


def referee_in(world: Citadels, information: InformationSet) -> CitadelsReferee:
    """A referee for a sampled world.

    The sampling seat keeps its memory. The others know only what they can see in that world.
    """
    referee = CitadelsReferee(world)
    memory = referee.memory
    memory.slots.copy_from(information.slots)
    memory.clues.copy_from(information.clues)
    for knower in memory.knowers:
        memory.know_no_ranks(knower)
    memory.knowers[information.seat].copy_from(information.knower)
    memory.recall_the_obvious()
    referee.settle()
    return referee
