"""The lessons, puzzles and strategy figures in `data`."""

import json
from functools import cache
from pathlib import Path

from regalia.analysis.schemas import Puzzle


def _read(name: str) -> str:
    """Empty for a game that has no such file."""
    file = Path(__file__).parent / "data" / name
    return file.read_text(encoding="utf-8") if file.exists() else ""


def lesson(game: str) -> str:
    return _read(f"{game}-lesson.txt")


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
