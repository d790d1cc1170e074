"""Moves as text. A game's list of moves ends with the last one that its expansions need."""

from functools import cache

from regalia.core.notation import Notation, unknown_move
from regalia.jewels import gems
from regalia.jewels.names import BadName
from regalia.splendor.formats.piece_names import card_named, noble_named
from regalia.splendor.rules.expansions.cities import ALL_CITIES
from regalia.splendor.rules.pieces.cards import ALL_CARDS, CARDS, LEVELS
from regalia.splendor.rules.pieces.nobles import ALL_NOBLES
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.table import ORIENT, STRONGHOLDS, Table

_GEMS = "one of white, blue, green, red and black"
_BY_NAME = "or by its bonus and cost, such as 'red for 2 blue 1 green'"
_BASE_FORMS = {
    "take": "take up to three different gems or two alike, of white, blue, green, red and black",
    "reserve": f"reserve a card from 1 to {CARDS} {_BY_NAME}, or deck 1, 2 or 3",
    "buy": f"buy a card from 1 to {CARDS}, {_BY_NAME}",
    "keep": f"keep {_GEMS}",
    "pay": "pay stands alone",
    "return": "return one token at a time, such as 'return gold'",
    "noble": f"nobles go from 1 to {ALL_NOBLES}",
    "pass": "pass stands alone",
    "deal": f"deal a card from 1 to {CARDS} {_BY_NAME}, or a noble, such as 'deal noble 3'",
}
_EXPANDED_FORMS = _BASE_FORMS | {
    "reserve": f"reserve a card from 1 to {ALL_CARDS}, or a deck, such as 'deck 1' or 'orient 2'",
    "buy": f"buy a card from 1 to {ALL_CARDS}, {_BY_NAME}",
    "deal": f"deal a card from 1 to {ALL_CARDS}, or such as 'deal noble 3' or 'deal city 9'",
    "city": f"cities go from 1 to {ALL_CITIES}",
    "gem": f"take {_GEMS}",
    "spend": "spend a gold card, from 91 to 95",
    "discard": "discard one card at a time, such as 'discard 33'",
    "copy": f"copy {_GEMS}",
    "free": "name the free card, such as 'free 49'",
    "claim": "name the noble, such as 'claim noble 8'",
}
_STRONGHOLD_FORMS = _EXPANDED_FORMS | {
    "place": "name the card, such as 'place 17'",
    "move": "name both cards, such as 'move 17 19'",
    "remove": "name the card, such as 'remove 17'",
    "conquer": "conquer stands alone",
    "decline": "decline stands alone",
}
_ALONE = {
    moves.PAY: "pay",
    moves.PASS: "pass",
    moves.DEAL_UNKNOWN: "deal ?",
    moves.CONQUER: "conquer",
    moves.DECLINE: "decline",
}
_WITH_COLOUR = {moves.KEEP: "keep", moves.RETURN: "return", moves.COPY: "copy", moves.GEM: "gem"}
_WITH_ID = {
    moves.RESERVE: "reserve",
    moves.BUY: "buy",
    moves.NOBLE: "noble",
    moves.DEAL: "deal",
    moves.DEAL_NOBLE: "deal noble",
    moves.SPEND: "spend",
    moves.DISCARD: "discard",
    moves.FREE: "free",
    moves.CLAIM: "claim noble",
    moves.CITY: "city",
    moves.DEAL_CITY: "deal city",
    moves.PLACE: "place",
    moves.REMOVE: "remove",
}
_ON_A_CARD = ("reserve", "buy", "deal", "spend", "discard", "free", "place", "remove")


def text_of(move: int) -> str:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.MOVE:
        return f"move {moves.origin_of(move)} {moves.goal_of(move)}"
    if verb == moves.TAKE:
        return "take " + " ".join(gems.NAMES[colour] for colour in moves.TAKES[move])
    if verb == moves.RESERVE_DECK:
        return f"reserve {'deck' if subject < LEVELS else 'orient'} {subject % LEVELS + 1}"
    if verb in _WITH_COLOUR:
        return f"{_WITH_COLOUR[verb]} {gems.NAMES[subject]}"
    return _ALONE.get(verb) or f"{_WITH_ID[verb]} {subject}"


def _with_ids(words: list[str], cards: int) -> str:
    """The move's text, with an id in place of each name of a card or a noble."""
    verb, *rest = words
    if "noble" in words[:2]:
        start = words.index("noble") + 1
        if noble := noble_named(words[start:], ALL_NOBLES):
            return " ".join([*words[:start], str(noble)])
    elif verb in _ON_A_CARD or verb == "move":
        names = _origin_and_goal(rest) if verb == "move" else [rest]
        return " ".join([verb, *(str(card_named(name, cards) or " ".join(name)) for name in names)])
    return " ".join(words)


def _origin_and_goal(words: list[str]) -> list[list[str]]:
    """Splits a stronghold's two cards at `to`, or else after an id or before the second name."""
    if "to" in words:
        return [words[: words.index("to")], words[words.index("to") + 1 :]]
    if words.count("for") == 2:
        goal = words.index("for", words.index("for") + 1) - 1
        goal -= words[goal - 1] == "double"
    else:
        goal = 1 if words and words[0].isdecimal() else -1
    return [words[:goal], words[goal:]]


@cache
def _notation(count: int, cards: int) -> Notation:
    forms = {moves.RESERVE_ORIENT: _BASE_FORMS, moves.CONQUER: _EXPANDED_FORMS}.get(
        count, _STRONGHOLD_FORMS
    )
    *verbs, last_verb = [verb for verb in forms if verb != "deal"]

    def respell(words: list[str]) -> str:
        verb, *rest = words
        if verb == "take" and set(rest) <= set(gems.NAMES):
            rest.sort(key=gems.NAMES.index)
        text = " ".join([verb, *rest])
        if text in notation.numbers:
            return text
        try:
            text = _with_ids(words, cards)
        except BadName as fault:
            raise fault.in_move(words) from None
        if text not in notation.numbers:
            start = f"start with {', '.join(verbs)} or {last_verb}"
            raise unknown_move(" ".join(words), forms.get(verb, start))
        return text

    notation = Notation([text_of(move) for move in range(count)], respell)
    return notation


def notation_of(table: Table) -> Notation:
    if not table.expansions:
        return _notation(moves.RESERVE_ORIENT, CARDS)
    count = moves.ALL_MOVES if table.has(STRONGHOLDS) else moves.CONQUER
    return _notation(count, ALL_CARDS if table.has(ORIENT) else CARDS)
