"""Where Citadels' puzzles are looked for, and how hard each one is."""

from collections.abc import Iterator
from typing import cast

from regalia.citadels.bots.toolkit import TOOLKIT
from regalia.citadels.definition import DEFINITION
from regalia.citadels.rules import outlook
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study import prover
from regalia.core import bits
from regalia.core.game import Game, true_state
from regalia.core.knowledge import mover_of
from regalia.core.making import new_game
from regalia.core.state import CHANCE
from regalia.search.playouts import Playout, play_on

_TRIES = 200
# A puzzle that random moves solve more often than this is too plain.
_MOST_LUCK = 0.1
# A puzzle that random moves solve less often than this is never graded as easy.
_NARROW, _MOST_EASE_IF_NARROW = 0.015, 0.15


def is_fair(game: Game, solution: str) -> bool:
    """Whether the solution can be seen to win without any hidden card."""
    table = cast(Citadels, true_state(game))
    if not prover.is_last_word(game) or prover.scores_in_secret(table):
        return False
    return bool(prover.proves_win(table, game.move_number(solution), 1, is_blind=True))


def closing_moments(seed: int) -> Iterator[Game]:
    """Where a game of the policy against itself, with a random cast, might have been ended."""
    options = {"edition": ("classic", "2016")[seed % 2], "preset": "random"}
    game = new_game(DEFINITION, 2 + seed // 2 % 5, seed, options, deals_by_hand=True)
    playout = Playout(true_state(game), seed)
    play_on([playout], TOOLKIT.evaluator(playout.state, None))
    for move in playout.moves:
        table = cast(Citadels, true_state(game))
        is_turn = game.to_move != CHANCE and table.rank > 0
        if is_turn and outlook.may_end_game(table, mover_of(game)) and prover.is_last_word(game):
            yield game
        game.play(move)


def _solved(game: Game, temperature: float) -> float:
    """How often the policy wins from here."""
    root, seat = cast(Citadels, true_state(game)), mover_of(game)
    playouts = [Playout(root.clone(), seed) for seed in range(_TRIES)]
    evaluator = TOOLKIT.evaluator(root, None)
    play_on(
        playouts,
        evaluator,
        lambda playout: cast(Citadels, playout.state).round > root.round,
        temperature,
    )
    tables = [cast(Citadels, playout.state) for playout in playouts]
    return sum(table.is_over and table.winners() == bits.only(seat) for table in tables) / _TRIES


def _wins_with_one_act(game: Game, solution: str) -> bool:
    """Whether the solver wins by playing `solution` and then only ending their turns."""
    (after := game.copy()).play(solution)
    while after.to_move == game.to_move and "end" in after.legal_moves():
        after.play("end")
    return after.is_over and after.winners == [game.to_move]


def ease(game: Game, solution: str) -> float | None:
    if _wins_with_one_act(game, solution) or not is_fair(game, solution):
        return None
    luck, instinct = _solved(game, temperature=1e6), _solved(game, temperature=1.0)
    if luck > _MOST_LUCK:
        return None
    return min(instinct, _MOST_EASE_IF_NARROW) if luck < _NARROW else instinct
