"""Duel's script and prover, as the bots ask for them."""

import math
from dataclasses import replace

from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.duel.bots.prover import Prover
from regalia.duel.bots.script import DuelScript
from regalia.duel.rules.state import Duel
from regalia.search.levels import PROOF_TURNS
from regalia.search.plain import PLAIN_TOOLKIT

PROOF_NODES = 300_000
_QUICK_PROOF_NODES = 10_000


def _winning_move(state: State, allowed: IntList, turns: int, deadline: float) -> int:
    assert isinstance(state, Duel)
    return Prover(state, PROOF_NODES, deadline).winning_move(allowed, turns)


def _proves_win(state: State, move: int, turns: int) -> bool | None:
    assert isinstance(state, Duel)
    prover = Prover(state, PROOF_NODES, math.inf)
    return prover.wins_by(move, turns) or (None if prover.gave_up else False)


def _sure_winner(state: State) -> int | None:
    assert isinstance(state, Duel)
    for turns in range(1, PROOF_TURNS + 1):
        for seat in range(state.players):
            if Prover(state, _QUICK_PROOF_NODES, math.inf).is_won_for(seat, turns):
                return seat
    return None


TOOLKIT = replace(
    PLAIN_TOOLKIT,
    script=lambda state: DuelScript(),
    evaluator=lambda state, path: DuelScript(),
    levels={name: level for name, level in PLAIN_TOOLKIT.levels.items() if name != "greedy"},
    first_look=1,
    winning_move=_winning_move,
    proves_win=_proves_win,
    sure_winner=_sure_winner,
)
