"""Reads the parameters that OpenSpiel's `load_game` is given."""

from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from regalia.core.errors import BadOption, BadPosition, quoted
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.text import MAX_POSITION_SIZE
from regalia.envs._play import as_json
from regalia.envs._spec import Spec
from regalia.factory import from_position
from regalia.parts.offer import GameOffer


def default_parameters(definition: GameOffer) -> dict[str, Any]:
    shared = {"players": definition.default_players, "cast_seed": 0, "actions": "", "position": ""}
    endgame = {"endgame": ""} if definition.endgames() else {}
    return {**shared, **endgame, **definition.open_spiel_parameters}


def read_parameters(
    definition: GameOffer, given: dict[str, Any]
) -> tuple[Spec, int, dict[str, Any]]:
    """The table, the seed of its cast, and the parameters that OpenSpiel should keep."""
    options = {key: value for key, value in given.items() if value}
    players, seed = options.pop("players", None), options.pop("cast_seed", 0)
    actions = options.pop("actions", None)
    source = next((key for key in ("endgame", "position") if key in options), None)
    if source is None:
        return Spec(definition.name, players, options, actions=actions), seed, given
    text = options.pop(source)
    if options:
        message = f"{source} has its own options, and cannot go with {', '.join(options)}"
        raise BadOption("bad-value", message, field=source)
    if source == "endgame":
        files = definition.endgames()
        game = _read_file(files[Field(text, source, BadOption).name(files)])
    else:
        game = _read_position(text)
        # OpenSpiel saves a game as `name(key=value,…)`, where JSON's commas cannot stand.
        given = given | {source: quote(as_json(game.position()), safe="")}
    if game.name != definition.name:
        message = f"the position is of {game.name}, and this is {definition.name}"
        raise BadPosition("bad-value", message, field="position")
    # OpenSpiel fills in the default, so that number may never have been asked for.
    seats = game.players if players in (None, definition.default_players) else players
    position = Spec(game.name, seats, game.options).at(game).position
    return Spec(game.name, seats, game.options, position, actions), seed, given | {"players": seats}


def _read_position(text: str) -> Game:
    if text.startswith(quote("{")):
        return from_position(unquote(text), chance="manual")
    if "{" in text:
        return from_position(text, chance="manual")
    return _read_file(Path(text))


def _read_file(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            # This reads enough bytes to tell whether the file is past the limit, in any encoding.
            return from_position(file.read(4 * MAX_POSITION_SIZE + 5), chance="manual")
    except OSError as error:
        message = f"the position's file {quoted(str(path))} cannot be read: {error.strerror}"
        raise BadPosition("bad-value", message, field="position") from None
