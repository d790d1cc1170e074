"""Finds best-move puzzles in self-play: a search screens positions, and whole games confirm."""

import math
from statistics import fmean
from typing import NamedTuple

from regalia import factory
from regalia.analysis.games import analyst_for, prospector_for
from regalia.analysis.margins import confirm
from regalia.analysis.orders import alternatives
from regalia.analysis.puzzle_ratings import rate_best_move
from regalia.analysis.reasons import Comparison
from regalia.analysis.schemas import Puzzle
from regalia.bots.bot import bot
from regalia.bots.games import toolkit_for
from regalia.core.game import Game
from regalia.core.rng import Rng, mix
from regalia.parts.reasons import Reason
from regalia.schemas import Position, position_of
from regalia.search.comparing import Search
from regalia.search.lines import line_after
from regalia.search.ranking import think

# A puzzle's id is this plus its game's seed. The forced wins have the ids below it.
FIRST_ID = 100_000
_LEAST_MOVES = 3
# The gap in the search's values that passes the first screening, and the second.
_GAPS = (0.12, 0.18)
# The second screening gives each of the best few moves this share of its simulations.
_CONTENDERS, _CONTENDER_SHARE = 4, 1 / 6
# A move that `greedy` plays, and to which the network gives this prior, is too plain for a puzzle.
_OBVIOUS = 0.7
_LEAST_CHANCE = 0.3
# Screening and confirming each draw their seeds from a stream of their own.
_SCREENING, _CONFIRMING = 1, 2
# A puzzle's reasons rest on this many times the worlds of a review's.
_BATCHES_TO_EXPLAIN = 3


def _ranked(search: Search) -> tuple[list[int], float]:
    """The moves, best first, and the gap between the first two."""
    moves = sorted(search.moves, key=search.value, reverse=True)
    return moves, search.value(moves[0]) - search.value(moves[1])


def _is_trivial(search: Search, move: int) -> bool:
    game = search.game
    return search.prior(move) >= _OBVIOUS and bot("greedy", 1).choose(game) == game.move_text(move)


def _screen(game: Game, seed: int) -> list[int] | None:
    """The moves, best first, if a search finds one that is far ahead and not trivial."""
    quick, long = prospector_for(game.name).screening_nodes
    search = Search(game, toolkit_for(game.name), Rng(mix(seed, _SCREENING)))
    think(search, quick)
    moves, gap = _ranked(search)
    if gap < _GAPS[0] or _is_trivial(search, moves[0]):
        return None
    think(search, long // 2)
    for move in _ranked(search)[0][:_CONTENDERS]:
        search.visit(move, int(long * _CONTENDER_SHARE))
    moves, gap = _ranked(search)
    if gap < _GAPS[1] or search.value(moves[0]) < _LEAST_CHANCE or _is_trivial(search, moves[0]):
        return None
    # A move that only puts the solution off would be as good as the solution.
    if len(alternatives(game, game.move_text(moves[0]), ())) < len(moves):
        return None
    return (
        None if "win" in analyst_for(game.name).prove(search, moves, math.inf).values() else moves
    )


def prospect(task: tuple[str, int]) -> Puzzle | None:
    """Plays the seed's game, and returns a puzzle from it. With one a game, no two are alike."""
    name, seed = task
    for moment in prospector_for(name).moments(seed):
        if len(moment.legal_numbers()) < _LEAST_MOVES or not (moves := _screen(moment, seed)):
            continue
        position, (best, *others) = position_of(moment), moves
        game = factory.from_position(position)
        if (trial := confirm(game, best, others, mix(seed, _CONFIRMING))) is None:
            continue
        # Moves met the same luck, so their gaps are better known than their own shares of the wins.
        chances = {best: trial.chance(best)}
        chances |= {move: max(0, chances[best] - fmean(trial.gaps(best, move))) for move in others}
        rounded = {game.move_text(move): round(share, 2) for move, share in chances.items()}
        return labelled(FIRST_ID + seed, position, rounded, sum(map(len, trial.shares.values())))
    return None


class _Explained(NamedTuple):
    theme: str
    # What the solution does, and what goes wrong after the next best move.
    reason: Reason
    objection: Reason | None


def _explained(game: Game, seed: int, best: int, next_best: int) -> _Explained:
    search, prospector = Search(game, toolkit_for(game.name), Rng(seed)), prospector_for(game.name)
    for move in (best, next_best):
        search.visit(move, prospector.screening_nodes[1] // 2)
    comparison = Comparison(search, line_after(search, next_best), line_after(search, best))
    comparison.play(_BATCHES_TO_EXPLAIN)
    # In the order of their weight, the weightiest claim about each move.
    told: dict[str, Reason] = {}
    for finding in comparison.findings():
        why = comparison.reason(finding, is_advice=finding.side == "best")
        # Two claims on one theme mostly say the same thing from both sides.
        if all(why["theme"] != earlier["theme"] for earlier in told.values()):
            told.setdefault(finding.side, why)
    solution = game.move_text(best)
    reason = told.get("best") or analyst_for(game.name).explain(game, solution)
    theme = prospector.motif(solution, next(iter(told.values()), reason))
    return _Explained(theme, reason, told.get("played"))


def labelled(number: int, position: Position, chances: dict[str, float], games: int) -> Puzzle:
    """The puzzle, with its theme, its reasons and its rating."""
    game = factory.from_position(position)
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    explained = _explained(game, number, *map(game.move_number, ranked[:2]))
    rating, grade = rate_best_move(game, ranked[0])
    return {
        "id": number,
        "grade": grade,
        "theme": explained.theme,
        "rating": rating,
        "solution": ranked[0],
        "explanation": {
            "chances": {move: chances[move] for move in ranked},
            "games": games,
            "reason": explained.reason,
            "objection": explained.objection,
        },
        "position": position,
    }
