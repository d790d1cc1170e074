"""The names that are shown for seats and chat lines. They are looked up, and never logged."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from regalia.host.schemas.tables import Gender

# Players' names by their ids, and the labels that were typed for seats by their sitters' ids.
# A player who has chosen a gender as their form of address also has that, under `form_key`.
Names = Mapping[str, str]


class Label(NamedTuple):
    """A name that was given on joining a table."""

    sitter: str
    table_id: str
    name: str
    # The player who typed it, if it was one. It is erased with them.
    author: str | None
    # The seat is the author's own, and not that of someone who shares their device.
    is_own: bool


def name_of(names: Names, sitter: str | None, guest: str | None) -> str | None:
    """The name to show for a seat: the label that was typed for it, or else its player's name."""
    return names.get(sitter or "") or names.get(guest or "")


def form_key(player: str) -> str:
    return f"form:{player}"


def form_of(names: Names, guest: str | None) -> Gender | None:
    """The gender in which to tell of the player, if they have chosen one."""
    return cast(Gender | None, names.get(form_key(guest or "")))
