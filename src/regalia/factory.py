"""The ways to make a game."""

from collections.abc import Mapping
from typing import Any

from regalia import registry
from regalia.core.definition import GameDefinition
from regalia.core.errors import BadPosition, quoted
from regalia.core.fields import Field
from regalia.core.game import Game, begin, imagine, is_manual, replayed
from regalia.core.making import new_game
from regalia.core.rng import key_from
from regalia.core.text import MAX_POSITION_SIZE, key_name, read_document, read_json

Data = Mapping[str, Any] | str | bytes


def new(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    chance: str = "auto",
    **options: Any,
) -> Game:
    """Starts a game. Further keywords are its options."""
    return new_game(registry.find(game), players, seed, options, is_manual(chance))


def from_position(position: Data, seed: int | None = None, *, chance: str = "auto") -> Game:
    """A game from what `Game.position` gives, as data or as JSON text."""
    definition, data = _read_data(position)
    origin = definition.read_position(Field(data, "position", BadPosition), definition.revision)
    return begin(definition, origin, False, key_from(seed), is_manual(chance))


def from_view(view: Data, seed: int | None = None, *, chance: str = "auto") -> Game:
    """A whole game that the viewer could not tell from the real one, with fresh deals."""
    definition, data = _read_data(view)
    return imagine(definition, data, seed, is_manual(chance))


def from_record(record: str | bytes, seed: int | None = None, *, chance: str = "auto") -> Game:
    """A game from what `Game.record` gives, as text or as a file's bytes."""
    return replayed(record, registry.find, key_from(seed), is_manual(chance))


def _read_data(source: object) -> tuple[GameDefinition, Mapping[str, Any]]:
    if isinstance(source, str | bytes | bytearray):
        source = read_json(read_document(source, MAX_POSITION_SIZE, BadPosition), BadPosition)
    if not isinstance(source, Mapping):
        raise BadPosition(
            "bad-value", f"expected an object, not {quoted(source)}", field="position"
        )
    names = (value for key, value in source.items() if key_name(str(key)[:40]) == "game")
    return registry.find(Field(next(names, None), "game", BadPosition).name(registry.NAMES)), source
