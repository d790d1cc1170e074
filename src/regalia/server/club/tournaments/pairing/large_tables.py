"""Rounds at tables of three or more. Those who still play are numbered by their seeds."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, count, islice
from math import ceil

from regalia.server.club.tournaments.pairing import designs, matching
from regalia.server.club.tournaments.pairing.designs import Round
from regalia.server.club.tournaments.pairing.history import Group, History
from regalia.server.club.tournaments.pairing.matching import Pair
from regalia.server.club.tournaments.pairing.seats import seated

_RESTARTS = 20
_CANDIDATES = 3
# Planning ahead is too slow for more players, who also seldom need it.
_MOST_TO_PLAN = 48


def _meetings(rounds: Iterable[Round]) -> list[Pair]:
    return [
        pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)
    ]


def _rounds_so_far(history: History) -> list[Round]:
    numbers = {player: number for number, player in enumerate(history.playing)}
    return [
        frozenset(frozenset(numbers[one] for one in group if one in numbers) for group in groups)
        for groups in history.rounds
    ]


def _strangers_of_each(players: int, met: frozenset[Pair]) -> list[int]:
    known = Counter(player for pair in met for player in pair)
    return [players - 1 - known[player] for player in range(players)]


def _least_to_meet_all(players: int, size: int, met: frozenset[Pair]) -> int:
    strangers = _strangers_of_each(players, met)
    for_one = ceil(max(strangers) / (designs.table_sizes(players, size)[0] - 1))
    return max(for_one, ceil(sum(strangers) / 2 / designs.meetings_a_round(players, size)))


def _most_without_repeats(players: int, size: int, met: frozenset[Pair]) -> int:
    strangers, sizes = _strangers_of_each(players, met), designs.table_sizes(players, size)
    for_one = min(strangers) // (sizes[-1] - 1)
    most = min(for_one, sum(strangers) // 2 // designs.meetings_a_round(players, size))
    # With fewer tables than seats at a table, a second round must repeat a meeting.
    return min(most, 1) if len(sizes) < sizes[0] else most


def _plans_followed(
    history: History, size: int, plan_after: Callable[[list[Round]], tuple[Round, ...]]
) -> Iterator[list[Round]]:
    """What is left of each plan that has been followed since it was made, the oldest first.

    No plan is stored: the same search finds it again. A fresh search might miss its remainder.
    """
    played, sizes = _rounds_so_far(history), designs.table_sizes(len(history.playing), size)
    for start in range(len(played) + 1):
        since = played[start:]
        if all(sorted(map(len, tables), reverse=True) == sizes for tables in since):
            plan = plan_after(played[:start])
            if set(since) <= set(plan):
                yield [tables for tables in plan if tables not in since]


def _groups(history: History, tables: Round, ranked: list[int]) -> list[Group]:
    """Lists the round's tables in the order of their best players, each in playing order."""
    in_order = sorted(sorted(map(ranked.index, table)) for table in tables)
    groups = [[history.playing[ranked[at]] for at in table] for table in in_order]
    return [seated(group, history, len(history.rounds) + at) for at, group in enumerate(groups)]


def _unmet_by_the_last(history: History) -> list[str]:
    """The rivals whom the last remaining player has not met, and so beats by default."""
    return [
        rival
        for player in history.playing
        for rival in history.entrants
        if rival != player and not history.times_paired(player, rival)
    ]


def least_rounds(history: History, size: int) -> int:
    if len(history.playing) < 2:
        return ceil(len(_unmet_by_the_last(history)) / (size - 1))
    met = frozenset(_meetings(_rounds_so_far(history)))
    return _least_to_meet_all(len(history.playing), size, met)


def round_robin(history: History, size: int) -> list[Group]:
    """The next round of a round-robin.

    Everyone plays in every round, until each two have shared a table.
    """
    players = len(history.playing)
    if players < 2:
        return [history.playing + _unmet_by_the_last(history)[: size - 1]]

    def shortest_plan(played: list[Round]) -> tuple[Round, ...]:
        met = frozenset(_meetings(played))
        lengths = count(_least_to_meet_all(players, size, met))
        return next(filter(None, (designs.plan(players, size, met, rounds) for rounds in lengths)))

    tables = next(_plans_followed(history, size, shortest_plan))[0]
    return _groups(history, tables, list(range(players)))


def _improved(tables: list[list[int]], costs: list[list[int]]) -> Round:
    """Swaps players between tables for as long as that lowers the cost of who meets whom."""

    def beside(player: int, table: list[int], seat: int) -> int:
        return sum(costs[player][other] for at, other in enumerate(table) if at != seat)

    is_better = True
    while is_better:
        is_better = False
        for one, other in combinations(tables, 2):
            for i in range(len(one)):
                for j in range(len(other)):
                    now = beside(one[i], one, i) + beside(other[j], other, j)
                    if beside(other[j], one, i) + beside(one[i], other, j) < now:
                        one[i], other[j], is_better = other[j], one[i], True
    return frozenset(map(frozenset, tables))


def _good_rounds(ranked: list[int], size: int, costs: list[list[int]]) -> Iterator[Round]:
    """Swaps can get stuck short of the best, so small fields are tried from several starts."""
    shuffler, players = random.Random(0), len(ranked)
    restarts = min(_RESTARTS * 3, _RESTARTS * 32**2 // players**2)
    for order in [ranked, *(shuffler.sample(ranked, players) for _ in range(restarts))]:
        unseated = iter(order)
        sizes = designs.table_sizes(players, size)
        yield _improved([list(islice(unseated, seats)) for seats in sizes], costs)


def _safe_rounds(history: History, size: int, left: int, candidates: list[Round]) -> list[Round]:
    """The rounds after which the most further rounds can follow with no repeat, if any."""
    players, total = len(history.playing), len(history.rounds) + left

    def longest_plan(played: list[Round]) -> tuple[Round, ...]:
        met = frozenset(_meetings(played))
        most = min(total - len(played), _most_without_repeats(players, size, met))
        plans = (designs.plan(players, size, met, rounds) for rounds in range(most, 0, -1))
        return next(filter(None, plans), ())

    planned = max(_plans_followed(history, size, longest_plan), key=len)
    met = frozenset(_meetings(_rounds_so_far(history)))
    for tables in candidates:
        later, new = len(planned) - 1, _meetings([tables])
        fits = met.isdisjoint(new) and later <= _most_without_repeats(players, size, met.union(new))
        if fits and (later < 1 or designs.plan(players, size, met.union(new), later)):
            return [tables]
    return planned


def swiss(history: History, points: dict[str, float], size: int, left: int) -> list[Group]:
    """The next Swiss round.

    It first avoids repeats, in this round and the later ones, and then keeps scores close.
    """
    players = history.playing
    ranked = sorted(range(len(players)), key=lambda number: -points[players[number]])

    def meeting_cost(one: str, other: str) -> int:
        gap = points[one] - points[other]
        return matching.in_order(history.times_paired(one, other) ** 2, round(36 * gap**2))

    costs = [[meeting_cost(one, other) for other in players] for one in players]

    def cost(tables: Round) -> int:
        return sum(costs[one][other] for one, other in _meetings([tables]))

    found = sorted(dict.fromkeys(_good_rounds(ranked, size, costs)), key=cost)
    if len(players) <= _MOST_TO_PLAN:
        found = _safe_rounds(history, size, left, found[:_CANDIDATES]) or found
    return _groups(history, min(found, key=cost), ranked)
