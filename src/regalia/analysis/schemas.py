"""The types of what the analysis gives out."""

from typing import Literal

from typing_extensions import TypedDict

from regalia.schemas import Aids, GameEvent, Position, View

Grade = Literal["easy", "medium", "hard"]


class Reason(TypedDict):
    """Pages translate the code with its details. The text is in English."""

    code: str
    details: dict[str, int]
    text: str


class Advice(TypedDict):
    move: str
    reason: Reason
    chance: float


class Frame(TypedDict):
    view: View
    aids: Aids
    events: list[GameEvent]


class PlayableFrame(Frame):
    legal_moves: list[str]


class LessonFrame(PlayableFrame):
    # The learner's move here.
    move: str | None
    tips: list[str]
    places: list[int]


class Judgement(TypedDict, total=False):
    """Of a frame's move. The set-up has none."""

    seat: int
    move: str
    best: str
    loss: float
    is_mistake: bool
    reason: Reason


class ReviewEntry(Judgement):
    frame: int
    chances: list[float]
    luck: list[float]


class SeatTotals(TypedDict):
    luck: float
    loss: float
    mistakes: int


class ListedPuzzle(TypedDict):
    id: int
    grade: Grade


class Puzzle(ListedPuzzle):
    solution: str
    position: Position


class PuzzleProgress(PlayableFrame):
    status: Literal["playing", "solved", "failed"]
    solution: str
