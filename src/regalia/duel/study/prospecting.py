"""Where Duel's best-move puzzles are looked for, and the themes under which they are listed."""

from functools import partial
from typing import cast

from regalia.core.game import Game, true_state
from regalia.duel.definition import DEFINITION
from regalia.duel.rules.play.phases import ACTING
from regalia.duel.rules.state import Duel
from regalia.parts import racing
from regalia.parts.analyst import Prospector
from regalia.parts.reasons import Reason

# The middle of the game runs from this turn until a player has more than these points.
_FIRST_TURN, _MOST_POINTS = 14, 14
_BY_IDEA = {"denial": "blocking", "threats": "blocking"}
_BY_VERB = {"gold": "reserving", "buy": "buying"}


def _is_in_the_middle(game: Game) -> bool:
    table = cast(Duel, true_state(game))
    return table.phase == ACTING and table.turn >= _FIRST_TURN and max(game.scores) <= _MOST_POINTS


def _motif(solution: str, why: Reason) -> str:
    return _BY_IDEA.get(why.get("theme", ""), _BY_VERB.get(solution.split()[0], "gems"))


_MOMENTS = partial(racing.moments, DEFINITION, _is_in_the_middle)
PROSPECTOR = Prospector(_MOMENTS, racing.play_out, _motif, screening_nodes=(96, 900))
