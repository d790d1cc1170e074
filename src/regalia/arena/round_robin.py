"""A round robin: every two bots meet, at tables that others fill if there are more seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from regalia.arena.entrant import Entrant
from regalia.arena.match import Fixture, Match
from regalia.core.errors import BadOption, quoted
from regalia.core.seeds import seed_from

MAX_BOTS = 100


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
        for texts in (labels, [entrant.shown_name for entrant in self.entrants]):
            for text in texts:
                if texts.count(text) > 1:
                    raise BadOption("given-twice", f"{quoted(text)} is given twice", field="bots")

    @property
    def total(self) -> int:
        return self.games * len(self.pairs())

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
