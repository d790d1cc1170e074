"""A round robin's results on disk, a line for each game, from which it resumes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from regalia.arena.match import Outcome
from regalia.arena.round_robin import Fixture
from regalia.core.errors import BadOption
from regalia.parallel.folders import claimed

RESULTS = "results.jsonl"


class Journal:
    def __init__(self, path: Path, terms: dict[str, Any]) -> None:
        self.terms = terms
        self._path = path
        self._outcomes: dict[tuple[int, int, tuple[str, ...]], Outcome] = {}
        text = path.read_bytes() if path.exists() else b""
        *lines, last = text.split(b"\n")
        for number, line in enumerate(lines, 1):
            if line.strip() and not self._take(line):
                message = f"line {number} of {path} is not a game's result"
                raise BadOption("bad-value", message, field="folder")
        if last:
            # A kill may have cut the last line short. That game is played again.
            with path.open("r+b") as file:
                file.seek(len(text) - len(last))
                file.write(last + b"\n") if self._take(last) else file.truncate()

    def _take(self, line: bytes) -> bool:
        try:
            entry = json.loads(line)
            bots, number = tuple(entry["bots"]), entry["number"]
            shares, scores = list(map(float, entry["shares"])), list(map(int, entry["scores"]))
            outcome = Outcome(number, shares, scores, list(entry["forfeits"]), None)
            self._outcomes[entry["seed"], number, bots] = outcome
        except (ValueError, KeyError, TypeError, OverflowError):
            return False
        is_whole = len(bots) == len(shares) == len(scores) == len(outcome.forfeits)
        return is_whole and all(0 <= share <= 1 for share in shares)

    def find(self, fixture: Fixture) -> Outcome | None:
        return self._outcomes.get((fixture.match.seed, fixture.number, fixture.labels))

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        entry = {"seed": fixture.match.seed, "number": fixture.number, "bots": fixture.labels}
        result = {"shares": outcome.shares, "scores": outcome.scores, "forfeits": outcome.forfeits}
        with self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(entry | result) + "\n")


@contextmanager
def open_journal(folder: Path, terms: dict[str, Any]) -> Iterator[Journal]:
    with claimed(folder / "round-robin.json", terms, RESULTS) as kept:
        yield Journal(folder / RESULTS, kept)
