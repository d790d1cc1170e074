"""The results of a round robin or a rating on disk, a line a game, from which it resumes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from regalia.arena.entrant import Entrant
from regalia.arena.match import Fixture, Outcome
from regalia.arena.sources import Sources, sources_of
from regalia.core.errors import BadOption
from regalia.parallel.folders import claimed, write_whole

RESULTS = "results.jsonl"
# A game's seed and number, and its bots' labels and checksums.
_Key = tuple[int, int, tuple[str, ...], tuple[str, ...]]


class Journal:
    """The stored results of a round robin or a rating.

    A result counts only while its bots' files are unchanged, but none is ever deleted.
    """

    def __init__(self, path: Path, terms: dict[str, Any], sources: dict[str, Sources]) -> None:
        self.terms = terms
        self._path = path
        self._sources = sources
        self._outcomes: dict[_Key, Outcome] = {}
        if path.exists():
            self._load()

    def _load(self) -> None:
        text, written = self._path.read_bytes(), self._path.stat().st_mtime_ns
        lines, kept = text.split(b"\n"), []
        for number, line in enumerate(lines, 1):
            if entry := self._take(line, written):
                kept.append(_line(entry))
            # A kill may have cut the last line short. That game is played again.
            elif line.strip() and number < len(lines):
                message = f"line {number} of {self._path} is not a game's result"
                raise BadOption("bad-value", message, field="folder")
        if (whole := b"".join(kept)) != text:
            write_whole(self._path, whole)

    def _take(self, line: bytes, written: int) -> dict[str, Any] | None:
        """The line's entry as it is to be kept, or None if it is not a result."""
        try:
            entry = dict(json.loads(line))
            bots, number = tuple(entry["bots"]), entry["number"]
            shares, scores = list(map(float, entry["shares"])), list(map(int, entry["scores"]))
            outcome = Outcome(number, shares, scores, list(entry["forfeits"]), None)
            is_whole = len(bots) == len(shares) == len(scores) == len(outcome.forfeits)
            if not is_whole or not all(0 <= share <= 1 for share in shares):
                return None
            if "checksums" not in entry:
                self._add_checksums(entry, written)
            self._outcomes[entry["seed"], number, bots, tuple(entry.get("checksums", ()))] = outcome
        except (ValueError, KeyError, TypeError, OverflowError):
            return None
        return entry

    def _add_checksums(self, entry: dict[str, Any], written: int) -> None:
        """Adds checksums to a result from version 0.1.0, which wrote none, if no bot's file is
        newer than the result.
        """
        moment = entry.pop("played_before", written)
        sources = [self._sources.get(label) for label in entry["bots"]]
        if all(source and source.were_the_same_at(moment) for source in sources):
            entry["checksums"] = self._checksums(entry["bots"])
        else:
            entry["played_before"] = moment

    def _checksums(self, labels: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self._sources[label].checksum[:16] for label in labels)

    def _key(self, fixture: Fixture) -> _Key:
        return fixture.match.seed, fixture.number, fixture.labels, self._checksums(fixture.labels)

    def find(self, fixture: Fixture) -> Outcome | None:
        return self._outcomes.get(self._key(fixture))

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        for label in fixture.labels:
            self._sources[label].check_unchanged()
        entry = dict(zip(("seed", "number", "bots", "checksums"), self._key(fixture), strict=True))
        result = {"shares": outcome.shares, "scores": outcome.scores, "forfeits": outcome.forfeits}
        with self._path.open("ab") as file:
            file.write(_line(entry | result))


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"


@contextmanager
def open_journal(folder: Path, terms: dict[str, Any], entrants: list[Entrant]) -> Iterator[Journal]:
    sources = {entrant.label: sources_of(entrant, terms["game"]) for entrant in entrants}
    with claimed(folder / "round-robin.json", terms, RESULTS) as kept:
        yield Journal(folder / RESULTS, kept, sources)
