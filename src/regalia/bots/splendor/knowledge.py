"""Splendor's script, network and prover, as the bots ask for them."""

import math
from pathlib import Path

from regalia.bots.evaluator import Evaluator
from regalia.bots.knowledge import PROOF_TURNS, Knowledge, Level
from regalia.bots.network import SHIPPED, cached_network
from regalia.bots.splendor.heuristic import SplendorHeuristic
from regalia.bots.splendor.learned import LearnedJudge
from regalia.bots.splendor.model import DESIGN
from regalia.bots.splendor.proof import Prover
from regalia.bots.splendor.quantised import SplendorNetwork
from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.splendor.state import Splendor

_BATCH_SIZE = 128
PROOF_NODES = 3_000_000
_QUICK_PROOF_NODES = 20_000


def _evaluator(state: State, path: Path | None) -> Evaluator:
    path = path or SHIPPED / f"splendor-{state.players}.safetensors"
    network = cached_network(path, DESIGN, SplendorNetwork, state.players)
    judge = LearnedJudge(network, state.players, _BATCH_SIZE)
    judge.suit_long_search()
    return judge


def _winning_move(state: State, allowed: IntList, turns: int, deadline: float) -> int:
    assert isinstance(state, Splendor)
    return Prover(state, PROOF_NODES, deadline).winning_move(allowed, turns)


def _proves_win(state: State, move: int, turns: int) -> bool | None:
    assert isinstance(state, Splendor)
    prover = Prover(state, PROOF_NODES, math.inf)
    return prover.wins_by(move, turns) or (None if prover.gave_up else False)


def _sure_winner(state: State) -> int | None:
    assert isinstance(state, Splendor)
    for turns in range(1, PROOF_TURNS + 1):
        for seat in range(state.players):
            if Prover(state, _QUICK_PROOF_NODES, math.inf).is_won_for(seat, turns):
                return seat
    return None


KNOWLEDGE = Knowledge(
    script=SplendorHeuristic,
    evaluator=_evaluator,
    levels={
        "easy": Level(1, True, 0.3),
        "medium": Level(0, mixing=0.89),
        "hard": Level(0, mixing=0.55),
        "expert": Level(20),
    },
    winning_move=_winning_move,
    proves_win=_proves_win,
    sure_winner=_sure_winner,
)
