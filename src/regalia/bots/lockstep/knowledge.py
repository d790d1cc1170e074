"""What the seat to move knows. It is the belief that its view gives, without writing the view."""

from typing import final

from regalia.bots.lockstep.episode import Episode
from regalia.citadels.bots.script import names_a_character
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import Belief, State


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
        return episode.referee().belief(episode.state.actor())

    def world(self, episode: Episode, rng: Rng) -> State:
        world = episode.state.clone()
        episode.referee().sample_into(world.actor(), world, rng)
        return world

    def script_guesses(self, moves: IntList) -> bool:
        for index in range(moves.count):  # noqa: SIM110
            if names_a_character(moves.items[index]):
                return True
        return False
