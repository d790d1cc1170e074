"""The text of a record, as docs/formats.md describes it. It does not play the moves."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from regalia.core.errors import BadRecord, RegaliaError, quoted
from regalia.core.text import (
    MAX_RECORD_SIZE,
    key_name,
    mended,
    plain,
    read_document,
    read_json,
    words,
)

FORMAT = 1
MAX_NAME_LENGTH = 100

_COLON = re.compile("[:：]")
_POSITION_KEY = re.compile(r"position\s*:", re.IGNORECASE)
_SIMPLE_KEYS = ("game", "rules", "players", "position")
_ENDING_KEYS = ("scores", "winners", "places", "ending", "stopped")


class Line(NamedTuple):
    number: int
    text: str
    # The seat that a move's line names, if it names one.
    seat: int | None = None


@dataclass
class Record:
    """A record's lines, sorted by kind."""

    facts: dict[str, Line] = field(default_factory=dict)
    options: dict[str, Line] = field(default_factory=dict)
    names: dict[int, Line] = field(default_factory=dict)
    forfeits: dict[int, Line] = field(default_factory=dict)
    moves: list[Line] = field(default_factory=list)


@contextmanager
def blaming(line: Line | None, game: str | None = None) -> Iterator[None]:
    """Adds the line's number, and the game's name, to an error that is raised within."""
    try:
        yield
    except RegaliaError as error:
        if line is not None:
            error.at_line(line.number)
        if game is not None:
            error.details["game"] = game
        raise


def write_record(
    facts: dict[str, Any],
    options: dict[str, Any],
    names: list[str | None],
    moves: list[tuple[int, str]],
    ending: dict[str, str],
) -> str:
    """A record's text. `moves` holds pairs of seat and move, and chance's seat is negative."""
    lines = [f"regalia record {FORMAT}"]
    lines += [f"{key}: {_write_value(value)}" for key, value in facts.items()]
    lines += [f"option {key}: {_write_value(value)}".rstrip() for key, value in options.items()]
    lines += [f"name {seat}: {_write_text(name)}" for seat, name in enumerate(names) if name]
    lines.append("")
    lines += [f"   {text}" if seat < 0 else f"{seat}: {text}" for seat, text in moves]
    if ending:
        lines += ["", *(f"{key}: {_write_text(value)}" for key, value in ending.items())]
    return "\n".join(lines) + "\n"


def _write_value(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    return value if isinstance(value, str) else json.dumps(value)


def _write_text(text: str) -> str:
    """Writes free text, in quotes only if it would not otherwise read back the same."""
    visible = text.replace("\u200c", "").isprintable()
    if visible and text == text.strip() and not text.startswith('"'):
        return text
    return json.dumps(text)


def read_text(line: Line) -> str:
    """Reads a line's free text, quoted or not: a name, or the reason why a game stopped."""
    text = line.text.strip().strip("\u200e\u200f\ufeff").strip()
    try:
        text = json.loads(text) if text.startswith('"') else text
    except ValueError:
        return check_text(text)
    return check_text(text)


def check_text(text: object) -> str:
    if not isinstance(text, str) or len(text) > MAX_NAME_LENGTH:
        message = f"a name or reason is text of at most {MAX_NAME_LENGTH} characters"
        raise BadRecord("too-large", message, limit=MAX_NAME_LENGTH)
    return mended(text)


def read_position_line(line: Line) -> Any:
    try:
        return read_json(line.text, BadRecord)
    except RegaliaError as error:
        raise error.at_line(line.number + error.details.get("line", 1) - 1) from None


def read_record(source: object) -> Record:
    lines = _meaningful_lines(read_document(source, MAX_RECORD_SIZE, BadRecord))
    if not lines:
        raise BadRecord("bad-record", "the record is empty")
    _check_format(lines[0])
    record = Record()
    for line in lines[1:]:
        _file_line(record, line)
    return record


def _meaningful_lines(text: str) -> list[Line]:
    """The lines without blanks and comments. A position of several lines becomes one."""
    found: list[Line] = []
    position: list[str] = []
    depth = 0
    for number, raw in enumerate(text.split("\n"), 1):
        bare = plain(raw).strip()
        if position or _POSITION_KEY.match(bare):
            position.append(bare)
            depth += bare.count("{") - bare.count("}")
            if depth <= 0 and "}" in bare:
                found.append(Line(number - len(position) + 1, "\n".join(position)))
                position = []
        elif bare and not bare.startswith("#"):
            found.append(Line(number, raw))
    if position:
        start = number - len(position) + 1
        raise BadRecord("bad-record", "the position's { is never closed").at_line(start)
    return found


def _check_format(line: Line) -> None:
    match words(line.text[:200].partition("#")[0].replace(":", " ")):
        case ["regalia", "record", version] if version == str(FORMAT):
            return
        case ["regalia", "record", version]:
            message = f"format {quoted(version)} is unknown; a newer Regalia may read it"
            raise BadRecord("bad-record", message).at_line(line.number)
    message = (
        f"a record starts with the line 'regalia record {FORMAT}', then 'game: NAME', and then has"
        " one move or deal a line; notes of a game can be pasted into the pages' companion"
    )
    raise BadRecord("bad-record", message, why="no-record").at_line(line.number)


@lru_cache(maxsize=64)
def _heading_words(heading: str) -> tuple[str, ...]:
    """The heading's words.

    They are cached, since nearly every heading is one of a few seat numbers.
    """
    return tuple(words(heading))


def _file_line(record: Record, line: Line) -> None:
    head, *rest = _COLON.split(line.text, maxsplit=1)
    if not rest or "#" in head:
        record.moves.append(Line(line.number, head.partition("#")[0]))
        return
    heading, text = _heading_words(head[:200]), rest[0].partition("#")[0]
    if len(heading) == 1 and heading[0].isdecimal():
        record.moves.append(Line(line.number, text, int(heading[0])))
        return
    whole, uncommented = Line(line.number, rest[0]), Line(line.number, text)
    match heading:
        case ["name", seat] if seat.isdecimal():
            _put(record.names, int(seat), whole)
        case ["forfeit", seat] if seat.isdecimal():
            _put(record.forfeits, int(seat), uncommented)
        case ["option", *name] if name:
            _put(record.options, key_name(" ".join(name)), uncommented)
        case [key] if key in _SIMPLE_KEYS + _ENDING_KEYS:
            _put(record.facts, key, whole if key == "stopped" else uncommented)
        case _:
            message = f"{quoted(head.strip())} is neither a seat nor a heading of a record"
            raise BadRecord("bad-record", message).at_line(line.number)


def _put(lines: dict[Any, Line], key: object, line: Line) -> None:
    if key in lines:
        message = f"this was already given on line {lines[key].number}"
        raise BadRecord("given-twice", message, field=str(key)).at_line(line.number)
    lines[key] = line
