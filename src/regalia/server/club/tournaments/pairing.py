"""Who plays whom in the next round, and in which seats. Nothing here is left to chance."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import combinations
from math import ceil

from regalia.server.club.tournaments.standings import standings
from regalia.server.schemas.tournaments import StoredTournament

# A table's players in playing order. One alone has a bye.
Group = list[str]

# A repeat costs more than any difference in points, and that more than the seats.
_REPEAT = 10**9
_POINTS = 10**5
_SEATS = 10**3
# The matching's time grows with the cube of its size, and far ranks never meet anyway.
_NEAREST = 64
_RESTARTS = 20


class History:
    def __init__(self, tournament: StoredTournament) -> None:
        self._met: Counter[tuple[str, str]] = Counter()
        self.byes: Counter[str] = Counter()
        self.seats: dict[str, list[int]] = defaultdict(list)
        # Each first seat adds 1 and each last one takes 1 away.
        self.head_start: dict[str, float] = defaultdict(float)
        for pairing in tournament.pairings:
            players = pairing["players"]
            self.byes.update(players if len(players) == 1 else [])
            self._met.update(combinations(sorted(players), 2))
            places = pairing["places"] or []
            played = [own for own, place in zip(players, places, strict=False) if place]
            for seat, player in enumerate(played if len(played) > 1 else []):
                self.seats[player].append(seat)
                self.head_start[player] += _head_start(seat, len(played))

    def met(self, one: str, other: str) -> int:
        return self._met[min(one, other), max(one, other)]


def _head_start(seat: int, size: int) -> float:
    return 1 - 2 * seat / (size - 1)


def expected_rounds(tournament: StoredTournament) -> int:
    terms, count = tournament.terms, len(tournament.entrants)
    least = (count + count % 2 - 1) if terms["table_size"] == 2 else _rounds_to_meet_all(tournament)
    is_on = tournament.status in ("open", "running")
    return max(tournament.round, (terms["rounds"] or least) if is_on else 0)


def _rounds_to_meet_all(tournament: StoredTournament) -> int:
    return ceil((len(tournament.entrants) - 1) / (tournament.terms["table_size"] - 1))


def next_round(tournament: StoredTournament) -> list[Group]:
    """Empty once the tournament is over."""
    terms, history = tournament.terms, History(tournament)
    playing = [own.id for own in tournament.entrants if own.status == "playing"]
    if len(playing) < 2 or tournament.round == terms["rounds"]:
        return []
    if terms["system"] == "swiss":
        points = {row["id"]: row["points"] for row in standings(tournament)}
        ranked = sorted(playing, key=lambda player: -points[player])
        if terms["table_size"] == 2:
            groups = _swiss_pairs(ranked, points, history)
        else:
            groups = _swiss_tables(ranked, points, history, terms["table_size"])
    elif terms["table_size"] == 2:
        return _round_robin_pairs(tournament, playing, history)
    else:
        groups = _round_robin_tables(playing, history, terms["table_size"])
    return [_seated(group, history, tournament.round + at) for at, group in enumerate(groups)]


def _cheapest_matching(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """As many pairs as there can be, at the least cost."""
    import networkx

    graph = networkx.Graph()
    most = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, most - cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in found)


def _swiss_pairs(ranked: list[str], points: dict[str, float], history: History) -> list[Group]:
    level = Counter(points[player] for player in ranked)

    def cost(high: int, low: int) -> int:
        one, other = ranked[high], ranked[low]
        gap = round(2 * (points[one] - points[other]))
        # Two who are both due the same seat cannot both have it.
        clash = max(0, history.head_start[one] * history.head_start[other])
        # Among equals, the upper half meets the lower half.
        spread = abs(low - high - level[points[one]] // 2) if gap == 0 else low - high
        repeats = history.met(one, other)
        return _REPEAT * repeats**2 + _POINTS * gap**2 + round(_SEATS * clash) + spread

    count = len(ranked)
    reach = max(_NEAREST, max(level.values()) // 2 + 1)
    pairs = (pair for pair in combinations(range(count), 2) if pair[1] - pair[0] <= reach)
    costs = {pair: cost(*pair) for pair in pairs}
    if count % 2:
        # The bye is one more rival. It goes to the lowest who has had the fewest.
        for at, player in enumerate(ranked):
            above = round(2 * (points[player] - points[ranked[-1]]))
            again = 2 * _REPEAT * history.byes[player]
            costs[at, count] = again + 2 * _POINTS * above**2 + 3 * (count - at)
    groups = [[ranked[at] for at in pair if at < count] for pair in _cheapest_matching(costs)]
    return sorted(groups, key=len, reverse=True)


def _round_robin_pairs(
    tournament: StoredTournament, playing: list[str], history: History
) -> list[Group]:
    """By the circle method for those who began, and for latecomers wherever there is room.

    Whoever has left is still paired, so that all their rivals get the same point.
    """
    players = [own.id for own in tournament.entrants]
    began = sum(own.first_round == 1 for own in tournament.entrants)
    circle = began + began % 2 - 1

    def is_on_schedule(one: int, other: int) -> bool:
        # The player outside the circle meets whoever the sum would pair with themselves.
        total = 2 * one if other == circle else one + other
        return other < began and (total - tournament.round) % circle == 0

    costs = {
        (one, other): 0 if is_on_schedule(one, other) else 1
        for one, other in combinations(range(len(players)), 2)
        if not history.met(players[one], players[other])
    }
    if not any(players[one] in playing or players[other] in playing for one, other in costs):
        return []
    # By this rule everyone starts half of their games.
    pairs = [pair if sum(pair) % 2 else pair[::-1] for pair in _cheapest_matching(costs)]
    groups = [[players[at] for at in pair] for pair in pairs]
    paired = {player for group in groups for player in group}
    return groups + [[player] for player in playing if player not in paired]


def _split(players: list[str], size: int) -> list[Group]:
    """As few tables as will do, as even as can be, so that nobody sits out."""
    tables = ceil(len(players) / size)
    ends = [-(-len(players) * at // tables) for at in range(tables + 1)]
    return [players[ends[at] : ends[at + 1]] for at in range(tables)]


def _improved(groups: list[Group], cost: Callable[[str, str], int]) -> list[Group]:
    """Swaps players between tables for as long as that lowers the cost of who meets whom."""

    def beside(player: str, group: Group, seat: int) -> int:
        return sum(cost(player, other) for at, other in enumerate(group) if at != seat)

    is_better = True
    while is_better:
        is_better = False
        for one, other in combinations(groups, 2):
            for i in range(len(one)):
                for j in range(len(other)):
                    now = beside(one[i], one, i) + beside(other[j], other, j)
                    if beside(other[j], one, i) + beside(one[i], other, j) < now:
                        one[i], other[j], is_better = other[j], one[i], True
    return groups


def _best_tables(players: list[str], size: int, cost: Callable[[str, str], int]) -> list[Group]:
    """Swaps can get stuck short of the best, so small fields are tried from several starts."""
    costs = {(one, other): cost(one, other) for one in players for other in players}
    shuffler = random.Random(0)
    restarts = min(_RESTARTS * 10, _RESTARTS * 32**2 // len(players) ** 2)
    starts = [players, *(shuffler.sample(players, len(players)) for _ in range(restarts))]
    return min(
        (_improved(_split(order, size), lambda *pair: costs[pair]) for order in starts),
        key=lambda groups: sum(costs[pair] for own in groups for pair in combinations(own, 2)),
    )


def _swiss_tables(
    ranked: list[str], points: dict[str, float], history: History, size: int
) -> list[Group]:
    def cost(one: str, other: str) -> int:
        gap = points[one] - points[other]
        return _REPEAT * history.met(one, other) ** 2 + round(_POINTS * gap**2)

    groups = _best_tables(ranked, size, cost)
    return sorted(groups, key=lambda group: min(map(ranked.index, group)))


def _round_robin_tables(playing: list[str], history: History, size: int) -> list[Group]:
    """Everyone plays in every round, until each two have shared a table."""
    strangers = [pair for pair in combinations(playing, 2) if not history.met(*pair)]
    if not strangers:
        return []
    to_meet = Counter(player for pair in strangers for player in pair)

    def cost(one: str, other: str) -> int:
        # Those with the most still to meet decide how many rounds it takes.
        return history.met(one, other) or -_SEATS * (to_meet[one] + to_meet[other])

    return _best_tables(playing, size, cost)


def _seated(group: Group, history: History, turn: int) -> Group:
    """Gives each the seat that they have had least, and evens out early and late ones."""
    if len(group) == 1:
        return group

    def cost(player: str, seat: int) -> float:
        had = history.seats[player]
        lead = history.head_start[player] + _head_start(seat, len(group))
        return lead**2 + had.count(seat) + 0.1 * (had[-1:] == [seat])

    # Where nothing decides, the better placed do not always start.
    order = group[turn % len(group) :] + group[: turn % len(group)]
    is_better = True
    while is_better:
        is_better = False
        for i, j in combinations(range(len(order)), 2):
            if cost(order[i], j) + cost(order[j], i) < cost(order[i], i) + cost(order[j], j) - 1e-9:
                order[i], order[j], is_better = order[j], order[i], True
    return order
