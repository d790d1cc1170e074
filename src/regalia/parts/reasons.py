"""A reason is a code with details, which pages translate, and its English text."""

from collections.abc import Callable
from typing import Literal

from typing_extensions import TypedDict

from regalia.core.counting import Count

MistakeKind = Literal[
    "finishing", "defence", "planning", "tempo", "tokens",
    "draft", "targeting", "resources", "building",
]  # fmt: skip


class Reason(TypedDict):
    """Pages translate the code with its details. The text is in English."""

    code: str
    details: dict[str, int]
    text: str


GENERAL = {
    "best-chances": "It leaves the best winning chances.",
    "forced-win": "It wins by force.",
    "misses-win": "It lets a forced win slip.",
    "allows-win": "After it, nothing can stop a rival's win.",
    "no-one-cause": "No one thing goes wrong soon, but the position that it leads to wins less.",
}


def reason(
    texts: dict[str, str], card_words: Callable[[int], str] | None, code: str, **details: int
) -> Reason:
    """Builds a reason. The detail `card` is a card's id, and `rival` is a seat."""
    words = {
        key: card_words(value) if key == "card" and card_words else Count(value)
        for key, value in details.items()
    }
    return {"code": code, "details": details, "text": (GENERAL | texts)[code].format(**words)}


def general(code: str) -> Reason:
    return reason({}, None, code)
