"""The kinds of entry in a table's log. Stored logs hold each kind's name and fields for ever.

An entry refers to a player by id, and never holds a name.
"""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, get_args

from typing_extensions import TypedDict

from regalia.core.result import Forfeit, Reason
from regalia.host.schemas.tables import AskedOptions, ChallengeTerms, ClockTerms, Concession
from regalia.schemas import GameOptions


class Opening(TypedDict):
    """A game before its first move, and the moves and deals that the table starts with."""

    record: str
    moves: list[str]


@dataclass(frozen=True)
class Create:
    kind: ClassVar = "create"
    game: str
    # These are resolved again if the number of seats changes, and for a rematch.
    asked_options: AskedOptions
    options: GameOptions
    # The fields of each `Seat` that are not empty.
    seats: list[dict[str, Any]]
    invite_hash: str
    host_hash: str
    wait_for_host: bool
    listed: bool
    rated: bool
    clock: ClockTerms | None
    # How long a rated game waits for a player. Tables made without it wait for ever.
    patience_days: int | None = None
    rematch_of: str | None = None
    # A table that plays on from another game has its opening ready, and is practice.
    start: Opening | None = None
    # The player who made the table, and by token hash the devices that can act as its host.
    host_guest: str | None = None
    host_keys: dict[str, str] | None = None
    tournament: str | None = None
    # A rematch goes on with the chat of the first table of its series, as private as it was there.
    chat_of: str | None = None
    private_chat: bool = False
    # A daily deal or a solo challenge also has its opening ready, but is not practice.
    challenge: ChallengeTerms | None = None


@dataclass(frozen=True)
class Join:
    kind: ClassVar = "join"
    seat: int
    guest: str | None
    token_hash: str
    device: str | None = None
    # The player whose device holds the seat, if it is for someone else who shares that device.
    holder: str | None = None


@dataclass(frozen=True)
class Reserve:
    kind: ClassVar = "reserve"
    seat: int
    guest: str
    # Nobody is given this token. Each of the player's devices gets its own with a `Sit`.
    token_hash: str


@dataclass(frozen=True)
class Accept:
    kind: ClassVar = "accept"
    seat: int


@dataclass(frozen=True)
class Vacate:
    kind: ClassVar = "vacate"
    seat: int
    # The seat was kept for a player, who has turned it down.
    declined: bool = False


@dataclass(frozen=True)
class Arrange:
    kind: ClassVar = "arrange"
    # For each new seat: the old seat that moves there, a bot's name, or None for a free one.
    seats: list[int | str | None]
    asked_options: AskedOptions
    options: GameOptions


@dataclass(frozen=True)
class Close:
    kind: ClassVar = "close"


@dataclass(frozen=True)
class Start:
    kind: ClassVar = "start"
    first: int
    record: str
    moves: list[str]


@dataclass(frozen=True)
class Move:
    kind: ClassVar = "move"
    seat: int
    # The player's move, and the deals after it.
    moves: list[str]
    key: str | None = None
    continues: bool = False


@dataclass(frozen=True)
class Undo:
    kind: ClassVar = "undo"
    seat: int
    decisions: int
    practice: bool


@dataclass(frozen=True)
class Hint:
    kind: ClassVar = "hint"


@dataclass(frozen=True)
class Leave:
    kind: ClassVar = "leave"
    seat: int
    overdue: bool = False


@dataclass(frozen=True)
class Timeout:
    kind: ClassVar = "timeout"
    seat: int


@dataclass(frozen=True)
class Return:
    kind: ClassVar = "return"
    seat: int


@dataclass(frozen=True)
class Resign:
    kind: ClassVar = "resign"
    seat: int


@dataclass(frozen=True)
class Substitute:
    kind: ClassVar = "substitute"
    seat: int
    bot: str
    cause: str


@dataclass(frozen=True)
class Concede:
    kind: ClassVar = "concede"
    seat: int
    reason: Concession


@dataclass(frozen=True)
class Desert:
    kind: ClassVar = "desert"


@dataclass(frozen=True)
class Verdict:
    """The game's result. A log has at most one."""

    kind: ClassVar = "verdict"
    places: list[int]
    forfeits: list[Forfeit | None]
    rated: bool
    # A game that ended under an earlier release lacks these two. They are then read from the game.
    scores: list[int] | None = None
    reason: Reason | None = None


@dataclass(frozen=True)
class Transfer:
    kind: ClassVar = "transfer"
    seat: int
    code_hash: str


@dataclass(frozen=True)
class Claim:
    kind: ClassVar = "claim"
    seat: int
    token_hash: str
    guest: str | None = None
    device: str | None = None


@dataclass(frozen=True)
class Rematch:
    kind: ClassVar = "rematch"
    table_id: str | None


@dataclass(frozen=True)
class Sit:
    kind: ClassVar = "sit"
    # None for the host's powers.
    seat: int | None
    token_hash: str
    device: str


@dataclass(frozen=True)
class Revoke:
    kind: ClassVar = "revoke"
    guest: str
    # None for all of the player's devices.
    device: str | None


@dataclass(frozen=True)
class Blank:
    """Keeps the place of an entry that a migration has emptied, so that versions stay the same."""

    kind: ClassVar = "blank"


@dataclass(frozen=True)
class Annul:
    kind: ClassVar = "annul"


SeatingStep = Join | Reserve | Accept | Vacate | Arrange | Close | Transfer | Claim | Rematch
PlayStep = Start | Move | Undo | Hint
AbsenceStep = Leave | Timeout | Return | Resign | Substitute
RatingStep = Concede | Desert | Verdict
# These steps are not part of the game, so they do not change the table's `updated_at`.
ClubStep = Sit | Revoke | Annul | Blank
Step = Create | SeatingStep | PlayStep | AbsenceStep | RatingStep | ClubStep

_STEP_OF_KIND: dict[str, type[Step]] = {step.kind: step for step in get_args(Step)}


class Entry(NamedTuple):
    """One line of the log. Its version is its place there, from 1."""

    at: int
    step: Step

    @classmethod
    def read(cls, at: int, kind: str, fields: dict[str, Any]) -> "Entry":
        """An entry is stored as its time, its step's `kind`, and its step's fields."""
        return cls(at, _STEP_OF_KIND[kind](**fields))
