"""Puzzles: positions in which exactly one move wins by force within two turns."""

import math
from typing import Literal

import regalia
from regalia.analysis.schemas import Grade, Puzzle, PuzzleProgress
from regalia.bots.games import belief_of_mover, toolkit_for
from regalia.bots.levels import PROOF_TURNS
from regalia.bots.networks.threads import one_thread
from regalia.bots.search.simulate import search
from regalia.bots.search.tree import Tree
from regalia.core.game import Game
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.schemas import aids_of, events_of, position_of, view_of

# Each grade with the least chance that the network's first instinct gives the solution.
_GRADES: dict[Grade, float] = {"easy": 0.6, "medium": 0.15, "hard": 0.0}


def _listed(moves: list[int]) -> IntList:
    listed = IntList()
    for move in moves:
        listed.add(move)
    return listed


def _instinct(game: Game, solution: str) -> float:
    belief = belief_of_mover(game)
    evaluator = toolkit_for(game.name).evaluator(belief.known, None)
    tree = Tree(belief, _listed(game.legal_numbers()), evaluator, Rng(1))
    with one_thread():
        search(tree, 0, math.inf)
    return tree.prior[tree.child_for(game.move_number(solution))]


def only_solution(game: Game) -> str | None:
    """The one move that wins in two turns, if no move wins in one and every proof was complete."""
    proves, state = toolkit_for(game.name).proves_win, belief_of_mover(game).known
    found: list[int] = []
    for move in game.legal_numbers():
        verdict = proves(state, move, PROOF_TURNS)
        if verdict is None or (verdict and (found or proves(state, move, 1) is not False)):
            return None
        found += [move] if verdict else []
    return game.move_text(found[0]) if found else None


def mine(task: tuple[str, int]) -> Puzzle | None:
    """Plays the seed's game of self-play, and returns its first puzzle."""
    name, seed = task
    game, player = regalia.new(name, seed=seed), regalia.bot("master", seed, nodes=16)
    while not game.is_over:
        if game.to_move != game.last_mover and (solution := only_solution(game)):
            instinct = _instinct(game, solution)
            grade = next(grade for grade, least in _GRADES.items() if instinct >= least)
            return {"id": seed, "grade": grade, "solution": solution, "position": position_of(game)}
        game.play(player.choose(game))
    return None


def attempt(puzzle: Puzzle, moves: list[str]) -> PuzzleProgress:
    """Plays the solver's moves against a bot's defence, which is the same on every try."""
    game = regalia.from_position(puzzle["position"], seed=puzzle["id"])
    seat, turns = game.to_move, 2
    status: Literal["playing", "solved", "failed"] = "playing"
    proves = toolkit_for(game.name).proves_win
    for move in moves:
        before = game.copy()
        game.play(move)
        # A proof that runs out of room gives the solver the benefit of the doubt.
        if proves(belief_of_mover(before).known, game.move_number(move), turns) is False:
            status = "failed"
            break
        while game.to_move not in (seat, None):
            turns = 1
            game.play(regalia.bot("expert", puzzle["id"]).choose(game))
    if status == "playing" and game.is_over:
        status = "solved" if game.winners == [seat] else "failed"
    return {
        "status": status,
        "view": view_of(game, seat),
        "aids": aids_of(game, seat, status == "playing"),
        "events": events_of(game, seat),
        "legal_moves": game.legal_moves() if status == "playing" else [],
        "solution": puzzle["solution"],
    }
