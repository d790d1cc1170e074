"""Moves as text."""

from regalia.core.notation import Notation, unknown_move
from regalia.duel.formats.card_names import card_named
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.pieces.cards import CARDS, ROYALS
from regalia.duel.rules.play import moves
from regalia.jewels import gems
from regalia.jewels.names import BadName

_GEMS = "white, blue, green, red"
_CARD = f"a card from 1 to {CARDS}, or by its bonus and cost, such as 'red for 3 black'"
_FORMS = {
    "take": "take one to three cells that follow each other in a line, such as 'take a1 b2 c3'",
    "privilege": "name one cell from a1 to e5, such as 'privilege c3'",
    "replenish": "replenish stands alone",
    "gold": "name the gold's cell, such as 'gold b3'",
    "reserve": f"reserve deck 1, 2 or 3, or {_CARD}",
    "buy": f"buy {_CARD}",
    "keep": f"keep one of {_GEMS}, black and pearl",
    "pay": "pay stands alone",
    "copy": f"copy one of {_GEMS} and black",
    "gem": "name the gem's cell, such as 'gem c3'",
    "steal": f"steal one of {_GEMS}, black and pearl",
    "royal": f"royals go from 1 to {ROYALS}",
    "return": "return one token at a time, such as 'return gold'",
    "pass": "pass stands alone",
    "deal": f"deal a token, such as 'deal pearl', or {_CARD}",
}
_ALONE = {
    moves.REPLENISH: "replenish",
    moves.PAY: "pay",
    moves.PASS: "pass",
    moves.DEAL_UNKNOWN: "deal ?",
}
_WITH_CELL = {moves.PRIVILEGE: "privilege", moves.GOLD: "gold", moves.GEM: "gem"}
_WITH_KIND = {
    moves.KEEP: "keep",
    moves.COPY: "copy",
    moves.STEAL: "steal",
    moves.RETURN: "return",
    moves.DEAL_TOKEN: "deal",
}
_WITH_ID = {moves.RESERVE: "reserve", moves.BUY: "buy", moves.ROYAL: "royal", moves.DEAL: "deal"}


def text_of(move: int) -> str:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.TAKE:
        return "take " + " ".join(grid.NAMES[cell] for cell in grid.LINES[subject])
    if verb == moves.RESERVE_DECK:
        return f"reserve deck {subject + 1}"
    if verb in _WITH_CELL:
        return f"{_WITH_CELL[verb]} {grid.NAMES[subject]}"
    if verb in _WITH_KIND:
        return f"{_WITH_KIND[verb]} {gems.KINDS[subject]}"
    return _ALONE.get(verb) or f"{_WITH_ID[verb]} {subject}"


def _respell(words: list[str]) -> str:
    verb, *rest = words
    text = " ".join([verb, *(sorted(rest) if verb == "take" else rest)])
    if text not in NOTATION.numbers and verb in ("reserve", "buy", "deal"):
        try:
            text = f"{verb} {card_named(rest)}"
        except BadName as fault:
            raise fault.in_move(words) from None
    if text not in NOTATION.numbers:
        *verbs, last_verb = [verb for verb in _FORMS if verb != "deal"]
        start = f"start with {', '.join(verbs)} or {last_verb}"
        raise unknown_move(" ".join(words), _FORMS.get(verb, start))
    return text


NOTATION: Notation = Notation([text_of(move) for move in range(moves.ALL_MOVES)], _respell)
