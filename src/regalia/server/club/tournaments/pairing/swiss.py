"""A Swiss round at tables of two, by FIDE's basic rules for Swiss systems (Handbook, C.04.1)."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations

from regalia.server.club.tournaments.pairing import look_ahead, matching
from regalia.server.club.tournaments.pairing.history import Group, History
from regalia.server.club.tournaments.pairing.look_ahead import Outlook
from regalia.server.club.tournaments.pairing.matching import Costs, Pair
from regalia.server.club.tournaments.pairing.seats import SeatRecord

# The matching's time grows with the cube of its size, and far ranks never meet anyway.
_NEAREST = 64
# With this many players for each round, enough rivals are always left, and in the right seats.
_ROOMY = 4
_CANDIDATES = 120


class _Field:
    """The players, numbered by rank. If they are odd in number, the bye is one more rival."""

    def __init__(self, history: History, points: dict[str, float]) -> None:
        self.history = history
        self.ranked = sorted(history.playing, key=lambda player: -points[player])
        self.bye = len(self.ranked)
        self.size = self.bye + self.bye % 2
        self.half_points = [round(2 * points[player]) for player in self.ranked]
        self.score_groups = Counter(self.half_points)
        self.seats = {at: SeatRecord.of(history, player) for at, player in enumerate(self.ranked)}

    def repeats(self, high: int, low: int) -> int:
        """How often the two have played, or against the bye how many free points `high` has had.

        So a second bye or win by default is as bad as a second game against one rival.
        """
        if low == self.bye:
            return self.history.free_points[self.ranked[high]]
        return self.history.times_played(self.ranked[high], self.ranked[low])

    def drawback(self, high: int, low: int) -> int:
        """What is allowed but avoided: a bye after a missed round, or a forfeited game again."""
        if low == self.bye:
            return self.history.rounds_missed(self.ranked[high])
        return self.history.times_paired(self.ranked[high], self.ranked[low])

    def cost(self, high: int, low: int) -> int:
        repeats, drawback = self.repeats(high, low), self.drawback(high, low)
        if low == self.bye:
            above = self.half_points[high] - self.half_points[-1]
            return matching.in_order(
                2 * repeats**2, 0, drawback, 0, 2 * above**2, 0, 3 * (low - high)
            )
        one, other = self.seats[high], self.seats[low]
        breaks_seats = one.required is not None and one.required == other.required
        gap = self.half_points[high] - self.half_points[low]
        # Of two who are due the same seat, the one with the weaker claim goes without.
        unmet = min(abs(one.claim), abs(other.claim)) if one.claim * other.claim > 0 else 0
        # Among equals, the upper half meets the lower half.
        half = 0 if gap else self.score_groups[self.half_points[high]] // 2
        spread = abs(low - high - half)
        return matching.in_order(repeats**2, breaks_seats, 0, drawback, gap**2, unmet, spread)

    def costs(self) -> Costs:
        reach = max(_NEAREST, max(self.score_groups.values()) // 2 + 1)
        return {
            (high, low): self.cost(high, low)
            for high, low in combinations(range(self.size), 2)
            if low - high <= reach or low == self.bye
        }

    def in_playing_order(self, pairs: list[Pair]) -> list[Pair]:
        """Orders each pair.

        A seat goes to the stronger claim, and between equal claims to the higher rank.
        """

        def ordered(table: int, high: int, low: int) -> Pair:
            if low == self.bye:
                return high, low
            claim = self.seats[high].claim
            lead = claim - self.seats[low].claim or claim or (-1) ** table
            return (high, low) if lead > 0 else (low, high)

        return [ordered(table, *pair) for table, pair in enumerate(sorted(pairs))]

    def seatings(self, pairs: list[Pair]) -> Iterator[list[Pair]]:
        """The usual playing order, and then each in which one tie of claims goes the other way."""
        yield (usual := self.in_playing_order(pairs))
        for table, (first, second) in enumerate(usual):
            if second != self.bye and self.seats[first].claim == self.seats[second].claim:
                yield [*usual[:table], (second, first), *usual[table + 1 :]]

    def outlooks(self, rounds_left: int) -> Iterator[Outlook]:
        """What to aim for, the most demanding first. Repeats come as late as they can."""
        everyone = list(combinations(range(self.size), 2))
        # With more rounds than rivals, all meet once before any meet again.
        fewest = min(self.repeats(*pair) for pair in everyone)
        allowed = [pair for pair in everyone if self.repeats(*pair) == fewest]
        best = [pair for pair in allowed if self.drawback(*pair) <= fewest]
        demands = [(best, self.seats)] * (best != allowed) + [(allowed, self.seats), (allowed, {})]
        for rounds in range(rounds_left, 0, -1):
            for games, seats in demands:
                yield Outlook.of(rounds, games, [0] * self.size, seats)


def _safe_round(field: _Field, costs: Costs, rounds_left: int) -> list[Pair] | None:
    for outlook in field.outlooks(rounds_left):
        allowed = {pair: costs[pair] for pair in costs if outlook.rivals[pair[0]] >> pair[1] & 1}
        candidates = chain.from_iterable(map(field.seatings, matching.cheapest_first(allowed)))
        if found := look_ahead.safe_round(outlook, candidates, _CANDIDATES):
            return found
    return None


def pairs(history: History, points: dict[str, float], rounds_left: int) -> list[Group]:
    field = _Field(history, points)
    costs = field.costs()
    is_tight = rounds_left > 1 and field.size < _ROOMY * (len(history.rounds) + rounds_left)
    found = _safe_round(field, costs, rounds_left) if is_tight else None
    found = found or field.in_playing_order(matching.cheapest(costs))
    tables = sorted(found, key=lambda pair: (field.bye in pair, min(pair)))
    return [[field.ranked[at] for at in pair if at != field.bye] for pair in tables]
