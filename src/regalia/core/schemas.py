"""The data that a game gives out, as far as the layers that know no game can tell.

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
    """An event in a list says what brought it: a move of the history, or a table's version."""

    step: NotRequired[int]
    version: NotRequired[int]


class Cause(TypedDict):
    """All that a page needs to say an error in the reader's language."""

    code: str
    details: dict[str, str | int]
