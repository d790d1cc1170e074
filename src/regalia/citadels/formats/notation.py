"""Moves as text. Both editions use the same move numbers, though two cards' names differ."""

from functools import cache

from regalia.citadels.rules.pieces.names import (
    BEAUTIFIED,
    CHARACTER_NAMES,
    COLOUR_NAMES,
    MAX_CHARACTERS,
)
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.setup import Edition, Setup
from regalia.core.fields import suggestion
from regalia.core.notation import Notation, unknown_move
from regalia.core.state import MAX_PLAYERS


def notation_of(setup: Setup) -> Notation:
    """A newly added card's moves exist only in games with it, so other games keep their actions."""
    return _notation(
        setup.edition, len(moves.ENTRIES) if setup.has_new_cards else moves.FIRST_MOVES
    )


def _padded(names: list[str], length: int) -> list[str]:
    """Fills the unused card numbers with placeholder names. Their moves are never legal."""
    return names + [f"unused-{number}" for number in range(len(names), length)]


@cache
def _compound_names(edition: Edition) -> list[str]:
    return [name for name in edition.card_names + CHARACTER_NAMES if "-" in name]


def hyphenated(typed: list[str], edition: Edition) -> str:
    """The words as one text, in which `town hall` has become `town-hall`."""
    text = " ".join(typed).replace("'", "").replace("_", "-")
    for name in _compound_names(edition):
        text = text.replace(name.replace("-", " "), name)
    return text


@cache
def _notation(edition: Edition, size: int) -> Notation:
    cards = _padded(edition.card_names, BEAUTIFIED)
    arguments: dict[str, list[str]] = {
        "seat": [str(seat) for seat in range(MAX_PLAYERS)],
        "card": cards,
        "piece": cards + [f"{card} beautified" for card in cards],
        "character": _padded(CHARACTER_NAMES, MAX_CHARACTERS),
        "colour": list(COLOUR_NAMES),
        "count": [str(count + 1) for count in range(moves.MAX_INCOME)],
    }
    texts = []
    for verb, seat, argument in moves.ENTRIES[:size]:
        words, kinds = moves.VERBS[verb]
        named = [arguments[kind][argument] for kind in kinds[-1:]]
        texts.append(" ".join([words, *[str(seat)] * (len(kinds) == 2), *named]))
    vocabulary = {word for text in texts for word in text.split()}

    def respell(typed: list[str]) -> str:
        text = hyphenated(typed, edition)
        if text not in notation.numbers:
            raise unknown_move(" ".join(typed), _hint(text.split() or typed, vocabulary))
        return text

    notation = Notation(texts, respell)
    return notation


def _hint(typed: list[str], vocabulary: set[str]) -> str:
    for word in typed:
        if word not in vocabulary:
            return f"the word {word[:40]!r} is unknown{suggestion(word, vocabulary)}"
    forms = [
        " ".join([verb, *(kind.replace("piece", "card").upper() for kind in kinds)])
        for verb, kinds in moves.VERBS.values()
        if verb.split()[0] == typed[0]
    ]
    return f"write {' or '.join(forms)}" if forms else "start with a verb, such as pick or build"
