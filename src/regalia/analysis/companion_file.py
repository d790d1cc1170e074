"""The file of a game that a companion follows: a record whose moves are the entries."""

import re

from regalia.analysis.given import moves_of, open_start
from regalia.analysis.schemas import FollowedGame, StartAndMoves
from regalia.core.errors import BadOption, BadRecord
from regalia.core.fields import Field
from regalia.core.record import read_record
from regalia.core.text import MAX_RECORD_SIZE, plain, read_document, words

_SEAT = re.compile(
    r"^\s*#\|\s*followed\s+by\s+seat[\s:]+(\d{1,3})\s*$", re.IGNORECASE | re.MULTILINE
)


def head_of(text: str) -> str:
    """A record's lines before its first move."""
    moves = read_record(text).moves
    lines = read_document(text, MAX_RECORD_SIZE, BadRecord).split("\n")
    return "\n".join(lines[: moves[0].number - 1] if moves else lines)


def is_followed(text: str) -> bool:
    return bool(_SEAT.search(plain(text.lstrip()[:2000])))


def _entry(text: str) -> str:
    return " ".join(words(text))


def write_followed(record: StartAndMoves, seat: int, names: list[str | None] | None = None) -> str:
    """Writes the file of a followed game.

    The entries are not checked, so that a game can be saved while it is being mended.
    """
    start = open_start(record["start"])
    seat = Field(seat, "seat", BadOption).number(0, start.players - 1)
    entries = map(_entry, moves_of(record))
    return "\n".join(
        [start.record(names or None).rstrip(), "", f"#| followed by seat {seat}", *entries, ""]
    )


def read_followed(source: bytes) -> FollowedGame:
    text = read_document(source, MAX_RECORD_SIZE, BadRecord)
    head = head_of(text)
    marked = _SEAT.search(plain(head))
    if not marked or "position" in read_record(head).facts:
        why = "it starts from a position" if marked else "it has no line `#| followed by seat N`"
        message = f"this is not the file of a game that a companion followed: {why}"
        raise BadRecord("not-followed", message)
    start = open_start(head)
    followed: FollowedGame = {
        "start": {"game": start.name, "players": start.players, "options": start.options},
        "seat": Field(marked[1], "the seat", BadRecord).number(0, start.players - 1),
        "moves": [_entry(line.text) for line in read_record(text).moves],
    }
    return {**followed, "names": start.names} if any(start.names) else followed
