"""The requests and answers of the routes for study. docs/study-http.md describes them."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator
from typing_extensions import TypedDict

from regalia.analysis.schemas import (
    Frame,
    GivenRecord,
    LessonFrame,
    LineStep,
    ListedPuzzle,
    OwnMistake,
    Retry,
    ReviewEntry,
    ReviewSummary,
    StartAndMoves,
    StudyTree,
)
from regalia.core.result import Result
from regalia.host.schemas.requests import Body, Key, Number
from regalia.host.schemas.tables import AskedOptions
from regalia.schemas import GameOptions

MAX_NODES = 1_000_000
StudyId = Annotated[str, Field(max_length=64)]
Moves = Annotated[list[str], Field(max_length=30)]
# As `regalia.from_position` takes it: data, or JSON text.
GivenPosition = dict[str, Any] | str


class Upload(Body):
    record: GivenRecord = ""
    file: Annotated[str, Field(description="In place of `record`: a file's bytes, in base64")] = ""


class Uploaded(TypedDict):
    id: str
    # A position, or a study with variations or comments, is best seen on the board.
    page: Literal["replay", "board"]


class StudySeat(TypedDict):
    bot: str | None
    guest: str | None


class StudyFacts(TypedDict):
    game: str
    options: GameOptions
    names: list[str | None]
    is_over: bool
    scores: list[int]
    winners: list[int]
    places: list[int]
    # Also of a game that ended by a resignation.
    result: Result | None
    seats: list[StudySeat]


class Study(StudyFacts):
    frames: list[Frame]


class ReviewPart(TypedDict):
    entries: list[ReviewEntry]
    total: int


class ReviewLines(TypedDict):
    # Both begin with the table before the move.
    played: list[LineStep]
    best: list[LineStep]


class SummaryList(TypedDict):
    summaries: list[ReviewSummary]


class AnalysisQuery(Body):
    position: GivenPosition | None = None
    record: GivenRecord | None = None
    nodes: Annotated[StrictInt, Field(ge=1, le=MAX_NODES)] = 800
    seed: Annotated[StrictInt, Field(ge=0, le=2**53)] | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.position is None) == (self.record is None):
            raise ValueError("give either position or record")
        return self


class WithRecord(Body):
    record: GivenRecord


class SceneQuery(WithRecord):
    moves: Moves = Field(default=[])
    draw: Annotated[StrictBool, Field(description="Draws the deals that are then due")] = False
    shows_all: StrictBool = True


class BoardStart(Body):
    position: GivenPosition | None = None
    game: str = ""
    players: Number | None = None
    options: AskedOptions = Field(default={})


class GivenTree(Body):
    tree: StudyTree


class NewTree(GivenTree):
    key: Key | None = None


class ChangedTree(GivenTree):
    version: Number


class SavedBoard(TypedDict):
    id: str
    version: int


class Board(TypedDict):
    tree: StudyTree
    # The version of a kept study that is the caller's own. Anything else is saved as a new one.
    version: int | None


class ListedBoard(TypedDict):
    id: str
    game: str
    title: str
    updated_at: int


class BoardList(TypedDict):
    boards: list[ListedBoard]


class RealTable(WithRecord):
    seat: Number
    advise: StrictBool = False
    observed: Annotated[StrictBool, Field(description="It holds only what the seat saw")] = False


class ObservedTable(WithRecord):
    seat: Number
    first: Number = 0


class EnteredTable(Body):
    record: StartAndMoves
    seat: Number
    names: list[str | None] = Field(default=[])


class TypedEntries(EnteredTable):
    text: str
    completion: Annotated[
        str,
        Field(max_length=1000, description="Stands for the first entry, if that is no whole one"),
    ] = ""


class GivenFile(Body):
    file: Annotated[str, Field(description="A file's bytes, in base64")]


class OwnReviewPart(TypedDict):
    mistakes: list[OwnMistake]
    # `done` is how many of the seat's decisions have been judged, out of `total`.
    done: int
    total: int


class Attempt(Body):
    moves: Moves = Field(default=[])


class DraftQuery(Body):
    seed: Number
    players: Number | None = None
    edition: str = "classic"
    preset: str = "first-game"


class OwnGame(Body):
    study: StudyId
    seat: Number


class NewTry(Attempt):
    gives_up: StrictBool = False


class Exercise(TypedDict):
    study: str
    game: str
    entry: ReviewEntry


class ExerciseList(TypedDict):
    exercises: list[Exercise]


class ScheduledRetry(Retry):
    # When the mistake is next asked. None once it is learnt.
    due_at: int | None


class ReviewedGame(TypedDict):
    study: str
    game: str
    seat: int
    played_at: int
    moves: int
    loss_per_move: float
    # How many mistakes there were of each kind.
    kinds: dict[str, int]


class FinishedGame(TypedDict):
    study: str
    game: str
    seat: int
    played_at: int
    # What it is rated as, and the rating after it if it was rated.
    rated_as: str
    rating: int | None


class Progress(TypedDict):
    # `finished` and `reviewed` both start with the oldest game.
    finished: list[FinishedGame]
    reviewed: list[ReviewedGame]
    due: int
    waiting: int
    learnt: int
    next_due_at: int | None


class PuzzleList(TypedDict):
    puzzles: list[ListedPuzzle]


class Lesson(TypedDict):
    frames: list[LessonFrame]
