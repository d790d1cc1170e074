"""The lessons, puzzles, solo challenges and strategy figures in a game's `study/data`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from regalia import registry
from regalia.analysis.schemas import Puzzle, SoloChallenge

_LESSON = "-lesson.txt"
_PUZZLES = ("-puzzles.jsonl", "-best-moves.jsonl")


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


def strategy_file(game: str) -> Path:
    """Where the figures of the game's strategy guide are kept, if it has one."""
    return _folder(game) / f"{game}-strategy.json"


def strategy(game: str) -> str:
    """The game's strategy figures, as JSON text."""
    return _read(game, strategy_file(game).name)


def strategy_positions(game: str) -> list[Any]:
    """The guide's positions to try, each of which is a `GuidePosition`."""
    return [*map(json.loads, _read(game, f"{game}-strategy-positions.jsonl").splitlines())]


def _puzzle_lines(game: str) -> list[str]:
    return [line for kind in _PUZZLES for line in _read(game, game + kind).splitlines()]


@cache
def puzzle_count(game: str) -> int:
    """This reads no puzzle, so it is quick."""
    return len(_puzzle_lines(game))


@cache
def puzzles(game: str) -> dict[int, Puzzle]:
    """The game's puzzles by id: the forced wins, and then the best moves."""
    listed: list[Puzzle] = [*map(json.loads, _puzzle_lines(game))]
    return {puzzle["id"]: puzzle for puzzle in listed}


@cache
def solo_challenges(game: str) -> dict[int, SoloChallenge]:
    """The game's solo challenges, by number."""
    listed: list[SoloChallenge] = [*map(json.loads, _read(game, f"{game}-solo.jsonl").splitlines())]
    return {challenge["number"]: challenge for challenge in listed}
