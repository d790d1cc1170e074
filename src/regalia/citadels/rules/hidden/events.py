"""The type of what a seat is told."""

from typing import NotRequired

from regalia.citadels.rules.pieces.names import ColourName
from regalia.core.schemas import Listed


class CitadelsEvent(Listed):
    """A card or character that the seat did not see is None."""

    type: str
    seat: NotRequired[int]
    target: NotRequired[int]
    count: NotRequired[int]
    colour: NotRequired[ColourName]
    card: NotRequired[str | None]
    cards: NotRequired[list[str] | None]
    character: NotRequired[str | None]
    characters: NotRequired[list[str] | None]
