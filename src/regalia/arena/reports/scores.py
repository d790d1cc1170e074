"""Sums up each bot's games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from regalia.arena.entrant import Entrant
from regalia.arena.match import Fixture, Outcome
from regalia.arena.reports.schema import Row, Score
from regalia.arena.statistics import Deal, Deals, paired_interval, total_of

_MOST_REASONS = 5


class Appearance(NamedTuple):
    """One bot's part in one game."""

    fixture: Fixture
    outcome: Outcome
    # The bot's place among the match's entrants.
    place: int

    @property
    def share(self) -> float:
        return self.outcome.shares[self.place]

    @property
    def seat(self) -> int:
        return self.fixture.match.seat_of(self.place, self.fixture.number)


def by_deal(games: Iterable[tuple[Fixture, float, float]]) -> Deals:
    """Adds up the games of each deal. Each game comes with a bot's wins, and the wins at stake."""
    sums: dict[tuple[int, int], list[float]] = defaultdict(lambda: [0.0, 0.0])
    for fixture, wins, at_stake in games:
        deal = sums[fixture.deal]
        deal[0] += wins
        deal[1] += at_stake
    return Counter(Deal(wins, at_stake) for wins, at_stake in sums.values() if at_stake)


def deals_of(appearances: Iterable[Appearance]) -> Deals:
    return by_deal((seen.fixture, seen.share, 1) for seen in appearances)


def score(deals: Deals, games: int) -> Score:
    if not deals:
        return {"games": games, "wins": 0.0, "share": None, "interval": None}
    wins, at_stake = total_of(deals)
    return {
        "games": games,
        "wins": round(wins, 6),
        "share": round(wins / at_stake, 6),
        "interval": [round(end, 6) for end in paired_interval(deals)],
    }


def score_of(appearances: list[Appearance]) -> Score:
    return score(deals_of(appearances), len(appearances))


def row_of(
    entrant: Entrant,
    checksum: str | None,
    appearances: list[Appearance],
    players: int,
    rating: Iterable[float],
) -> Row:
    """`rating` gives the bot's Elo, and then the two ends of its interval."""
    elo, *ends = map(round, rating)
    points = sum(seen.outcome.scores[seen.place] for seen in appearances)
    reasons = [why for seen in appearances if (why := seen.outcome.forfeits[seen.place])]
    seats = ([seen for seen in appearances if seen.seat == seat] for seat in range(players))
    return {
        "bot": entrant.label,
        "name": entrant.shown_name,
        "checksum": checksum,
        **score_of(appearances),
        "rating": elo,
        "rating_interval": ends,
        "mean_score": points / max(1, len(appearances)),
        "forfeits": len(reasons),
        "forfeit_reasons": list(dict.fromkeys(reasons))[:_MOST_REASONS],
        "by_seat": [score_of(in_seat) for in_seat in seats],
    }
