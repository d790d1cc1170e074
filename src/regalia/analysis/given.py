"""Opens a record that is given as text, or as a start and moves."""

from typing import Any

from regalia import factory, registry
from regalia.analysis.schemas import GivenRecord, Setup, StartAndMoves
from regalia.core.errors import BadRecord, RegaliaError
from regalia.core.game import Game
from regalia.core.rng import Rng
from regalia.core.text import MAX_RECORD_SIZE, decode


def set_up(setup: Setup, rng: Rng) -> Game:
    """A game that waits for its first deal. `rng` serves options that ask for a random choice."""
    definition = registry.find(setup["game"])
    players = definition.read_players(setup.get("players"))
    resolved = definition.resolve_options(players, setup.get("options", {}), rng)
    options: dict[str, Any] = {**resolved}
    return factory.new(definition.name, players, chance="manual", **options)


def open_start(start: str | Setup) -> Game:
    """Opens a game's start, from a record's text or a set-up.

    Options that ask for a random choice always get the same one, as in a record's text.
    """
    if isinstance(start, str):
        return factory.from_record(start, chance="manual")
    return set_up(start, Rng(0))


def moves_of(record: StartAndMoves) -> list[str]:
    """The record's moves. It refuses more than a record's text has room for."""
    decode("\n".join(record["moves"]), MAX_RECORD_SIZE, BadRecord)
    return record["moves"]


def open_record(record: GivenRecord) -> Game:
    """The game at the record's end. It waits for its deals."""
    if isinstance(record, str):
        return open_start(record)
    game = open_start(record["start"])
    for index, move in enumerate(moves_of(record)):
        try:
            game.play(move)
        except RegaliaError as error:
            error.details |= {"game": game.name, "index": index}
            raise
    return game
