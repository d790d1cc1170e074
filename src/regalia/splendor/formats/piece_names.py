"""Splendor's cards and nobles by what is printed on them."""

from collections import Counter
from functools import cache

from regalia.jewels import gems, names
from regalia.jewels.names import Face
from regalia.splendor.rules.expansions import orient
from regalia.splendor.rules.pieces import cards, nobles

_BONUSES = names.TOKEN_WORDS | {"copy": "copy"}


def _card_face(card: int) -> Face:
    colour, kind, cost = cards.BONUS_COLOUR[card], cards.KIND[card], cards.COST[card]
    if kind == cards.DISCARD:
        cost = orient.BONUSES_TO_DISCARD * gems.one(orient.discard_colour(card))
    colourless = "copy" if orient.is_copy(card) else "gold"
    bonus = colourless if colour == cards.NO_COLOUR else gems.NAMES[colour]
    return Face(bonus, kind == cards.DOUBLE, Counter(gems.present(cost)))


@cache
def _faces(kind: str, count: int) -> list[Face]:
    ids = range(1, count + 1)
    if kind == "card":
        return [_card_face(card) for card in ids]
    return [Face("", False, Counter(gems.present(nobles.NOBLE_NEEDS[noble]))) for noble in ids]


def card_name(card: int) -> str:
    return str(_card_face(card))


def card_named(words: list[str], count: int) -> int | None:
    """Which of the first `count` cards is named, or None if the words are not a card's name."""
    name = names.read_card_name(words, _BONUSES)
    return None if name is None else names.find(name, "card", _faces("card", count))


def noble_named(words: list[str], count: int) -> int | None:
    """Which of the first `count` nobles asks for these bonuses, or None if none are listed."""
    needs = names.read_cost(words)
    return names.find(Face("", False, needs), "noble", _faces("noble", count)) if needs else None
