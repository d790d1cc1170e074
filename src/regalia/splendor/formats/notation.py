"""Moves as text."""

from regalia.core.notation import Notation, unknown_move
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import CARDS, LEVELS
from regalia.splendor.pieces.nobles import ALL_NOBLES
from regalia.splendor.play import moves

_FORMS = {
    "take": "take up to three different gems or two alike, of white, blue, green, red and black",
    "reserve": f"reserve a card from 1 to {CARDS}, or deck 1, 2 or 3",
    "buy": f"buy a card from 1 to {CARDS}",
    "keep": "keep one of white, blue, green, red and black",
    "return": "return one token at a time, such as 'return gold'",
    "noble": f"nobles go from 1 to {ALL_NOBLES}",
    "deal": f"deal a card from 1 to {CARDS}, or a noble, such as 'deal noble 3'",
}


def _numbered(verb: str, last: int) -> list[str]:
    return [f"{verb} {number}" for number in range(1, last + 1)]


_TEXTS = [
    *("take " + " ".join(gems.NAMES[colour] for colour in taken) for taken in moves.TAKES),
    *_numbered("reserve", CARDS),
    *_numbered("reserve deck", LEVELS),
    *_numbered("buy", CARDS),
    *(f"keep {name}" for name in gems.NAMES[: gems.COLOURS]),
    "pay",
    *(f"return {name}" for name in gems.NAMES),
    *_numbered("noble", ALL_NOBLES),
    "pass",
    *_numbered("deal", CARDS),
    *_numbered("deal noble", ALL_NOBLES),
    "deal ?",
]


def _respell(words: list[str]) -> str:
    verb, *rest = words
    if verb == "take" and set(rest) <= set(gems.NAMES):
        rest.sort(key=gems.NAMES.index)
    text = " ".join([verb, *rest])
    if text not in NOTATION.numbers:
        start = "start with take, reserve, buy, keep, pay, return, noble or pass"
        raise unknown_move(" ".join(words), _FORMS.get(verb, start))
    return text


NOTATION = Notation(_TEXTS, _respell)
