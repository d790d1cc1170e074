"""Plays a record's lines into a game, and names the line that is at fault."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from regalia.core.errors import BadOption, BadPosition, BadRecord, RegaliaError
from regalia.core.fields import Field
from regalia.core.game import Game, begin
from regalia.core.record import Line, Record, read_position_line, read_record, read_text
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.rules import Json, Rules
from regalia.core.state import CHANCE
from regalia.core.text import plain, words


@contextmanager
def _blaming(line: Line | None, game: str | None = None) -> Iterator[None]:
    try:
        yield
    except RegaliaError as error:
        if line is not None:
            error.at_line(line.number)
        if game is not None:
            error.details["game"] = game
        raise


def replay(source: object, find_rules: Callable[[object], Rules], key: bytes, manual: bool) -> Game:
    record = read_record(source)
    if "game" not in record.facts:
        raise BadRecord("bad-record", "the record has no 'game:' line")
    with _blaming(record.facts["game"]):
        rules = find_rules(record.facts["game"].text.strip())
    _check_revision(record, rules)
    game = begin(rules, _origin(record, rules), "position" not in record.facts, key, True)
    for line in record.moves:
        with _blaming(line, rules.name):
            _play(game, line)
    _check_ending(record, game)
    game._names = _names(record, game.players)
    if "stopped" in record.facts:
        with _blaming(record.facts["stopped"]):
            game._stopped = read_text(record.facts["stopped"])
    return game.copy(chance="manual" if manual else "auto")


def _check_revision(record: Record, rules: Rules) -> None:
    line = record.facts.get("rules")
    with _blaming(line):
        revision = Field(line and line.text, "rules", BadRecord).number(1, 10**6, rules.revision)
        if revision > rules.revision:
            raise BadRecord("bad-record", f"rules revision {revision} needs a newer Regalia")


def _origin(record: Record, rules: Rules) -> Referee:
    players_line = record.facts.get("players")
    with _blaming(players_line):
        players = rules.read_players(players_line and players_line.text)
    position_line = record.facts.get("position")
    if position_line is None:
        return rules.start(players, _options(record, rules, players, {}))
    position = read_position_line(position_line)
    with _blaming(position_line, rules.name):
        origin = rules.read_position(Field(position, "position", BadPosition))
        if players_line and origin.state.players != players:
            raise BadRecord("bad-record", f"the position is not for {players} players")
    own_options = rules.options(origin.state)
    for name, value in _options(record, rules, origin.state.players, own_options).items():
        if value != own_options[name]:
            message = f"the position's option {name} differs from the record's"
            raise BadRecord("bad-record", message).at_line(position_line.number)
    return origin


def _options(record: Record, rules: Rules, players: int, defaults: Json) -> Json:
    given = {name: plain(line.text).strip() for name, line in record.options.items()}
    try:
        return rules.resolve_options(players, defaults | given, Rng(0))
    except BadOption as error:
        named = [line for name, line in record.options.items() if name in error.message]
        with _blaming(next(iter(named or record.options.values()), None), rules.name):
            raise


def _play(game: Game, line: Line) -> None:
    mover = game.to_move
    if line.seat is not None and mover not in (None, CHANCE, line.seat):
        message = f"seat {mover} is to move, not seat {line.seat}"
        raise BadRecord("bad-record", message)
    game.play(line.text)


def _check_ending(record: Record, game: Game) -> None:
    for key, actual in (("scores", game.scores), ("winners", game.winners)):
        line = record.facts.get(key)
        if line is None:
            continue
        if not game.is_over:
            message = f"{key} are given, but the moves stop before the game's end"
            raise BadRecord("bad-record", message).at_line(line.number)
        expected = [str(number) for number in actual]
        if words(line.text) != expected:
            message = f"the moves lead to {key} {' '.join(expected)}, not these"
            raise BadRecord("bad-record", message).at_line(line.number)


def _names(record: Record, players: int) -> list[str | None]:
    names: list[str | None] = [None] * players
    for seat, line in record.names.items():
        with _blaming(line):
            Field(seat, "the seat", BadRecord).number(0, players - 1)
            names[seat] = read_text(line) or None
    return names
