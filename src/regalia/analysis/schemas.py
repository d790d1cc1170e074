"""The types of what the analysis gives out."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from regalia.core.schemas import Cause
from regalia.parts.following import Question
from regalia.parts.reasons import MistakeKind, PlayedMove, Reason
from regalia.schemas import Aids, GameEvent, Position, View

Grade = Literal["easy", "medium", "hard"]
Fortune = Literal["good", "even", "bad"]
PlayedBy = Literal["stand-in", "earlier-game"]


class Setup(TypedDict):
    game: str
    players: NotRequired[int | None]
    options: NotRequired[dict[str, Any]]


class StartAndMoves(TypedDict):
    """A record as data. Its start is a set-up, or a record's text such as a study's `start`."""

    start: str | Setup
    moves: list[str]


GivenRecord = str | StartAndMoves


class FollowedGame(TypedDict):
    """What was entered of a game at a real table, and for which seat."""

    start: Setup
    seat: int
    moves: list[str]
    names: NotRequired[list[str | None]]


class EntryFault(Cause):
    """Why a typed entry was refused."""

    message: str
    line: int
    # The entry, without its line's number and its player's name.
    entry: str
    # Whose move it is. None for a deal, or for the answer to a question.
    seat: int | None


class ReadEntries(TypedDict):
    """What a companion made of a typed or pasted text."""

    # Each entry's moves, with those that go without saying.
    entries: list[list[str]]
    names: list[str | None]
    # The text from the refused entry on.
    rest: str
    fault: EntryFault | None


class RatedMove(TypedDict):
    move: str
    chance: float


class Advice(RatedMove):
    reason: Reason
    # By seat.
    chances: list[float]
    # The best few, this one first.
    moves: list[RatedMove]


class Critique(TypedDict):
    """Why a move is worse than the best one."""

    why: Reason
    kind: MistakeKind
    # The mover's, with the best move.
    chance: float
    line: list[str]
    best_line: list[str]


class Setback(Critique):
    """What a move gave up in a game that was nearly decided, where chances tell little."""

    unit: Literal["points", "turns"]
    amount: float


class Frame(TypedDict):
    view: View
    aids: Aids
    events: list[GameEvent]


class PlayableFrame(Frame):
    legal_moves: list[str]


class LineStep(Frame):
    # The move that led here, and who made it. A line's start has neither.
    seat: int | None
    move: str | None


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
    # Only a move that loses at least `WORTH_TELLING` has a critique.
    critique: Critique
    # A move has at most one of `critique` and `setback`.
    setback: Setback
    # It is true until the move has been played out, which may change the rest of the judgement.
    is_provisional: bool
    # If the seat's player did not make the move at this table, this replaces all the other keys.
    played_by: PlayedBy


class ReviewEntry(Judgement):
    frame: int
    chances: list[float]
    luck: list[float]


class SeatTotals(TypedDict):
    luck: float
    loss: float
    mistakes: int
    # How many were judged.
    moves: int
    loss_per_move: float


class TurningPoint(TypedDict):
    frame: int
    cause: Literal["own-move", "rival-move", "deal"]
    # Who made the move.
    seat: int | None
    # The chance that it gave the summary's seat, or if negative took from it.
    swing: float


class Focus(TypedDict):
    """One thing to practise, and the moves that call for it."""

    # A reason's theme, or else a kind of mistake.
    topic: str
    frames: list[int]


class ReviewSummary(TypedDict):
    seat: int
    turning_point: TurningPoint | None
    fortune: Fortune
    luck: float
    loss: float
    focus: Focus | None
    # Three English sentences: on the turning point, the luck and the focus.
    text: list[str]


class Report(TypedDict):
    start: ReviewEntry
    moves: list[ReviewEntry]
    seats: list[SeatTotals]
    summaries: list[ReviewSummary]


class ListedPuzzle(TypedDict):
    id: int
    grade: Grade
    # `forced-win`, or else one of its game's themes for a best move.
    theme: str
    rating: int


class Explanation(TypedDict):
    """Why a best-move puzzle's solution is best."""

    # The solver's winning chance after each legal move, the best first.
    chances: dict[str, float]
    # How many games were played out to confirm them.
    games: int
    # What the solution does, and what goes wrong after the next best move.
    reason: Reason | None
    objection: Reason | None


class Puzzle(ListedPuzzle):
    solution: str
    # A forced win has none.
    explanation: NotRequired[Explanation]
    position: Position


class ListedChallenge(TypedDict):
    number: int
    target: int
    # The fewest turns in which a search has reached the target.
    par: int


class SoloChallenge(ListedChallenge):
    seed: int
    # The player's moves in a game of `par` turns.
    line: list[str]


class Refutation(PlayableFrame):
    """The table at the puzzle's end, after the moves that follow a wrong one."""

    line: list[PlayedMove]
    scores: list[int]
    winners: list[int]


class PuzzleProgress(PlayableFrame):
    status: Literal["playing", "solved", "failed"]
    # The first move, and one that wins from here.
    solution: str
    next_move: str | None
    # This one included. None where the win must come by the round's end.
    turns_left: int | None
    refutation: Refutation | None
    explanation: Explanation | None


class StudyNode(PlayedMove):
    # An earlier node's place in the list, or -1 for the start.
    parent: int
    comment: str


class StudyTree(TypedDict):
    game: str
    title: str
    # A record without moves.
    start: str
    comment: str
    # Of the moves from one position, the first is the main one.
    nodes: list[StudyNode]


class BoardScene(PlayableFrame):
    to_move: int | None
    deals: list[RatedMove]
    # What the request added, with any deals that were drawn.
    played: list[PlayedMove]
    position: Position
    places: list[int]
    names: list[str | None]


class Retry(PlayableFrame):
    status: Literal["playing", "right", "wrong"]
    tried: str | None
    loss: float
    why: Reason | None


class DraftChoice(RatedMove):
    # How often the bot makes this pick.
    share: float
    # By seat, how likely each character is to be theirs after it.
    guess: list[dict[str, float]]


class DraftExercise(PlayableFrame):
    choices: list[DraftChoice]
    # By seat, what has truly been picked so far.
    held: list[list[str]]
    record: str
    # Of a replay of the record, the frame at which the pick is due.
    frame: int


class FollowedTable(PlayableFrame):
    to_move: int | None
    advice: Advice | None
    question: Question | None
    # Who made each of the record's moves: -1 for a deal, or for an answer to a question.
    movers: list[int]
    places: list[int]


class OwnMistake(TypedDict):
    round: int
    # Of the record's text. Moves that were given as a list count from 1.
    line: int
    move: str
    best: str
    loss: float
    why: Reason
