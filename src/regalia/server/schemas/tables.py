"""What a table says of itself."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from regalia.schemas import Aids, GameEvent, GameOptions, View

# As a person wrote them, before the game has checked them and filled in the rest.
AskedOptions = dict[str, Any]
TableStatus = Literal["waiting", "playing", "over", "closed"]
SeatStatus = Literal["free", "invited", "present", "left", "timed-out", "resigned"]
Concession = Literal["help", "time", "absence"]
Forfeit = Literal[Concession, "resigned", "stand-in"]
UndoTerms = Literal["fair", "practice"]


class ClockTerms(TypedDict, total=False):
    seconds: int | None
    increment: int
    days: int | None


class ClockState(ClockTerms):
    remaining: list[int | None]
    running: int | None


class SeatInfo(TypedDict):
    name: str | None
    bot: str | None
    status: SeatStatus
    stand_in: str | None
    guest: str | None
    # A stored summary may lack these.
    holder: NotRequired[str | None]
    conceded: NotRequired[Concession | None]
    may_return: NotRequired[bool]


class Result(TypedDict):
    winners: list[int]
    scores: list[int]
    places: list[int]
    forfeits: NotRequired[list[Forfeit | None]]
    reason: Literal["finished", "resigned"]


class TableInfo(TypedDict):
    id: str
    game: str
    options: GameOptions
    status: TableStatus
    seats: list[SeatInfo]
    to_move: int | None
    practice: bool
    rated: bool
    result: Result | None
    tournament: NotRequired[str]


class StoredSummary(TableInfo):
    clock: ClockTerms | None
    created_at: int
    updated_at: int


class Summary(StoredSummary):
    # Only in a guest's own lists.
    my_seats: NotRequired[list[int]]
    rating_change: NotRequired[int | None]
    # On a profile, for a reader who did not play: `id` is then a study's.
    replay_only: NotRequired[bool]


NoticeType = Literal[
    "table-undo",
    "table-concede",
    "table-substitute",
    "table-resign",
    "table-leave",
    "table-timeout",
    "table-return",
]


class Notice(TypedDict):
    """An event of the table's own, among those of its game."""

    type: NoticeType
    seat: int
    version: int
    reason: NotRequired[Concession]
    bot: NotRequired[str]
    cause: NotRequired[str]


class CommonState(TableInfo):
    """The part of a state that is the same for every viewer."""

    version: int
    now: int
    is_over: bool
    clock: ClockState | None
    turn_began: int
    paused: bool
    listed: bool
    wait_for_host: bool
    at_stake: bool
    rematch: str | None
    rematch_of: str | None


class SeatState(CommonState):
    seat: int | None
    legal_moves: list[str]
    view: View | None
    undo: UndoTerms | None
    move_key: str | None


class State(SeatState):
    # These two answer `since`.
    events: NotRequired[list[GameEvent | Notice]]
    reset: NotRequired[bool]
    # Only on a socket that asked for them.
    aids: NotRequired[Aids]


class ChatMessage(TypedDict):
    number: int
    seat: int
    name: str | None
    # Older lines lack it.
    guest: NotRequired[str | None]
    text: str
    at: int


class KeyedChatMessage(ChatMessage):
    """As it is stored, with the sender's key for retries. An erased line has no text."""

    key: str | None


class Presence(TypedDict):
    online: list[int]
    spectators: int
