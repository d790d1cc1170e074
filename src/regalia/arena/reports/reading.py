"""Reads a saved report. It may be anyone's, so nothing that it names is loaded or run here."""

import json
import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from regalia.arena.entrant import check_name
from regalia.arena.match import MAX_GAMES
from regalia.arena.reports.schema import (
    MatchReport,
    RatingReport,
    Report,
    RoundRobinReport,
)
from regalia.core.errors import BadOption, quoted
from regalia.core.fields import Field
from regalia.core.text import decode, read_json

MAX_REPORT_SIZE = 10_000_000
_KINDS: dict[str, Any] = {
    "match": MatchReport,
    "round-robin": RoundRobinReport,
    "rating": RatingReport,
}
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def read_report(source: bytes) -> Report:
    data = read_json(_with_names_escaped(decode(source, MAX_REPORT_SIZE, BadOption)), BadOption)
    if not isinstance(data, dict) or "bots" not in data:
        raise _refusal("this is not what `regalia arena --json` or `regalia rate --json` prints")
    if "version" not in data:
        raise _refusal("these results name no version; those from before 0.2.0 lack their terms")
    kind = Field(data.get("kind"), "kind", BadOption).name(_KINDS)
    # A TypedDict takes its configuration from the type around it.
    adapter = TypeAdapter(list[_KINDS[kind]], config=ConfigDict(allow_inf_nan=False))  # type: ignore[valid-type]
    try:
        report: Report = adapter.validate_python([data])[0]
    except ValidationError as error:
        first = error.errors()[0]
        path = ".".join(map(str, first["loc"][1:]))
        raise _refusal(f"the results' field {quoted(path)} is wrong: {first['msg']}") from None
    for row in report["bots"]:
        if row["name"] != row["bot"]:
            check_name(row["name"])
    if problem := next(_contradictions(report), None):
        raise _refusal(f"the results contradict themselves: {problem}")
    return report


def _with_names_escaped(text: str) -> str:
    """`read_json` makes digits and marks plain, which must not happen to a name or a path."""

    def escaped(string: re.Match[str]) -> str:
        return _NOT_ASCII.sub(lambda letters: json.dumps(letters[0])[1:-1], string[0])

    return _STRING.sub(escaped, text)


def _contradictions(report: Report) -> Iterator[str]:
    rows, games, ranges = report["bots"], report["games"], report["played"]
    if games > MAX_GAMES:
        yield f"a file holds at most {MAX_GAMES:,} games"
    if any(first >= second for first, second in pairwise(chain(*ranges))):
        yield "the ranges of played are out of order"
    if sum(stop - start for start, stop in ranges) != games:
        yield f"played does not hold {games} games"
    if any(len(row["by_seat"]) != report["players"] for row in rows):
        yield "by_seat does not have one entry for each seat"
    if report["kind"] == "round-robin":
        labels = sorted(row["bot"] for row in rows)
        if not labels or not labels == sorted(report["order"]) == sorted(report["cross_table"]):
            yield "bots, order and cross_table do not name the same bots"
        if report["anchor"] not in (None, *labels):
            yield "the anchor is not one of the bots"
    else:
        bots = report["players"] if report["kind"] == "match" else 1
        if len(rows) != (bots if games else 0):
            yield f"there are {len(rows)} bots"


def _refusal(message: str) -> BadOption:
    return BadOption("bad-value", message, field="file")
