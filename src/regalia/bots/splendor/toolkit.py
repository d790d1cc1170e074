"""Splendor's script, network and prover, as the bots ask for them."""

import math
from pathlib import Path

from regalia.bots.levels import PROOF_TURNS, Level
from regalia.bots.networks.files import cached_network
from regalia.bots.search.evaluator import Evaluator
from regalia.bots.splendor.evaluator import for_finishing, for_play
from regalia.bots.splendor.expansions import ExpansionScript
from regalia.bots.splendor.network import running
from regalia.bots.splendor.network.design import DESIGN
from regalia.bots.splendor.prover.search import Prover
from regalia.bots.splendor.script import SplendorScript
from regalia.bots.toolkit import Toolkit
from regalia.core.errors import BadOption
from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.splendor.state import Splendor

PROOF_NODES = 3_000_000
_QUICK_PROOF_NODES = 20_000
_LEVELS = {
    "easy": Level(1, True, 0.3),
    "medium": Level(0, temperature=0.89),
    "hard": Level(0, temperature=0.55),
    "expert": Level(20),
}
# These search with the script, which takes many simulations to match one look by a network.
_LEVELS_WITH_EXPANSIONS = {
    "easy": Level(1, True, 0.3),
    "medium": Level(30, True, 0.3),
    "hard": Level(300, True),
    "expert": Level(3000, True),
}


def _network(players: int, path: Path | None) -> running.SplendorNetwork:
    if path is None:
        return running.shipped(players)
    return cached_network(path, DESIGN, running.from_weights, players)


def _has_expansions(state: State) -> bool:
    assert isinstance(state, Splendor)
    return state.expansions != 0


def _script(state: State) -> Evaluator:
    return ExpansionScript() if _has_expansions(state) else SplendorScript()


def _evaluator(state: State, path: Path | None) -> Evaluator:
    if _has_expansions(state):
        if path is not None:
            raise BadOption("bad-value", "a network cannot play with expansions", field="network")
        return ExpansionScript()
    return for_play(_network(state.players, path), state.players)


def _finishing_evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Splendor)
    if state.expansions:
        return ExpansionScript()
    return for_finishing(_network(state.players, path), state)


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


TOOLKIT = Toolkit(
    script=_script,
    evaluator=_evaluator,
    levels=lambda state: _LEVELS_WITH_EXPANSIONS if _has_expansions(state) else _LEVELS,
    finishing_evaluator=_finishing_evaluator,
    winning_move=_winning_move,
    proves_win=_proves_win,
    sure_winner=_sure_winner,
)
