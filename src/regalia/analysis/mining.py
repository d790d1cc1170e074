"""Finds puzzles in self-play."""

from collections.abc import Callable, Iterator
from typing import cast

import regalia
from regalia.analysis.puzzles import only_solution
from regalia.analysis.schemas import Grade, Puzzle
from regalia.bots.games import toolkit_for
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study import prover
from regalia.core import bits
from regalia.core.game import Game, true_state
from regalia.core.rng import Rng
from regalia.core.state import CHANCE
from regalia.schemas import position_of
from regalia.search.comparing import Search, mover_of
from regalia.search.networks.threads import one_thread
from regalia.search.playouts import Playout, play_on

# Each grade with the least chance that the network's first instinct solves the puzzle.
_GRADES: dict[Grade, float] = {"easy": 0.6, "medium": 0.15, "hard": 0.0}
_TRIES = 200
# A Citadels puzzle that random moves solve more often than this is too plain.
_MOST_LUCK = 0.1
_NARROW = 0.015


def _puzzle(game: Game, seed: int, solution: str, instinct: float) -> Puzzle:
    grade = next(grade for grade, least in _GRADES.items() if instinct >= least)
    return {"id": seed, "grade": grade, "solution": solution, "position": position_of(game)}


def _splendor(seed: int) -> Puzzle | None:
    game, player = regalia.new("splendor", seed=seed), regalia.bot("master", seed, nodes=16)
    while not game.is_over:
        if game.to_move != game.last_mover and (solution := only_solution(game)):
            instinct = Search(game, Rng(1)).prior(game.move_number(solution))
            return _puzzle(game, seed, solution, instinct)
        game.play(player.choose(game))
    return None


def is_fair_citadels_puzzle(game: Game, solution: str) -> bool:
    """Whether the solution can be seen to win without any hidden card."""
    table = cast(Citadels, true_state(game))
    if not prover.is_last_word(game) or prover.scores_in_secret(table):
        return False
    return bool(prover.proves_win(table, game.move_number(solution), 1, is_blind=True))


def _closing_moments(seed: int) -> Iterator[Game]:
    """Where a game of the policy against itself, with a random cast, might have been ended."""
    options = {"edition": ("classic", "2016")[seed % 2], "preset": "random"}
    game = regalia.new("citadels", 2 + seed // 2 % 5, seed, chance="manual", **options)
    playout = Playout(true_state(game), seed)
    play_on([playout], toolkit_for("citadels").evaluator(playout.state, None))
    for move in playout.moves:
        table = cast(Citadels, true_state(game))
        is_turn = game.to_move != CHANCE and table.rank > 0
        if is_turn and prover.may_end(table, mover_of(game)) and prover.is_last_word(game):
            yield game
        game.play(move)


def _solved(game: Game, temperature: float) -> float:
    """How often the policy wins from here."""
    root, seat = cast(Citadels, true_state(game)), mover_of(game)
    playouts = [Playout(root.clone(), seed) for seed in range(_TRIES)]
    evaluator = toolkit_for("citadels").evaluator(root, None)
    play_on(
        playouts, evaluator, lambda own: cast(Citadels, own.state).round > root.round, temperature
    )
    tables = [cast(Citadels, own.state) for own in playouts]
    return sum(own.is_over and own.winners() == bits.only(seat) for own in tables) / _TRIES


def _wins_with_one_act(game: Game, solution: str) -> bool:
    """Whether the solver need only end their turns after it."""
    (after := game.copy()).play(solution)
    while after.to_move == game.to_move and "end" in after.legal_moves():
        after.play("end")
    return after.is_over and after.winners == [game.to_move]


def _citadels(seed: int) -> Puzzle | None:
    for game in _closing_moments(seed):
        solution = only_solution(game) if len(game.legal_moves()) > 1 else None
        if not solution or _wins_with_one_act(game, solution):
            continue
        if is_fair_citadels_puzzle(game, solution):
            luck, instinct = _solved(game, temperature=1e6), _solved(game, temperature=1.0)
            # What a network sees at once is still not easy if few lines find it.
            ease = min(instinct, _GRADES["medium"]) if luck < _NARROW else instinct
            if luck <= _MOST_LUCK:
                return _puzzle(game, seed, solution, ease)
    return None


_MINERS: dict[str, Callable[[int], Puzzle | None]] = {"splendor": _splendor, "citadels": _citadels}


def mine(task: tuple[str, int]) -> Puzzle | None:
    """Plays the seed's game, and returns its first puzzle."""
    name, seed = task
    with one_thread():
        return _MINERS[name](seed)
