"""Puzzles: positions in which exactly one move wins by force within two turns."""

import json
import math
from functools import cache
from pathlib import Path

import regalia
from regalia.bots.knowledge import PROOF_TURNS, belief_of_mover, knowledge_of
from regalia.bots.network import one_thread
from regalia.bots.search import search
from regalia.bots.tree import Tree
from regalia.core.game import Game, aids_of
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.rules import Json

DATA = Path(__file__).parent / "data"
# Each grade with the least chance that the network's first instinct gives the solution.
_GRADES = (("easy", 0.6), ("medium", 0.15), ("hard", 0.0))


@cache
def shipped(game: str) -> list[Json]:
    file = DATA / f"{game}-puzzles.jsonl"
    return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []


def _listed(moves: list[int]) -> IntList:
    listed = IntList()
    for move in moves:
        listed.add(move)
    return listed


def _instinct(game: Game, solution: str) -> float:
    belief = belief_of_mover(game)
    evaluator = knowledge_of(game.name).evaluator(belief.known, None)
    tree = Tree(belief, _listed(game.legal_numbers()), evaluator, Rng(1))
    with one_thread():
        search(tree, 0, math.inf)
    return tree.prior[tree.child_for(game.move_number(solution))]


def only_solution(game: Game) -> str | None:
    """The one move that wins in two turns, if no move wins in one and every proof was complete."""
    proves, state = knowledge_of(game.name).proves_win, belief_of_mover(game).known
    found: list[int] = []
    for move in game.legal_numbers():
        verdict = proves(state, move, PROOF_TURNS)
        if verdict is None or (verdict and (found or proves(state, move, 1) is not False)):
            return None
        found += [move] if verdict else []
    return game.move_text(found[0]) if found else None


def mine(task: tuple[str, int]) -> Json | None:
    """Plays the seed's game of self-play, and returns its first puzzle."""
    name, seed = task
    game, player = regalia.new(name, seed=seed), regalia.bot("master", seed, nodes=16)
    while not game.is_over:
        if game.to_move != game.last_mover and (solution := only_solution(game)):
            instinct = _instinct(game, solution)
            grade = next(grade for grade, least in _GRADES if instinct >= least)
            return {"id": seed, "grade": grade, "solution": solution, "position": game.position()}
        game.play(player.choose(game))
    return None


def attempt(puzzle: Json, moves: list[str]) -> Json:
    """Plays the solver's moves against a bot's defence, which is the same on every try."""
    game = regalia.from_position(puzzle["position"], seed=puzzle["id"])
    seat, turns, status = game.to_move, 2, "playing"
    proves = knowledge_of(game.name).proves_win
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
        "view": game.view(seat),
        "aids": aids_of(game, seat, status == "playing"),
        "events": game.events(seat),
        "legal_moves": game.legal_moves() if status == "playing" else [],
        "solution": puzzle["solution"],
    }
