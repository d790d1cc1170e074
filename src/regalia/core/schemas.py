"""Types for the parts of views, events and positions that every game shares.

Each game's `formats/schemas.py` has its exact types.
"""

from collections.abc import Mapping
from typing import NotRequired

from typing_extensions import TypedDict

Options = Mapping[str, object]
Position = Mapping[str, object]
View = Mapping[str, object]
ToldEvent = Mapping[str, object]
Aids = Mapping[str, object]
Catalog = Mapping[str, object]


class Listed(TypedDict):
    """An event with its origin: the index of a move in the history, or a table's version."""

    step: NotRequired[int]
    version: NotRequired[int]


class Cause(TypedDict):
    """An error's code and details, from which a page words it in the reader's language."""

    code: str
    details: dict[str, str | int]
