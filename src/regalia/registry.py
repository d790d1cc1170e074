"""Which games there are. Each loads when it is first asked for, which keeps importing quick."""

from collections.abc import Callable
from pathlib import Path

from regalia.core.definition import GameDefinition
from regalia.core.errors import BadOption
from regalia.core.fields import Field


def _splendor() -> GameDefinition:
    from regalia.splendor.definition import DEFINITION

    return DEFINITION


def _citadels() -> GameDefinition:
    from regalia.citadels.definition import DEFINITION

    return DEFINITION


_GAMES: dict[str, Callable[[], GameDefinition]] = {"splendor": _splendor, "citadels": _citadels}
NAMES = tuple(_GAMES)


def find(name: object) -> GameDefinition:
    return _GAMES[Field(name, "game", BadOption).name(NAMES)]()


def folder_of(name: str) -> Path:
    return Path(__file__).with_name(find(name).name)
