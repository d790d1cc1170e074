"""Where Splendor's best-move puzzles are looked for."""

from functools import partial
from typing import cast

from regalia.core.game import Game, true_state
from regalia.parts import racing
from regalia.parts.analyst import Prospector
from regalia.splendor.definition import DEFINITION
from regalia.splendor.rules.play.phases import ACTING
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.motifs import motif

# The middle of the game runs from this round until a player has more than these points.
_FIRST_ROUND, _MOST_POINTS = 8, 10


def _is_in_the_middle(game: Game) -> bool:
    table = cast(Splendor, true_state(game))
    return (
        table.phase == ACTING and table.round >= _FIRST_ROUND and max(game.scores) <= _MOST_POINTS
    )


_MOMENTS = partial(racing.moments, DEFINITION, _is_in_the_middle)
PROSPECTOR = Prospector(_MOMENTS, racing.play_out, motif, screening_nodes=(48, 900))
