"""Plays a record's lines into a game, and names the line that is at fault."""

from collections.abc import Callable
from typing import Protocol

from regalia.core.definition import GameDefinition
from regalia.core.errors import BadOption, BadPosition, BadRecord, RegaliaError
from regalia.core.fields import Field
from regalia.core.record import Line, Record, blaming, read_position_line, read_record, read_text
from regalia.core.referee import Referee
from regalia.core.result import Board, Result, read_result
from regalia.core.rng import Rng
from regalia.core.schemas import Options
from regalia.core.state import CHANCE
from regalia.core.text import plain


class Playable(Protocol):
    """The part of `Game` that a record is played into."""

    @property
    def to_move(self) -> int | None: ...
    def play(self, move: str) -> None: ...


class Replay:
    """A record whose starting position has been set up, and whose moves are still to play."""

    def __init__(self, source: object, find_game: Callable[[object], GameDefinition]) -> None:
        self._record = record = read_record(source)
        if "game" not in record.facts:
            raise BadRecord("bad-record", "the record has no 'game:' line")
        with blaming(record.facts["game"]):
            self.definition = find_game(record.facts["game"].text.strip())
        self.origin = _origin(record, self.definition, _revision(record, self.definition))
        self.is_from_start = "position" not in record.facts

    def play_into(self, game: Playable) -> None:
        for line in self._record.moves:
            try:
                _play(game, line)
            except RegaliaError:
                with blaming(line, self.definition.name):
                    raise

    def result(self, board: Board) -> Result | None:
        """The record's result, checked against `board`, on which its moves have been played."""
        return read_result(self._record, board)

    def names(self) -> list[str | None]:
        names: list[str | None] = [None] * self.origin.state.players
        for seat, line in self._record.names.items():
            with blaming(line):
                Field(seat, "the seat", BadRecord).number(0, len(names) - 1)
                names[seat] = read_text(line) or None
        return names

    def why_stopped(self) -> str | None:
        line = self._record.facts.get("stopped")
        with blaming(line):
            return read_text(line) if line else None


def _revision(record: Record, definition: GameDefinition) -> int:
    line = record.facts.get("rules")
    with blaming(line):
        revision = Field(line and line.text, "rules", BadRecord).number(
            1, 10**6, definition.revision
        )
        if revision > definition.revision:
            raise BadRecord("bad-record", f"rules revision {revision} needs a newer Regalia")
    return revision


def _origin(record: Record, definition: GameDefinition, revision: int) -> Referee:
    players_line = record.facts.get("players")
    with blaming(players_line):
        players = definition.read_players(players_line and players_line.text, or_solo=True)
    position_line = record.facts.get("position")
    if position_line is None:
        return definition.start(players, _options(record, definition, players, {}), revision)
    position = read_position_line(position_line)
    with blaming(position_line, definition.name):
        origin = definition.read_position(Field(position, "position", BadPosition), revision)
        if players_line and origin.state.players != players:
            raise BadRecord("bad-record", f"the position is not for {players} players")
    own_options = definition.options(origin.state)
    recorded = _options(record, definition, origin.state.players, own_options)
    for name in definition.option_names:
        if recorded.get(name) != own_options.get(name):
            message = f"the position's option {name} differs from the record's"
            raise BadRecord("bad-record", message).at_line(position_line.number)
    return origin


def _options(
    record: Record, definition: GameDefinition, players: int, defaults: Options
) -> Options:
    given = {name: plain(line.text).strip() for name, line in record.options.items()}
    try:
        return definition.resolve_options(players, {**defaults, **given}, Rng(0))
    except BadOption as error:
        named = [line for name, line in record.options.items() if name in error.message]
        with blaming(next(iter(named or record.options.values()), None), definition.name):
            raise


def _play(game: Playable, line: Line) -> None:
    mover = game.to_move
    if line.seat is not None and mover not in (None, CHANCE, line.seat):
        message = f"seat {mover} is to move, not seat {line.seat}"
        raise BadRecord("bad-record", message)
    game.play(line.text.strip())
