"""Cards by what is printed on them, as in `joker for 4 white 1 pearl`."""

from collections import Counter
from functools import cache

from regalia.duel.rules.pieces.cards import BONUS, BONUS_COUNT, BONUS_NAMES, CARDS, COST
from regalia.jewels import gems, names
from regalia.jewels.names import Face

_TOKENS = names.TOKEN_WORDS | {"pearl": "pearl", "pearls": "pearl"}
_BONUSES = names.TOKEN_WORDS | {"joker": "joker", "none": "none", "points": "none"}


@cache
def _faces() -> list[Face]:
    return [
        Face(BONUS_NAMES[BONUS[card]], BONUS_COUNT[card] == 2, Counter(gems.present(COST[card])))
        for card in range(1, CARDS + 1)
    ]


def card_named(words: list[str], count: int = CARDS) -> int | None:
    """Which card is named, or None if the words are not a card's name."""
    name = names.read_card_name(words, _BONUSES, _TOKENS)
    return None if name is None else names.find(name, "card", _faces()[:count])
