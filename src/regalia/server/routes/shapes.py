"""The shapes of requests and answers, from which /openapi.json is made."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

Key = Annotated[str, Field(pattern=r"^[!-~]{16,128}$", description="Makes a retry safe")]
Number = Annotated[StrictInt, Field(ge=0, le=2**31 - 1)]
First = Number | Literal["random"]
Options = dict[str, Any]
Concession = Literal["help", "time", "absence"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ClockTerms(Body):
    seconds: Annotated[StrictInt, Field(ge=1, le=86_400)] | None = None
    increment: Annotated[StrictInt, Field(ge=0, le=3600)] = 0
    days: Annotated[StrictInt, Field(ge=1, le=30)] | None = None

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if (self.seconds is None) == (self.days is None):
            raise ValueError("give either seconds or days")
        return self


class Origin(Body):
    study: Annotated[str, Field(max_length=64)]
    frame: Number


class NewTable(Body):
    game: Annotated[str, Field(examples=["splendor"])]
    seats: Annotated[list[str], Field(min_length=1, max_length=16, examples=[["human", "easy"]])]
    options: Options = {}
    first: First = 0
    wait_for_host: StrictBool = False
    listed: StrictBool = False
    rated: StrictBool = True
    clock: ClockTerms | None = None
    origin: Origin | None = None


class OptionsQuery(Body):
    players: Number
    options: Options = {}


class Join(Body):
    name: str | None = None
    invite: str | None = None
    seat: Number | None = None
    key: Key | None = None


class Seating(Body):
    version: Number
    seats: Annotated[list[Number | str], Field(max_length=16)]
    options: Options | None = None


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


class Upload(Body):
    record: str = ""
    file: Annotated[str, Field(description="In place of `record`: a file's bytes, in base64")] = ""


class RealTable(Body):
    record: str
    seat: Number
    advise: StrictBool = False


class Attempt(Body):
    moves: Annotated[list[str], Field(max_length=30)] = []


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


class Error(BaseModel):
    code: str
    message: str
    details: dict[str, Any]


class MadeTable(BaseModel):
    id: str
    invite: str
    host_token: str
    seats: list[int]


class Seated(BaseModel):
    seat: int
    token: str


class SeatInfo(BaseModel):
    name: str | None
    bot: str | None
    status: Literal["free", "invited", "present", "left", "timed-out", "resigned"]
    stand_in: str | None
    guest: str | None
    holder: str | None = None
    conceded: Concession | None = None
    may_return: bool = False


class Result(BaseModel):
    winners: list[int]
    scores: list[int]
    places: list[int]
    forfeits: list[Concession | Literal["resigned", "stand-in"] | None] = []
    reason: Literal["finished", "resigned"]


class TableInfo(BaseModel):
    id: str
    game: str
    options: Options
    status: Literal["waiting", "playing", "over", "closed"]
    seats: list[SeatInfo]
    clock: dict[str, Any] | None
    to_move: int | None
    practice: bool
    rated: bool
    result: Result | None


class State(TableInfo):
    version: int
    now: int
    seat: int | None
    legal_moves: list[str]
    view: dict[str, Any] | None
    is_over: bool
    undo: Literal["fair", "practice"] | None
    move_key: str | None
    turn_began: int
    paused: bool
    listed: bool
    wait_for_host: bool
    at_stake: bool
    rematch: str | None
    rematch_of: str | None
    events: list[dict[str, Any]] = []
    reset: bool = False


class Summary(TableInfo):
    created_at: int
    updated_at: int
    my_seats: list[int] = []
    rating_change: int | None = None


class TableList(BaseModel):
    tables: list[Summary]
    next: str | None = None


class ChatMessage(BaseModel):
    number: int
    seat: int
    name: str | None
    text: str
    at: int


class Chat(BaseModel):
    messages: list[ChatMessage]
