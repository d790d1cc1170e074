"""What is said of players: to themselves, to others and to admins."""

from typing import Any, Literal

from typing_extensions import TypedDict

from regalia.host.schemas.answers import GameRating
from regalia.host.schemas.tables import ChatMessage, Player, Summary

FormOfAddress = Literal["neutral", "masculine", "feminine"]
Standing = Literal["active", "banned"]
NoticeKind = Literal["turn", "clock", "invitation", "declined"]
ActKind = Literal[
    "mute",
    "unmute",
    "ban",
    "unban",
    "rename",
    "erase",
    "promote",
    "demote",
    "close",
    "annul",
    "dismiss",
    "cancel",
]


class Done(TypedDict):
    pass


class SeekState(TypedDict):
    # The game that has begun, once two players are ready.
    table: str | None
    # Someone else wants the same game, though one of the two may not be ready.
    has_rival: bool


class Players(TypedDict):
    players: list[Player]


class Code(TypedDict):
    code: str
    expires_at: int | None


class Device(TypedDict):
    id: str
    label: str
    created_at: int
    seen_at: int
    is_this: bool
    gets_notices: bool


class Passkey(TypedDict):
    id: str
    label: str
    created_at: int


class Account(Player):
    form: FormOfAddress
    created_at: int
    is_admin: bool
    muted_until: int | None
    devices: list[Device]
    passkeys: list[Passkey]
    recovery_code_at: int | None
    blocked: list[Player]


class PasskeyOptions(TypedDict):
    # WebAuthn's own JSON form.
    options: dict[str, Any]


class TrueNotices(TypedDict):
    kinds: list[NoticeKind]


class PushKey(TypedDict):
    key: str


class RatingPoint(TypedDict):
    at: int
    rating: int


class RatingLine(GameRating):
    history: list[RatingPoint]


class Rivalry(Player):
    bot: str | None
    # The record stays, but the rival has no name and no profile.
    is_erased: bool
    wins: int
    draws: int
    losses: int


class Profile(Player):
    created_at: int
    is_banned: bool
    ratings: list[RatingLine]
    rivals: list[Rivalry]


class Member(Player):
    standing: Standing
    is_admin: bool
    muted_until: int | None
    created_at: int
    seen_at: int


class Members(TypedDict):
    players: list[Member]


class Report(TypedDict):
    id: str
    at: int
    reporter: Player
    player: Player
    table: str | None
    text: str


class OpenReport(Report):
    """As an admin reads it, with the last lines of its table's chat."""

    chat: list[ChatMessage]


class Reports(TypedDict):
    reports: list[OpenReport]


class Act(TypedDict):
    id: str
    at: int
    # None for a command on the server's machine.
    admin: Player | None
    kind: ActKind
    # The id of a player, a table or a tournament.
    subject: str
    name: str | None
    detail: str
    reason: str


class Acts(TypedDict):
    acts: list[Act]
    next: str | None


class ExportedTable(TypedDict):
    summary: Summary
    chat: list[str]
    # Only a finished game has one.
    record: str | None
