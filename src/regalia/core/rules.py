"""The cold side of a game: its text, options, positions and views."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import Belief, State
from regalia.core.text import MAX_MOVE_LENGTH, words

Json = dict[str, Any]


class Notation:
    """The text of each move number. Players' moves come first, and chance moves after them."""

    def __init__(
        self, texts: list[str], decisions: int, respell: Callable[[list[str]], str]
    ) -> None:
        """`respell` turns typed words into a move's text, or raises why they are no move."""
        self.texts = texts
        self.decisions = decisions
        self.numbers = {text: number for number, text in enumerate(texts)}
        self._respell = respell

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


class Rules(ABC):
    """All that the rest of the program knows of one game."""

    name: str
    # Raised when a ruling changes how recorded moves play.
    revision: int
    min_players: int
    max_players: int
    default_players: int
    option_names: tuple[str, ...]

    def read_players(self, players: object) -> int:
        field = Field(players, "players", BadOption)
        return field.number(self.min_players, self.max_players, self.default_players)

    @abstractmethod
    def resolve_options(self, players: int, given: object, rng: Rng) -> Json:
        """Every option with its value. `rng` serves options that ask for a random choice."""

    def is_standard(self, resolved: Json) -> bool:
        """Whether these options are all from the rulebook. Only such games are rated."""
        return True

    @abstractmethod
    def options(self, state: State) -> Json: ...

    @abstractmethod
    def notation(self, state: State) -> Notation: ...

    @abstractmethod
    def start(self, players: int, resolved: Json) -> Referee:
        """A game before its first deal, from resolved options."""

    @abstractmethod
    def refusal(self, state: State, move: int) -> IllegalMove:
        """Why the move is illegal, in words that give away nothing the mover does not know."""

    @abstractmethod
    def position(self, referee: Referee) -> Json: ...

    @abstractmethod
    def read_position(self, given: Field) -> Referee: ...

    @abstractmethod
    def view(self, referee: Referee, seat: int | None) -> Json: ...

    @abstractmethod
    def open_view(self, referee: Referee, seat: int) -> Json:
        """The seat's view with every player's secrets shown, for a replay."""

    @abstractmethod
    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> Json:
        """What follows from the seat's view by the rules. `may_move` adds the mover's choices."""

    @abstractmethod
    def belief(self, view: Field) -> Belief: ...

    @abstractmethod
    def imagine(self, view: Field, rng: Rng) -> Referee:
        """A whole game that gives this same view."""

    @abstractmethod
    def catalog(self) -> Json:
        """The game's fixed facts, for pages: its cards, options and limits."""

    @abstractmethod
    def draw(self, view: Json, names: list[str]) -> str:
        """The table for a terminal, in Rich's markup. The names are already escaped."""

    @abstractmethod
    def tell(self, event: Json, names: list[str]) -> str:
        """An event in English words and Rich's markup; empty if it is not worth a line."""
