"""Cards and nobles by what is printed on them, as in `red for 2 blue 1 green`."""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from regalia.splendor.rules.expansions import orient
from regalia.splendor.rules.pieces import cards, gems, nobles

_COLOURS = {
    word + plural: colour
    for colour, gem in zip(
        gems.NAMES, ("diamond", "sapphire", "emerald", "ruby", "onyx"), strict=False
    )
    for word in (colour, gem)
    for plural in ("", "s")
} | {"rubies": "red", "onyxes": "black", "gold": "gold"}
_BONUSES = _COLOURS | {"copy": "copy"}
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


class _Face(NamedTuple):
    """What is printed on a piece. In a typed name, whatever is left out is empty."""

    bonus: str
    is_double: bool
    cost: Counter[str]

    def fits(self, printed: "_Face") -> bool:
        return (
            self.bonus in ("", printed.bonus)
            and self.is_double <= printed.is_double
            and (not self.cost or self.cost == printed.cost)
        )

    def distance(self, printed: "_Face") -> int:
        apart = (self.cost - printed.cost) + (printed.cost - self.cost)
        return apart.total() + _OTHER_BONUS * (self.bonus not in ("", printed.bonus))

    def __str__(self) -> str:
        cost = " ".join(f"{count} {colour}" for colour, count in self.cost.items())
        return f"{'double ' * self.is_double}{self.bonus} for {cost}" if self.bonus else cost


def _card_face(card: int) -> _Face:
    colour, kind, cost = cards.BONUS_COLOUR[card], cards.KIND[card], cards.COST[card]
    if kind == cards.DISCARD:
        cost = orient.BONUSES_TO_DISCARD * gems.one(orient.discard_colour(card))
    colourless = "copy" if orient.is_copy(card) else "gold"
    bonus = colourless if colour == cards.NO_COLOUR else gems.NAMES[colour]
    return _Face(bonus, kind == cards.DOUBLE, Counter(gems.present(cost)))


@cache
def _faces(kind: str, count: int) -> list[_Face]:
    ids = range(1, count + 1)
    if kind == "card":
        return [_card_face(card) for card in ids]
    return [_Face("", False, Counter(gems.present(nobles.NOBLE_NEEDS[noble]))) for noble in ids]


def card_name(card: int) -> str:
    return str(_card_face(card))


def card_named(words: list[str], count: int) -> int | None:
    """Which of the first `count` cards is named, or None if the words are not a card's name."""
    words = _split(words)
    is_double = words[:1] == ["double"] or (words[:1] == ["2"] and words[2:3] == ["for"])
    words = words[is_double:]
    bonus = _BONUSES.get(words[0], "") if words else ""
    cost = _read_cost(words[bool(bonus) :])
    if cost is None or not (bonus or cost):
        return None
    return _find(_Face(bonus, is_double, cost), "card", count)


def noble_named(words: list[str], count: int) -> int | None:
    """Which of the first `count` nobles asks for these bonuses, or None if none are listed."""
    needs = _read_cost(_split(words))
    return _find(_Face("", False, needs), "noble", count) if needs else None


def _split(words: list[str]) -> list[str]:
    return [word for word in _WORD.findall(" ".join(words)) if word not in _FILLERS]


def _read_cost(words: list[str]) -> Counter[str] | None:
    return read_counts(words[words[:1] == ["for"] :])


def read_counts(words: list[str]) -> Counter[str] | None:
    """Reads `2 blue 1 green`, `2 blue green`, `blue blue green` or `blue 2 green 1`."""
    if words and words[-1].isdecimal():
        words = words[::-1]
    cost, count = Counter[str](), ""
    for word in words:
        if word.isdecimal() and not count:
            count = word
        elif word in _COLOURS:
            cost[_COLOURS[word]] += int(count or 1)
            count = ""
        else:
            return None
    return None if count else +cost


def _find(name: _Face, kind: str, count: int) -> int:
    faces = list(enumerate(_faces(kind, count), 1))
    fitting = [(piece, face) for piece, face in faces if name.fits(face)]
    if len(fitting) == 1:
        return fitting[0][0]
    nearest = sorted(fitting or faces, key=lambda entry: name.distance(entry[1]))[:_NEAREST]
    listed = [f"{face} ({kind} {piece})" for piece, face in nearest]
    if fitting:
        raise BadName(f"{len(fitting)} {kind}s fit that name, such as", "ambiguous-card", listed)
    raise BadName(f"no {kind} is like that, and the nearest are", f"unknown-{kind}", listed)
