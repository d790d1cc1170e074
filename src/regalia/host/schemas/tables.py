"""What a table says of itself."""

from typing import Any, Literal, NotRequired, Required

from typing_extensions import TypedDict

from regalia.core.result import Result
from regalia.schemas import Aids, GameEvent, GameOptions, View

# As a person wrote them, before the game has checked them and filled in the rest.
AskedOptions = dict[str, Any]
TableStatus = Literal["waiting", "playing", "over", "closed"]
SeatStatus = Literal["free", "invited", "present", "left", "timed-out", "resigned"]
Gender = Literal["masculine", "feminine"]
Concession = Literal["help", "time", "absence"]
ChallengeKind = Literal["daily", "solo"]
UndoTerms = Literal["fair", "practice"]


class ClockTerms(TypedDict, total=False):
    seconds: int | None
    increment: int
    days: int | None


class ClockState(ClockTerms):
    remaining: list[int | None]
    running: int | None


class Player(TypedDict):
    id: str
    name: str | None


class SeatInfo(TypedDict):
    name: str | None
    # The form of address that the player has chosen, unless it is neutral.
    form: NotRequired[Gender]
    bot: str | None
    status: SeatStatus
    stand_in: str | None
    guest: str | None
    holder: str | None
    conceded: Concession | None
    may_return: bool


class ChallengeTerms(TypedDict, total=False):
    """What fixes a table's deals. A daily deal has a date, and a solo challenge the other three."""

    kind: Required[ChallengeKind]
    seed: Required[int]
    date: str
    number: int
    target: int
    par: int


class ChallengeOutcome(TypedDict):
    """How the one person at a table stood when its game ended."""

    place: int
    score: int
    # The best rival's.
    rival_score: int
    rounds: int
    # Where the scores do not show it: the lead on the way to the nearest victory, in points.
    lead: NotRequired[int]


class Challenge(TypedDict):
    kind: ChallengeKind
    # By a hint, an undo that made the game practice, or a stand-in.
    is_helped: bool
    # None until the game has been played to its end.
    outcome: ChallengeOutcome | None
    date: NotRequired[str]
    number: NotRequired[int]
    target: NotRequired[int]
    par: NotRequired[int]
    stars: NotRequired[int]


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
    challenge: NotRequired[Challenge]
    # While the table waits: the players who have turned down a seat that was kept for them.
    declined: NotRequired[list[Player]]


class Summary(TableInfo):
    clock: ClockTerms | None
    # When the player to move will lose by waiting, on the clock or by absence.
    deadline: int | None
    created_at: int
    updated_at: int
    # Only in a guest's own lists.
    my_seats: NotRequired[list[int]]
    is_host: NotRequired[bool]
    # The table waits for this player: to move, to accept a seat, or to act as its host.
    awaits_me: NotRequired[bool]
    rating_change: NotRequired[int | None]
    # On a profile, for a reader who did not play: `id` is then the replay's.
    replay_only: NotRequired[bool]


NoticeType = Literal[
    "table-undo",
    "table-concede",
    "table-substitute",
    "table-resign",
    "table-stop",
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
    # Only those at the table may read its chat.
    private_chat: bool


class SeatState(CommonState):
    seat: int | None
    legal_moves: list[str]
    view: View | None
    undo: UndoTerms | None
    move_key: str | None


class State(SeatState):
    # These two are present when the request gives `since`.
    events: NotRequired[list[GameEvent | Notice]]
    reset: NotRequired[bool]
    # Only on a socket that asked for them.
    aids: NotRequired[Aids]


class ChatMessage(TypedDict):
    number: int
    # Where its writer sits now, or None if they have left the table.
    seat: int | None
    name: str | None
    guest: str | None
    text: str
    at: int


class Presence(TypedDict):
    online: list[int]
    spectators: int
