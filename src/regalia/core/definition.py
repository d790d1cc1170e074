"""What a game gives the rest of the program: its text, options, positions and views."""

from abc import ABC, abstractmethod
from typing import Any

from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.notation import Notation
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.schemas import Aids, Catalog, Options, Position, View
from regalia.core.state import State


class GameDefinition(ABC):
    """All that the rest of the program knows of one game."""

    name: str
    # Raised when a ruling changes how recorded moves play. A state keeps its record's revision,
    # so that the engine can go on playing old records by the old ruling.
    revision: int
    min_players: int
    max_players: int
    default_players: int
    option_names: tuple[str, ...]
    # Ways to play that are rated apart from the plain game, each under its own name.
    rated_variants: tuple[str, ...] = ()
    # Whether one player can race to the option `target` alone. Only a solo challenge starts so.
    has_solo = False

    def read_players(self, players: object, or_solo: bool = False) -> int:
        if or_solo and self.has_solo and str(players).strip() == "1":
            return 1
        field = Field(players, "players", BadOption)
        return field.number(self.min_players, self.max_players, self.default_players)

    @abstractmethod
    def resolve_options(self, players: int, given: object, rng: Rng) -> Options:
        """Every option with its value. `rng` serves options that ask for a random choice."""

    def is_standard(self, resolved: Options) -> bool:
        """Whether these options are all from the rulebook. Only such games are rated."""
        return True

    def rated_as(self, resolved: Options) -> str:
        """The game's name, or one of `rated_variants`."""
        return self.name

    @abstractmethod
    def options(self, state: State) -> Options: ...

    @abstractmethod
    def notation(self, state: State) -> Notation: ...

    @abstractmethod
    def start(self, players: int, resolved: Any, revision: int) -> Referee:
        """A game before its first deal, from what `resolve_options` gave."""

    @abstractmethod
    def refusal(self, state: State, move: int) -> IllegalMove:
        """Why the move is illegal, in words that give away nothing the mover does not know."""

    @abstractmethod
    def position(self, referee: Referee) -> Position: ...

    @abstractmethod
    def read_position(self, given: Field, revision: int) -> Referee: ...

    @abstractmethod
    def view(self, referee: Referee, seat: int | None) -> View: ...

    @abstractmethod
    def open_view(self, referee: Referee, seat: int) -> View:
        """The seat's view with every player's secrets shown, for a replay."""

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> Aids:
        """What follows from the seat's view by the rules. `may_move` adds the mover's choices."""
        return {}

    @abstractmethod
    def imagine(self, view: Field, rng: Rng) -> Referee:
        """A whole game that gives this same view."""

    def catalog(self) -> Catalog:
        """The game's fixed facts, for pages: its cards, options and limits."""
        return {}

    @abstractmethod
    def draw(self, view: Any, names: list[str]) -> str:
        """The table for a terminal, in Rich's markup. The names are already escaped."""

    @abstractmethod
    def tell(self, event: Any, names: list[str]) -> str:
        """An event in English words and Rich's markup; empty if it is not worth a line."""
