"""Applies a command's steps to a table, with all that follows from them."""

from collections.abc import Callable

from regalia.host.table import playing, verdict, waiting
from regalia.host.table.entries import Entry, Step
from regalia.host.table.table import Table

# It checks what is asked against the table, and returns the entries to log.
Command = Callable[[Table], list[Step]]


def overdue(table: Table, now: int) -> list[Step]:
    """What the passing of time has brought about. It comes before any command."""
    return playing.time_out_if_due(table, now) or verdict.concede_if_deserted(table, now)


def take(table: Table, steps: list[Step], now: int) -> list[Entry]:
    """Returns the entries to log."""

    def apply(some: list[Step]) -> list[Entry]:
        entries = [Entry(now, step) for step in some]
        for entry in entries:
            table.apply(entry)
        return entries

    was_over = table.status == "over"
    entries = apply(steps) + apply(waiting.start_if_ready(table))
    return entries if was_over else entries + apply(verdict.settle_if_due(table))
