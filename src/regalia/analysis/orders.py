"""Which moves differ only in their order. A review must not charge for choosing one first."""

from collections.abc import Collection

from regalia.analysis.timeline import Decision
from regalia.core.errors import IllegalMove
from regalia.core.game import Game
from regalia.core.state import CHANCE

# Enough for a draw with its deals and the choice of what to keep.
_MOST_STEPS_BETWEEN = 16
_LONGEST_TURN = 16


def in_one_order(game: Game, turn: list[Decision]) -> list[Game]:
    """The position in which to judge each of a turn's decisions, the same for any order of them.

    Only what shows nothing hidden is brought forward, so no move is judged on later knowledge.
    """
    game, left, found = game.copy(chance="manual"), list(range(len(turn))), {}

    def hash_after(order: list[int]) -> int | None:
        return _hash_after(game, [move for at in order for move in turn[at].moves])

    def may_go_next(at: int) -> bool:
        if turn[at].deals or hash_after([at, *(other for other in left if other != at)]) != end:
            return False
        (trial := game.copy()).play(turn[at].move)
        return trial.undo_is_fair

    end = hash_after(left)
    while left:
        # Powers have the higher numbers, and the bots that judge are used to playing them first.
        ranked = sorted(left, key=lambda at: -game.move_number(turn[at].move))
        chosen = next(filter(may_go_next, ranked if len(turn) <= _LONGEST_TURN else []), left[0])
        found[chosen] = game.copy()
        left.remove(chosen)
        for move in turn[chosen].moves:
            game.play(move)
    return [found[at] for at in range(len(turn))]


def alternatives(game: Game, played: str, also_played: Collection[str]) -> list[str]:
    """The move played and those that it stands in place of, without those that it only puts off.

    Of two cards to give up, either may go first, but one that never goes was an alternative.
    """

    def is_put_off(move: str) -> bool:
        is_same_kind = move.split()[0] == played.split()[0]
        return (not is_same_kind or move in also_played) and _commute(game, played, move)

    return [move for move in game.legal_moves() if move == played or not is_put_off(move)]


def _commute(game: Game, one: str, other: str) -> bool:
    first, second = _steps_until(game, one, other), _steps_until(game, other, one)
    if not first or not second:
        return False
    reached = _hash_after(game, first + second)
    return reached is not None and reached == _hash_after(game, second + first)


def _steps_until(game: Game, move: str, other: str) -> list[str]:
    """The steps from `move` until its player may play `other`. Empty if they never may."""
    trial, steps = game.copy(chance="manual"), [move]
    while len(steps) <= _MOST_STEPS_BETWEEN:
        trial.play(steps[-1])
        if trial.to_move not in (game.to_move, CHANCE):
            break
        legal = trial.legal_moves()
        if other in legal:
            return steps
        steps.append(legal[0])
    return []


def _hash_after(game: Game, moves: list[str]) -> int | None:
    trial = game.copy(chance="manual")
    try:
        for move in moves:
            trial.play(move)
    except IllegalMove:
        return None
    return trial.position_hash()
