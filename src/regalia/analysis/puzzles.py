"""Puzzles: positions in which exactly one move wins by force, or is far better than the rest."""

from typing import Literal

from regalia import factory
from regalia.analysis.games import analyst_for
from regalia.analysis.refutation import Refuter, proof_state, ranked_moves, turns_left
from regalia.analysis.schemas import Puzzle, PuzzleProgress, Refutation
from regalia.analysis.timeline import frame_of, played_since
from regalia.bots.bot import bot
from regalia.core.game import Game
from regalia.core.knowledge import mover_of
from regalia.core.state import CHANCE


def only_solution(game: Game) -> str | None:
    """The one move that wins, if every proof was complete. A win in turns must need them all."""
    analyst, state = analyst_for(game.name), proof_state(game)
    turns = analyst.puzzle_turns or 1
    found: list[int] = []
    for move in game.legal_numbers():
        verdict = analyst.proves_win(state, move, turns)
        if verdict is None or (verdict and found):
            return None
        if verdict and turns > 1 and analyst.proves_win(state, move, turns - 1) is not False:
            return None
        found += [move] if verdict else []
    return game.move_text(found[0]) if found else None


def winning_move(game: Game, turns: int) -> str | None:
    proves, state = analyst_for(game.name).proves_win, proof_state(game)
    wins = (move for move in ranked_moves(game) if proves(state, game.move_number(move), turns))
    return next(wins, None)


def attempt(puzzle: Puzzle, moves: list[str]) -> PuzzleProgress:
    """Judges the solver's moves so far."""
    judge = _try_best_move if "explanation" in puzzle else _try_forced_win
    return judge(puzzle, moves)


def _try_best_move(puzzle: Puzzle, moves: list[str]) -> PuzzleProgress:
    """Only the first move counts. The table stays as it was, for the moves to be compared on it."""
    game = factory.from_position(puzzle["position"], seed=puzzle["id"])
    status: Literal["playing", "solved", "failed"] = "playing"
    if moves:
        game.copy().play(moves[0])
        status = "solved" if game.move_text(moves[0]) == puzzle["solution"] else "failed"
    return {
        **frame_of(game, mover_of(game), not moves),
        "status": status,
        "solution": puzzle["solution"],
        "next_move": None if moves else puzzle["solution"],
        "turns_left": None,
        "refutation": None,
        "explanation": puzzle["explanation"],
    }


def _try_forced_win(puzzle: Puzzle, moves: list[str]) -> PuzzleProgress:
    """Plays the solver's moves against a bot's defence, which is the same on every try."""
    game = factory.from_position(puzzle["position"], seed=puzzle["id"])
    analyst, seat = analyst_for(game.name), game.to_move
    assert seat is not None
    status: Literal["playing", "solved", "failed"] = "playing"
    refutation = None
    for move in moves:
        before = game.copy(chance="manual")
        game.play(move)
        turns = turns_left(before)
        # A proof that runs out of room gives the solver the benefit of the doubt.
        if analyst.proves_win(proof_state(before), game.move_number(move), turns) is False:
            before.play(move)
            status, refutation = "failed", _refutation(before, seat)
            break
        while game.to_move not in (seat, None):
            game.play(bot("expert", puzzle["id"]).choose(game))
    turns = turns_left(game)
    if status == "playing" and (game.is_over or turns < 1):
        status = "solved" if game.winners == [seat] else "failed"
    is_playing = status == "playing"
    return {
        **frame_of(game, seat, is_playing),
        "status": status,
        "solution": puzzle["solution"],
        "next_move": winning_move(game, turns) if is_playing else None,
        "turns_left": turns if is_playing and analyst.puzzle_turns else None,
        "refutation": refutation,
        "explanation": None,
    }


def _refutation(game: Game, seat: int) -> Refutation | None:
    end = Refuter(seat).refute(game)
    if end is None:
        return None
    line = played_since(end, len(game.history))
    if end.to_move == CHANCE:
        end = end.copy(chance="auto")
    shown = frame_of(end, seat, False)
    return {**shown, "line": line, "scores": end.scores, "winners": end.winners}
