"""Moves as text. The editions share their numbers, and differ in two names."""

from functools import cache
from itertools import product

from regalia.citadels import moves
from regalia.citadels.names import CARDS, CHARACTER_NAMES, COLOUR_NAMES, PIECES
from regalia.citadels.setup import Edition
from regalia.core.fields import suggestion
from regalia.core.rules import Notation, unknown_move
from regalia.core.state import MAX_PLAYERS


@cache
def notation_of(edition: Edition) -> Notation:
    cards = edition.card_names
    arguments = {
        "seat": [str(seat) for seat in range(MAX_PLAYERS)],
        "card": cards,
        "piece": cards + [f"{card} beautified" for card in cards[: PIECES - CARDS]],
        "character": CHARACTER_NAMES,
        "colour": list(COLOUR_NAMES),
        "count": [str(count + 1) for count in range(moves.MAX_INCOME)],
    }
    texts = [
        " ".join([verb, *chosen])
        for verb, kinds in moves.VERBS
        for chosen in product(*(arguments[kind] for kind in kinds))
    ]
    compound = [name for name in cards + CHARACTER_NAMES if "-" in name]
    vocabulary = {word for text in texts for word in text.split()}

    def respell(typed: list[str]) -> str:
        text = " ".join(typed).replace("'", "").replace("_", "-")
        for name in compound:
            text = text.replace(name.replace("-", " "), name)
        if text not in notation.numbers:
            raise unknown_move(" ".join(typed), _hint(text.split() or typed, vocabulary))
        return text

    notation = Notation(texts, moves.DEAL, respell)
    return notation


def _hint(typed: list[str], vocabulary: set[str]) -> str:
    for word in typed:
        if word not in vocabulary:
            return f"the word {word[:40]!r} is unknown{suggestion(word, vocabulary)}"
    forms = [
        " ".join([verb, *(kind.replace("piece", "card").upper() for kind in kinds)])
        for verb, kinds in moves.VERBS
        if verb.split()[0] == typed[0]
    ]
    return f"write {' or '.join(forms)}" if forms else "start with a verb, such as pick or build"
