"""What the seat to move knows."""

from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.state import Belief


def belief_of_mover(game: Game) -> Belief:
    """It is built from the seat's view alone, so no secret can reach a bot."""
    return game._definition.belief(Field(game.view(game.to_move), "view", BadPosition))
