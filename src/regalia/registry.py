"""Which games there are. Each loads when it is first asked for, which keeps importing quick."""

from functools import cache
from importlib import import_module
from pathlib import Path

from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.parts.offer import GameOffer

# Each game's name, and its folder in this package. The folder's `definition.py` has `DEFINITION`.
_FOLDERS = {
    "splendor": "splendor",
    "citadels": "citadels",
    "splendor-duel": "duel",
}
NAMES = tuple(_FOLDERS)


def find(name: object) -> GameOffer:
    return _load(Field(name, "game", BadOption).name(NAMES))


@cache
def _load(name: str) -> GameOffer:
    definition: GameOffer = import_module(f"regalia.{_FOLDERS[name]}.definition").DEFINITION
    return definition


def folder_of(name: str) -> Path:
    return Path(__file__).with_name(_FOLDERS[find(name).name])
