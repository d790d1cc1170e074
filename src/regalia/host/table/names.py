"""The names that are shown for seats and chat lines. They are looked up, and never logged."""

from collections.abc import Mapping

# Players' names by their ids, and the labels that were typed for seats by their sitters' ids.
Names = Mapping[str, str]


def name_of(names: Names, sitter: str | None, guest: str | None) -> str | None:
    """A seat's label comes before its player's name."""
    return names.get(sitter or "") or names.get(guest or "")
