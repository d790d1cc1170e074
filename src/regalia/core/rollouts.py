"""Uniformly random games, and counts of move sequences."""

from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.signals import check_interrupt
from regalia.core.state import State


class Rollouts(NamedTuple):
    """`wins` is by seat, with a shared win split. `decisions` leaves out chance moves."""

    wins: list[float]
    decisions: int


def roll_out(start: State, games: i64, rng: Rng) -> Rollouts:
    state = start.clone()
    wins = vec[float]([0.0] * start.players)
    decisions: i64 = 0
    for game in range(games):
        state.copy_from(start)
        state.fill_unknowns(rng)
        decisions += state.play_out(rng)
        winners = state.winners()
        for seat in range(start.players):
            if bits.has(winners, seat):
                wins[seat] += 1.0 / float(bits.size(winners))
        if game & 1023 == 0:
            check_interrupt()
    return Rollouts([share for share in wins], decisions)  # noqa: C416


def perft(state: State, depth: i64) -> i64:
    """How many move sequences of that length there are. Each deal counts as a move."""
    moves = IntList()
    state.list_moves(moves)
    if depth <= 1:
        return moves.count
    child = state.clone()
    total: i64 = 0
    for index in range(moves.count):
        child.copy_from(state)
        child.apply_unchecked(moves.items[index])
        total += perft(child, depth - 1)
    return total
