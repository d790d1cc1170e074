"""A reason is a code with details, which pages translate, and its English text."""

from collections.abc import Callable, Mapping
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regalia.core.counting import Count
from regalia.core.schemas import Position

MistakeKind = Literal[
    "finishing", "defence", "planning", "tempo", "tokens",
    "draft", "targeting", "resources", "building",
]  # fmt: skip
# The idea behind a claim, which a player can practise.
Theme = Literal[
    "finishing", "threats", "denial", "tempo", "nobles", "bonuses", "tokens",
    "safety", "crown", "last-district", "aiming", "economy", "building", "hand",
    "privileges", "board", "crowns", "colour",
]  # fmt: skip
Details = dict[str, int | str]
# By a detail's name, what puts its value into English.
Wording = Mapping[str, Callable[[int | str], str]]


class PlayedMove(TypedDict):
    # -1 for a deal.
    seat: int
    move: str


class Held(TypedDict):
    """In how many playouts a claim held after each move, and how many each move had."""

    played: int
    best: int
    of: int


class Arrow(TypedDict):
    """Something that passes between two spots of the table, in one of the two lines."""

    source: str
    target: str
    about: Literal["played", "best"]


class Lines(TypedDict):
    """One playout after each move. The claim holds in one of them, and not in the other."""

    # A world that the mover could not rule out. What was hidden from them is a guess.
    start: Position
    seat: int
    played: list[PlayedMove]
    best: list[PlayedMove]


class Reason(TypedDict):
    """Pages translate the code with its details. The text is in English."""

    code: str
    details: Details
    text: str
    # Only a claim about two moves has the remaining keys. It is about the move played, the better
    # one, or one that is advised. In that last case the next best move counts as `played`.
    about: NotRequired[Literal["played", "best", "advised"]]
    theme: NotRequired[Theme]
    held: NotRequired[Held]
    arrows: NotRequired[list[Arrow]]
    marks: NotRequired[list[str]]
    lines: NotRequired[Lines]


GENERAL = {
    "best-chances": "It leaves the best winning chances.",
    "forced-win": "It wins by force.",
    "better-wins": "The better move wins by force.",
    "allows-win": "After it, nothing can stop a rival's win.",
    "just-better": "The other move was better.",
}


def in_words(details: Details, wording: Wording) -> dict[str, Count | str]:
    """The details as an English template takes them."""
    plain = {key: Count(got) if isinstance(got, int) else got for key, got in details.items()}
    return plain | {key: wording[key](details[key]) for key in details.keys() & wording.keys()}


def reason(texts: dict[str, str], wording: Wording, code: str, **details: int | str) -> Reason:
    text = (GENERAL | texts)[code].format(**in_words(details, wording))
    return {"code": code, "details": details, "text": text}


def general(code: str) -> Reason:
    return reason({}, {}, code)
