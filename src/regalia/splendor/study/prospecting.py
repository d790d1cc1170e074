"""Where Splendor's best-move puzzles are looked for, and how their games are played out."""

from random import Random
from typing import cast

from regalia.core.game import Game, true_state
from regalia.core.making import new_game
from regalia.core.state import CHANCE, State
from regalia.parts.analyst import Prospector
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on
from regalia.splendor.bots.toolkit import TOOLKIT
from regalia.splendor.definition import DEFINITION
from regalia.splendor.rules.play.phases import ACTING
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.motifs import motif

# The middle of the game runs from this round until a player has more than these points.
_FIRST_ROUND, _MOST_POINTS = 8, 10
# The games that are searched have a few slips in them. Those that judge a move have next to none.
_LOOSE, _SHARP = 0.7, 0.2


def _moments(seed: int) -> list[Game]:
    game = new_game(DEFINITION, 2, seed, {}, deals_by_hand=True)
    playout = Playout(true_state(game), seed)
    play_on([playout], TOOLKIT.evaluator(playout.state, None), temperature=_LOOSE)
    found = []
    for move in playout.moves:
        if max(game.scores) > _MOST_POINTS:
            break
        table = cast(Splendor, true_state(game))
        if game.to_move != CHANCE and table.phase == ACTING and table.round >= _FIRST_ROUND:
            found.append(game.copy())
        game.play(move)
    return Random(seed).sample(found, len(found))


def _play_out(search: Search, tries: list[tuple[int, int]]) -> list[State]:
    playouts = [Playout(search.world(seed), seed, [move]) for move, seed in tries]
    play_on(playouts, search.evaluator, temperature=_SHARP)
    return [playout.state for playout in playouts]


PROSPECTOR = Prospector(_moments, _play_out, motif, screening_nodes=(48, 900))
