"""Applies a command's steps to a table, with all that follows from them."""

from collections.abc import Callable

from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.table import playing, verdict, waiting
from regalia.host.table.entries import (
    Close,
    ClubStep,
    Concede,
    Desert,
    Entry,
    Move,
    Rematch,
    Resign,
    Start,
    Step,
    Substitute,
    Timeout,
)
from regalia.host.table.table import Table

# A command checks a request against the table, and returns its steps without applying them.
Command = Callable[[Table], list[Step]]

# A full log still takes these, so that its game can be finished.
_ALWAYS_TAKEN = (
    Start | Move | Timeout | Resign | Substitute | Concede | Desert | Rematch | Close | ClubStep
)


def overdue(table: Table, now: int) -> list[Step]:
    """The time-outs and desertions that are due. They are logged before any command is run."""
    return playing.time_out_if_due(table, now) or verdict.concede_if_deserted(table, now)


def require_room(table: Table, steps: list[Step], limits: Limits) -> None:
    if steps and table.version >= limits.log_entries and not isinstance(steps[-1], _ALWAYS_TAKEN):
        raise Refusal("table-log-full")


def take(table: Table, steps: list[Step], now: int) -> list[Entry]:
    """Applies the steps to the table, and returns the entries to log.

    It also starts a table that is now full, and adds a verdict that is now due. If the entries
    cannot be stored, the table must be rebuilt from its log.
    """

    def apply(some: list[Step]) -> list[Entry]:
        entries = [Entry(now, step) for step in some]
        for entry in entries:
            table.apply(entry)
        return entries

    was_over = table.status == "over"
    entries = apply(steps) + apply(waiting.start_if_ready(table))
    return entries if was_over else entries + apply(verdict.settle_if_due(table))
