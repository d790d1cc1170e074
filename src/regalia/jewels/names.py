"""Cards and nobles by what is printed on them, as in `red for 2 blue 1 green`."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from regalia.core.errors import IllegalMove
from regalia.core.notation import unknown_move
from regalia.jewels import gems

# The words for each kind of token.
TOKEN_WORDS = {
    word + plural: colour
    for colour, gem in zip(
        gems.NAMES, ("diamond", "sapphire", "emerald", "ruby", "onyx"), strict=False
    )
    for word in (colour, gem)
    for plural in ("", "s")
} | {"rubies": "red", "onyxes": "black", "gold": "gold"}
_WORD = re.compile(r"\d+|[^\d\s+]+")
_FILLERS = ("and", "card", "cards")
_NEAREST = 3
# In the search for the nearest pieces, another bonus counts as this many gems of difference.
_OTHER_BONUS = 3


class BadName(Exception):
    """The name fits no piece, or several. `details` are those of the error that it becomes."""

    def __init__(self, reason: str, why: str, nearest: list[str]) -> None:
        self.reason = f"{reason}: {'; '.join(nearest)}"
        self.details = {"why": why, "nearest": "; ".join(nearest)}

    def in_move(self, words: list[str]) -> IllegalMove:
        error = unknown_move(" ".join(words), self.reason)
        error.details |= self.details
        return error


class Face(NamedTuple):
    """What is printed on a piece. In a typed name, whatever is left out is empty."""

    bonus: str
    is_double: bool
    cost: Counter[str]

    def fits(self, printed: "Face") -> bool:
        return (
            self.bonus in ("", printed.bonus)
            and self.is_double <= printed.is_double
            and (not self.cost or self.cost == printed.cost)
        )

    def distance(self, printed: "Face") -> int:
        apart = (self.cost - printed.cost) + (printed.cost - self.cost)
        return apart.total() + _OTHER_BONUS * (self.bonus not in ("", printed.bonus))

    def __str__(self) -> str:
        cost = " ".join(f"{count} {colour}" for colour, count in self.cost.items())
        return f"{'double ' * self.is_double}{self.bonus} for {cost}" if self.bonus else cost


def read_card_name(
    words: list[str], bonuses: Mapping[str, str], tokens: Mapping[str, str] = TOKEN_WORDS
) -> Face | None:
    """What the words say of a card, or None if they are not a card's name."""
    words = _split(words)
    is_double = words[:1] == ["double"] or (words[:1] == ["2"] and words[2:3] == ["for"])
    words = words[is_double:]
    bonus = bonuses.get(words[0], "") if words else ""
    cost = read_cost(words[bool(bonus) :], tokens)
    return None if cost is None or not (bonus or cost) else Face(bonus, is_double, cost)


def _split(words: list[str]) -> list[str]:
    return [word for word in _WORD.findall(" ".join(words)) if word not in _FILLERS]


def read_cost(words: list[str], tokens: Mapping[str, str] = TOKEN_WORDS) -> Counter[str] | None:
    words = _split(words)
    return read_counts(words[words[:1] == ["for"] :], tokens)


def read_counts(words: list[str], tokens: Mapping[str, str] = TOKEN_WORDS) -> Counter[str] | None:
    """Reads `2 blue 1 green`, `2 blue green`, `blue blue green` or `blue 2 green 1`."""
    if words and words[-1].isdecimal():
        words = words[::-1]
    cost, count = Counter[str](), ""
    for word in words:
        if word.isdecimal() and not count:
            count = word
        elif word in tokens:
            cost[tokens[word]] += int(count or 1)
            count = ""
        else:
            return None
    return None if count else +cost


def find(name: Face, kind: str, printed: list[Face]) -> int:
    """The id of the one piece that fits the name. `printed` has the pieces from id 1 on."""
    faces = list(enumerate(printed, 1))
    fitting = [(piece, face) for piece, face in faces if name.fits(face)]
    if len(fitting) == 1:
        return fitting[0][0]
    nearest = sorted(fitting or faces, key=lambda entry: name.distance(entry[1]))[:_NEAREST]
    listed = [f"{face} ({kind} {piece})" for piece, face in nearest]
    if fitting:
        raise BadName(f"{len(fitting)} {kind}s fit that name, such as", "ambiguous-card", listed)
    raise BadName(f"no {kind} is like that, and the nearest are", f"unknown-{kind}", listed)
