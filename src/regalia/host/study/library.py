"""Finds the puzzles, lessons and strategy figures that come with each game."""

from regalia import registry
from regalia.analysis import shipped
from regalia.analysis.schemas import ListedPuzzle, Puzzle
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import PuzzleList


def _as_listed(puzzle: Puzzle) -> ListedPuzzle:
    return {
        "id": puzzle["id"],
        "grade": puzzle["grade"],
        "theme": puzzle["theme"],
        "rating": puzzle["rating"],
    }


def list_puzzles(game: str) -> PuzzleList:
    listed = shipped.puzzles(registry.find(game).name).values()
    return {"puzzles": [*map(_as_listed, listed)]}


def find_puzzle(game: str, puzzle_id: int) -> Puzzle:
    puzzle = shipped.puzzles(registry.find(game).name).get(puzzle_id)
    if puzzle is None:
        raise Refusal("not-found")
    return puzzle


def find_lesson(game: str, topic: str | None) -> str:
    """The name that `tasks.lesson` takes."""
    game = registry.find(game).name
    name = f"{game}-{topic}" if topic else game
    if name not in shipped.lessons(game):
        raise Refusal("not-found")
    return name


def strategy(game: str) -> str:
    """The game's strategy figures, as JSON text."""
    if figures := shipped.strategy(registry.find(game).name):
        return figures
    raise Refusal("not-found")
