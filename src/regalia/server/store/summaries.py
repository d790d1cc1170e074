"""Reads the summary that is stored beside each table's log."""

from collections.abc import Iterable

import orjson

from regalia.host.table.lists import StoredSummary


def read_summary(text: str | None) -> StoredSummary | None:
    """Parses a stored summary.

    Returns None if it is damaged, since one such row must not spoil a list or a tournament.
    """
    try:
        stored = orjson.loads(text or "null")
    except ValueError:
        return None
    return stored if isinstance(stored, dict) and "seats" in stored else None


def readable(texts: Iterable[str]) -> list[StoredSummary]:
    return list(filter(None, map(read_summary, texts)))
