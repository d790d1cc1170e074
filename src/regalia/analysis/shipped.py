"""The lessons, puzzles and strategy figures in `data`."""

import json
from functools import cache
from pathlib import Path

from regalia.analysis.schemas import Puzzle

_DATA = Path(__file__).parent / "data"
_LESSON = "-lesson.txt"


def _read(name: str) -> str:
    """Empty for a game that has no such file."""
    file = _DATA / name
    return file.read_text(encoding="utf-8") if file.exists() else ""


def lessons(game: str) -> list[str]:
    """The names of the game's lessons: its own name, and that followed by an expansion's."""
    return sorted(file.name.removesuffix(_LESSON) for file in _DATA.glob(f"{game}*{_LESSON}"))


def lesson(name: str) -> str:
    return _read(name + _LESSON)


def strategy(game: str) -> str:
    """As JSON text."""
    return _read(f"{game}-strategy.json")


@cache
def puzzles(game: str) -> dict[int, Puzzle]:
    """By id."""
    listed: list[Puzzle] = [
        json.loads(line) for line in _read(f"{game}-puzzles.jsonl").splitlines()
    ]
    return {puzzle["id"]: puzzle for puzzle in listed}
