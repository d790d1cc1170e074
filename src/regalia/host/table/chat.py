"""Chat lines. A line refers to its writer by id, and a rematch adds to the chat before it."""

from collections.abc import Sequence
from typing import NamedTuple

from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import ChatMessage
from regalia.host.table.names import Names, name_of
from regalia.host.table.seat import Seat

# How many of the latest lines are shown.
SHOWN_LINES = 200


class Line(NamedTuple):
    number: int
    sitter: str | None
    # The seat's player, and the player whose device wrote the line.
    guest: str | None
    holder: str | None
    # The sender's key, which makes a retry safe.
    key: str | None
    # An erased line has no text. It keeps its number, which no later line may take.
    text: str
    at: int


def next_line(
    lines: Sequence[Line], seat: Seat, text: str, key: str | None, now: int, limits: Limits
) -> Line | None:
    """The line to add after `lines`, or None if an earlier request with this key has added it."""
    if key and any(line.key == key for line in lines):
        return None
    number = lines[-1].number + 1 if lines else 1
    if number > limits.log_entries:
        raise Refusal("table-log-full")
    return Line(number, seat.sitter, seat.guest, seat.holder, key, text, now)


def writers(lines: Sequence[Line]) -> set[str | None]:
    """The ids whose renaming or erasure would change how these lines show."""
    return {id for line in lines for id in (line.sitter, line.guest, line.holder)}


def shown(lines: Sequence[Line], sitters: Sequence[str | None], names: Names) -> list[ChatMessage]:
    """The chat lines as readers see them.

    `sitters` are those of the table where the lines are read, by seat.
    """
    seats = {sitter: seat for seat, sitter in enumerate(sitters) if sitter}
    return [
        {
            "number": line.number,
            "seat": seats.get(line.sitter or ""),
            "name": name_of(names, line.sitter, line.guest),
            "guest": line.guest or line.holder,
            "text": line.text,
            "at": line.at,
        }
        for line in lines
        if line.text
    ]


def news(told: list[ChatMessage], current: list[ChatMessage]) -> tuple[list[ChatMessage], bool]:
    """The messages to send, and whether they replace the chat because an earlier one changed."""
    last = told[-1]["number"] if told else 0
    added = [message for message in current if message["number"] > last]
    replaces = [*told, *added][-SHOWN_LINES:] != current
    return (current if replaces else added), replaces
