"""Finds forced wins in self-play."""

from collections.abc import Iterator
from functools import partial

from regalia import factory
from regalia.analysis.games import analyst_for
from regalia.analysis.puzzle_ratings import rate_forced_win
from regalia.analysis.puzzles import only_solution
from regalia.analysis.schemas import Grade, Puzzle
from regalia.bots.bot import bot
from regalia.bots.games import toolkit_for
from regalia.core.game import Game
from regalia.core.rng import Rng
from regalia.schemas import position_of
from regalia.search.comparing import Search

# Each grade, with the least probability that the network solves the puzzle without a search.
_GRADES: dict[Grade, float] = {"easy": 0.6, "medium": 0.15, "hard": 0.0}


def _turns_of_self_play(name: str, seed: int) -> Iterator[Game]:
    game, player = factory.new(name, seed=seed), bot("master", seed, nodes=16)
    while not game.is_over:
        if game.to_move != game.last_mover:
            yield game
        game.play(player.choose(game))


def _prior(game: Game, solution: str) -> float:
    return Search(game, toolkit_for(game.name), Rng(1)).prior(game.move_number(solution))


def mine(task: tuple[str, int]) -> Puzzle | None:
    """Plays the seed's game, and returns its first puzzle."""
    name, seed = task
    analyst = analyst_for(name)
    moments = analyst.puzzle_moments or partial(_turns_of_self_play, name)
    for game in moments(seed):
        solution = only_solution(game) if len(game.legal_moves()) > 1 else None
        if solution and (ease := (analyst.puzzle_ease or _prior)(game, solution)) is not None:
            grade = next(grade for grade, least in _GRADES.items() if ease >= least)
            return {
                "id": seed,
                "grade": grade,
                "theme": "forced-win",
                "rating": rate_forced_win(name, ease),
                "solution": solution,
                "position": position_of(game),
            }
    return None
