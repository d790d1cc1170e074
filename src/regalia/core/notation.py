"""Moves as text."""

from collections.abc import Callable
from functools import cached_property

from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.text import MAX_MOVE_LENGTH, words


class Notation:
    """The text of each move number. Chance's moves are those that begin with `deal`."""

    def __init__(self, texts: list[str], respell: Callable[[list[str]], str]) -> None:
        """`respell` turns typed words into a move's standard text, or raises IllegalMove."""
        self.texts = texts
        self.numbers = {text: number for number, text in enumerate(texts)}
        self.is_deal = [text.startswith("deal ") for text in texts]
        self.first_deal = self.is_deal.index(True)
        self.last_deal = len(texts) - 1 - self.is_deal[::-1].index(True)
        # The size of an action space: every player's move has a number below this.
        self.actions = len(texts) - self.is_deal[::-1].index(False)
        self._respell = respell

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The moves' first words."""
        return frozenset(text.partition(" ")[0] for text in self.texts)

    def read(self, move: object) -> int:
        """The number of a move given as text or as a number."""
        if not isinstance(move, str):
            try:
                return Field(move, "move", BadOption).number(0, len(self.texts) - 1)
            except BadOption:
                raise unknown_move(move) from None
        if len(move) > MAX_MOVE_LENGTH:
            message = f"a move has at most {MAX_MOVE_LENGTH} characters"
            raise IllegalMove("too-large", message, limit=MAX_MOVE_LENGTH)
        typed = words(move)
        number = self.numbers.get(self._respell(typed)) if typed else None
        if number is None:
            raise unknown_move(move)
        return number


def unknown_move(move: object, hint: str = "") -> IllegalMove:
    message = f"{quoted(move)} is not a move" + (f": {hint}" if hint else "")
    return IllegalMove("unknown-move", message, move=quoted(move))
