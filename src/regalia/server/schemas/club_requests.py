"""The bodies of requests about players, moderation and tournaments."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt, model_validator

from regalia.host.schemas.requests import AskedClock, Body, Id, Key, Number
from regalia.host.schemas.tables import AskedOptions
from regalia.server.schemas.players import ActKind, FormOfAddress
from regalia.server.schemas.tournaments import System

_Base64 = Annotated[str, Field(pattern="^[A-Za-z0-9_=-]{1,128}$")]


class TypedCode(Body):
    code: Annotated[str, Field(max_length=200)]


class LinkCode(TypedCode):
    key: Key | None = None


class NewRecoveryCode(Body):
    keep_old: Annotated[
        StrictBool, Field(description="The old code works on until this one is confirmed or used")
    ] = False


class ChosenForm(Body):
    form: FormOfAddress


class PasskeyAnswer(Body):
    credential: Annotated[dict[str, Any], Field(description="In WebAuthn's JSON form")]


class PushKeys(BaseModel):
    p256dh: _Base64
    auth: _Base64


class PushSubscription(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives. Its other fields are ignored."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys


class Invitation(Body):
    player: Id
    seat: Number | None = None


class Seeking(Body):
    ready: Annotated[StrictBool, Field(description="The game may begin at once")] = True


class NewReport(Body):
    player: Id
    table: Id | None = None
    text: str


class NewAct(Body):
    kind: ActKind
    subject: Annotated[Id, Field(description="A player, table, replay, report or tournament")]
    name: Annotated[str | None, Field(description="For `rename`")] = None
    hours: Annotated[StrictInt, Field(ge=1, le=876_000, description="For `mute`")] = 24
    reason: str = ""


class NewTournament(Body):
    title: str
    game: Annotated[str, Field(examples=["splendor"])]
    options: AskedOptions = Field(default={})
    system: System = "swiss"
    table_size: Annotated[StrictInt, Field(ge=2, le=16)] = 2
    rounds: Annotated[StrictInt, Field(ge=1, le=20)] | None = None
    clock: AskedClock
    rated: StrictBool = True
    listed: StrictBool = False
    starts_at: Annotated[StrictInt, Field(ge=0, le=2**42)] | None = None
    wait_seconds: Annotated[StrictInt, Field(ge=1, le=30 * 86_400)] | None = None
    pause_seconds: Annotated[StrictInt, Field(ge=0, le=30 * 86_400)] = 30
    key: Key | None = None

    @model_validator(mode="after")
    def _has_rounds_if_swiss(self) -> Self:
        if (self.rounds is None) == (self.system == "swiss"):
            raise ValueError("give rounds for a Swiss tournament, and none for a round-robin")
        return self


class TournamentEntry(Body):
    invite: str | None = None


class PlayerHello(Body):
    """The first message on a tournament's socket, and on the socket of a player's calls."""

    type: Literal["hello"]
    guest: Annotated[str | None, Field(description="The token of the player's device")] = None
