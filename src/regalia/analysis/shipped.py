"""The lessons, puzzles and strategy figures in a game's `study/data`."""

import json
from functools import cache
from pathlib import Path

from regalia import registry
from regalia.analysis.schemas import Puzzle

_LESSON = "-lesson.txt"


def _folder(game: str) -> Path:
    return registry.folder_of(game) / "study" / "data"


def _read(game: str, name: str) -> str:
    """The text of one of the game's data files, or "" if it has no such file."""
    file = _folder(game) / name
    return file.read_text(encoding="utf-8") if file.exists() else ""


def lessons(game: str) -> list[str]:
    """The names of the game's lessons: its own name, and that followed by an expansion's."""
    return sorted(file.name.removesuffix(_LESSON) for file in _folder(game).glob(f"*{_LESSON}"))


def lesson(name: str) -> str:
    game = next(game for game in registry.NAMES if name in lessons(game))
    return _read(game, name + _LESSON)


def strategy(game: str) -> str:
    """The game's strategy figures, as JSON text."""
    return _read(game, f"{game}-strategy.json")


@cache
def puzzles(game: str) -> dict[int, Puzzle]:
    """The game's puzzles, by id."""
    listed: list[Puzzle] = [
        json.loads(line) for line in _read(game, f"{game}-puzzles.jsonl").splitlines()
    ]
    return {puzzle["id"]: puzzle for puzzle in listed}
