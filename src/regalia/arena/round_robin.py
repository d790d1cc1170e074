"""A round robin: every two bots meet, at tables that others fill if there are more seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Any

from typing_extensions import TypedDict

from regalia.arena.entrant import Entrant
from regalia.arena.match import Match, Outcome, play_game
from regalia.arena.ratings import fit_ratings
from regalia.arena.statistics import interval
from regalia.core.errors import BadOption, quoted
from regalia.core.seeds import seed_from

MAX_BOTS = 100


@dataclass(frozen=True)
class Fixture:
    """One game of one table's match."""

    match: Match
    number: int

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(entrant.label for entrant in self.match.entrants)


def play_fixture(fixture: Fixture) -> tuple[Fixture, Outcome]:
    return fixture, play_game(fixture.match, fixture.number)


@dataclass(frozen=True)
class RoundRobin:
    game: str
    entrants: list[Entrant]
    players: int
    options: dict[str, Any]
    # For each pair of bots.
    games: int
    seed: int
    # Only bots that are at most so many places apart in the list are paired.
    neighbours: int = MAX_BOTS
    keep_records: bool = False

    def __post_init__(self) -> None:
        labels = [entrant.label for entrant in self.entrants]
        if not self.players <= len(labels) <= MAX_BOTS:
            message = f"a round robin takes from {self.players} to {MAX_BOTS} bots"
            raise BadOption("bad-value", f"{message}, not {len(labels)}", field="bots")
        for label in labels:
            if labels.count(label) > 1:
                raise BadOption("given-twice", f"{quoted(label)} is given twice", field="bots")

    def pairs(self) -> list[tuple[int, int]]:
        places = range(len(self.entrants))
        return [(a, b) for a, b in combinations(places, 2) if b - a <= self.neighbours]

    def fixtures(self) -> Iterator[Fixture]:
        """Yields the games deal by deal, so that a round robin that is stopped early is still even.

        A table's games depend on its bots alone, so they still count once more bots are added.
        """
        pairs = self.pairs()
        for first in range(0, self.games, self.players):
            for pair in pairs:
                match = self._match(pair, first)
                for number in range(first, min(self.games, first + self.players)):
                    yield Fixture(match, number)

    def _match(self, pair: tuple[int, int], first: int) -> Match:
        seed = seed_from(self.seed, sorted(self.entrants[place].label for place in pair)) % 10**9

        def lot(place: int, purpose: str) -> int:
            return seed_from(seed, first, purpose, self.entrants[place].label)

        def claim(place: int) -> tuple[int, int]:
            distance = max(abs(place - member) for member in pair)
            return 0 if place in pair else max(distance, self.neighbours), lot(place, "table")

        table = sorted(range(len(self.entrants)), key=claim)[: self.players]
        seated = [self.entrants[place] for place in sorted(table, key=lambda at: lot(at, "seat"))]
        return Match(self.game, seated, self.options, self.games, seed, self.keep_records)


class Standing(TypedDict):
    bot: str
    games: int
    wins: float
    share: float
    rating: int
    rating_interval: list[int]
    mean_score: float
    forfeits: int
    forfeit_reasons: list[str]


class Meeting(TypedDict):
    """A cell of the cross-table."""

    games: int
    wins: float
    losses: float
    # Of what either of the two won; None if that is nothing.
    share: float | None
    interval: list[float] | None


class Tally:
    """Sums up the games as they end."""

    def __init__(self, labels: list[str]) -> None:
        self._places = {label: place for place, label in enumerate(labels)}
        self.games = 0
        self._wins: dict[tuple[int, ...], list[float]] = {}
        self._met = [[0] * len(labels) for _ in labels]
        self._won_against = [[0.0] * len(labels) for _ in labels]
        self._scores = [0] * len(labels)
        self._forfeits = [0] * len(labels)
        self._reasons: list[set[str]] = [set() for _ in labels]

    def add(self, labels: tuple[str, ...], outcome: Outcome) -> None:
        places = [self._places[label] for label in labels]
        table = tuple(sorted(places))
        wins = self._wins.setdefault(table, [0.0] * len(table))
        self.games += 1
        for index, place in enumerate(places):
            wins[table.index(place)] += outcome.shares[index]
            self._scores[place] += outcome.scores[index]
            for other in places:
                self._met[place][other] += 1
                self._won_against[place][other] += outcome.shares[index]
            if reason := outcome.forfeits[index]:
                self._forfeits[place] += 1
                self._reasons[place].add(reason)

    def standings(self, anchor: str | None = None) -> list[Standing]:
        """The bots' rows, strongest first.

        A rating is in Elo above the anchor, or else above the average.
        """
        origin = None if anchor is None else self._places[anchor]
        ratings = fit_ratings(len(self._places), self._wins, origin)
        rows: list[Standing] = []
        for label, place in sorted(self._places.items(), key=lambda item: -ratings[item[1]].elo):
            games, wins = self._met[place][place], self._won_against[place][place]
            rows.append(
                {
                    "bot": label,
                    "games": games,
                    "wins": round(wins, 6),
                    "share": round(wins / max(1, games), 6),
                    "rating": round(ratings[place].elo),
                    "rating_interval": [round(ratings[place].low), round(ratings[place].high)],
                    "mean_score": self._scores[place] / max(1, games),
                    "forfeits": self._forfeits[place],
                    "forfeit_reasons": sorted(self._reasons[place])[:5],
                }
            )
        return rows

    def cross_table(self) -> dict[str, dict[str, Meeting]]:
        """The results of each pair that has met, by bot and then by rival."""
        table: dict[str, dict[str, Meeting]] = {label: {} for label in self._places}
        for (label, place), (rival, other) in permutations(self._places.items(), 2):
            wins, losses = self._won_against[place][other], self._won_against[other][place]
            either = wins + losses
            if self._met[place][other]:
                table[label][rival] = {
                    "games": self._met[place][other],
                    "wins": round(wins, 6),
                    "losses": round(losses, 6),
                    "share": round(wins / either, 6) if either else None,
                    "interval": [round(e, 6) for e in interval(wins, either)] if either else None,
                }
        return table
