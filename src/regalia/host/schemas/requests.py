"""The bodies of requests, and what a socket may send."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

from regalia.analysis.schemas import PlayedBy
from regalia.host.schemas.tables import AskedOptions, ClockTerms

Key = Annotated[str, Field(pattern=r"^[!-~]{16,128}$", description="Makes a retry safe")]
Number = Annotated[StrictInt, Field(ge=0, le=2**31 - 1)]
First = Number | Literal["random"]
ID_PATTERN = "^[a-z0-9]{1,40}$"
Id = Annotated[str, Field(pattern=ID_PATTERN)]
ForOther = Annotated[
    StrictBool, Field(description="The seat is for someone else at the player's device")
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class AskedClock(Body):
    seconds: Annotated[StrictInt, Field(ge=1, le=86_400)] | None = None
    increment: Annotated[StrictInt, Field(ge=0, le=3600)] = 0
    days: Annotated[StrictInt, Field(ge=1, le=30)] | None = None

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if (self.seconds is None) == (self.days is None):
            raise ValueError("give either seconds or days")
        return self

    def terms(self) -> ClockTerms:
        return {"seconds": self.seconds, "increment": self.increment, "days": self.days}


class Origin(Body):
    study: Annotated[str, Field(max_length=64)]
    frame: Number


class Sitter(Body):
    """Someone who sits down at the host's device as the table is made."""

    seat: Number
    name: str | None = None
    for_other: ForOther = False


class KeptSeat(Body):
    seat: Number
    player: Id


class NewTable(Body):
    game: Annotated[str, Field(examples=["splendor"])]
    seats: Annotated[list[str], Field(min_length=1, max_length=16, examples=[["human", "easy"]])]
    options: AskedOptions = {}
    first: First = 0
    wait_for_host: StrictBool = False
    listed: StrictBool = False
    rated: StrictBool = True
    clock: AskedClock | None = None
    origin: Origin | None = None
    join: Annotated[list[Sitter], Field(max_length=16)] = []
    invitations: Annotated[list[KeptSeat], Field(max_length=16)] = []
    key: Key | None = None
    daily: Annotated[str, Field(max_length=10, examples=["2027-01-31"])] | None = None
    solo: Number | None = None


class PlayedGame(Body):
    """A game that was played to its result on a device with no server."""

    # The id of its table on the device. A player's game is added only once.
    id: Id
    record: str
    seats: Annotated[list[str], Field(min_length=1, max_length=16, examples=[["human", "easy"]])]
    own_seat: Number
    # By frame, the moves that a seat's own player did not make.
    foreign_moves: dict[int, PlayedBy] = {}
    ended_at: Annotated[StrictInt, Field(ge=0, le=2**53)]


class OptionsQuery(Body):
    players: Number
    options: AskedOptions = {}


class Join(Body):
    name: str | None = None
    invite: str | None = None
    seat: Number | None = None
    key: Key | None = None
    for_other: ForOther = False


class Seating(Body):
    version: Number
    seats: Annotated[list[Number | str], Field(max_length=16)]
    options: AskedOptions | None = None


class Start(Body):
    first: First = 0


class Move(Body):
    version: Number
    move: str
    key: Key | None = None
    continues: Annotated[StrictBool, Field(description="Undo takes it with the last")] = False


class Undo(Body):
    version: Number
    practice: StrictBool = False


class StandIn(Body):
    seat: Number


class Claim(Body):
    code: str
    key: Key | None = None


class Say(Body):
    text: str
    key: Key | None = None


class Named(Body):
    name: str | None = None


class QrText(Body):
    text: Annotated[str, Field(min_length=1, max_length=500)]


class Hello(Body):
    type: Literal["hello"]
    tokens: Annotated[list[str | None], Field(max_length=16)] = []
    since: Number = 0
    aids: StrictBool = False


class SocketMove(Move):
    type: Literal["move"]
    seat: Number | None = None


class Ping(Body):
    type: Literal["ping"]
