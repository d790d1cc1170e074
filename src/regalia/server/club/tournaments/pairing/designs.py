"""Plans several rounds at larger tables at once, so that as many new pairs meet as can.

This is the social golfer problem, which has no general solution, so it is a tabu search.
Players are numbered from 0.
"""

from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray

from regalia.server.club.tournaments.pairing.matching import Pair

# The players of each table.
Round = frozenset[frozenset[int]]

_STEPS = 12_000
# For how many steps, at least and at most, a swap may not be undone.
_TABU = (4, 20)


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as will do, as even as can be, so that nobody sits out."""
    tables = ceil(players / size)
    return [len(range(table, players, tables)) for table in range(tables)]


def meetings_a_round(players: int, size: int) -> int:
    return sum(seats * (seats - 1) // 2 for seats in table_sizes(players, size))


def _grid(players: int, tables: int, rounds: int) -> NDArray[np.intp]:
    """Each player's table in each round. Players form a grid, whose row n moves n tables a round.

    With a prime number of tables, and no more rows than tables, this repeats no meeting.
    """
    row, column = np.divmod(np.arange(players), tables)
    plan = np.array([(column + number * row) % tables for number in range(rounds)])
    if rounds > tables and players == tables**2:
        plan[tables] = row
    return plan


@lru_cache(maxsize=512)
def plan(players: int, size: int, met: frozenset[Pair], rounds: int) -> tuple[Round, ...] | None:
    """Finds rounds in which no pair meets again, or every pair that has not met does. May fail."""
    tables, others = len(table_sizes(players, size)), ~np.eye(players, dtype=bool)
    before = np.eye(players, dtype=np.float32)
    for one, other in met:
        before[one, other] = before[other, one] = 1
    strangers = players * (players - 1) // 2 - len(met)
    may_stay_strangers = max(0, strangers - rounds * meetings_a_round(players, size))
    table_of = _grid(players, tables, rounds)
    together = ((table_of[:, :, None] == table_of[:, None, :]) & others).astype(np.float32)
    tabu_until = np.zeros(together.shape, dtype=np.int32)
    generator = np.random.default_rng(0)
    noise = generator.random((_STEPS + together.size,), dtype=np.float32) / 2
    for step in range(_STEPS):
        meetings = before + together.sum(axis=0)
        is_stranger = (meetings == 0).astype(np.float32)
        if is_stranger.sum() <= 2 * may_stay_strangers:
            return tuple(_as_round(seating, tables) for seating in table_of)
        # By round and two players: what the first gains and loses by taking the second's seat.
        gain = is_stranger @ together - (together * (meetings == 1)).sum(axis=2)[:, :, None]
        worth = gain + gain.transpose(0, 2, 1) + noise[step : step + gain.size].reshape(gain.shape)
        worth[(together > 0) | ~others | (tabu_until > step)] = -np.inf
        number, one, other = np.unravel_index(worth.argmax(), worth.shape)
        seating = table_of[number]
        seating[one], seating[other] = seating[other], seating[one]
        together[number] = (seating[:, None] == seating) & others
        until = step + generator.integers(*_TABU)
        tabu_until[number, one, other] = tabu_until[number, other, one] = until
    return None


def _as_round(seating: NDArray[np.intp], tables: int) -> Round:
    return frozenset(frozenset(np.flatnonzero(seating == at).tolist()) for at in range(tables))
