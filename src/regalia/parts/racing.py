"""Playouts for the analyst of a race: a game whose policy sees no secret that its seat cannot."""

from collections.abc import Callable
from random import Random

from regalia.core.game import Game, true_state
from regalia.core.making import new_game
from regalia.core.state import CHANCE, State
from regalia.parts.offer import GameOffer
from regalia.search.comparing import Search
from regalia.search.playouts import EvaluatorPolicy, Playout, judge, play_on

# The games that are searched for puzzles have a few slips in them. Those that judge a move have
# next to none.
_LOOSE, _SHARP, _FORECASTING = 0.7, 0.2, 0.3


def forecast(
    round_of: Callable[[State], int], rounds: int, search: Search, tries: list[tuple[int, int]]
) -> list[float]:
    """Looks much further past a move than a search can, by playing on without branching."""
    last = round_of(search.belief.known) + rounds
    playouts = [Playout(search.world(seed), seed, [move]) for move, seed in tries]
    play_on(playouts, search.evaluator, lambda ended: round_of(ended.state) >= last, _FORECASTING)
    judge(playouts, EvaluatorPolicy(search.evaluator), 0.0)
    return [playout.leaf.values[search.seat] for playout in playouts]


def play_out(search: Search, tries: list[tuple[int, int]]) -> list[State]:
    playouts = [Playout(search.world(seed), seed, [move]) for move, seed in tries]
    play_on(playouts, search.evaluator, temperature=_SHARP)
    return [playout.state for playout in playouts]


def moments(definition: GameOffer, is_wanted: Callable[[Game], bool], seed: int) -> list[Game]:
    """The wanted positions of the policy's game for two, in a random order."""
    game = new_game(definition, 2, seed, {}, deals_by_hand=True)
    playout = Playout(true_state(game), seed)
    play_on([playout], definition.toolkit().evaluator(playout.state, None), temperature=_LOOSE)
    found = []
    for move in playout.moves:
        if game.to_move != CHANCE and is_wanted(game):
            found.append(game.copy())
        game.play(move)
    return Random(seed).sample(found, len(found))
