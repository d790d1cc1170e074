"""The routes' answers, but for a table's own state."""

from typing import NotRequired

from typing_extensions import TypedDict

from regalia.analysis.schemas import ListedChallenge
from regalia.core.schemas import Cause
from regalia.host.limits import Expiry, Limits
from regalia.host.schemas.tables import ChallengeOutcome, ChatMessage, Player, Summary
from regalia.schemas import Catalog, GameOptions
from regalia.search.levels import Style


class Error(Cause):
    # The message is in English.
    message: str


class GameInfo(TypedDict):
    name: str
    min_players: int
    max_players: int
    default_players: int
    rated_variants: list[str]
    puzzles: int
    has_strategy: bool
    solo: list[ListedChallenge]
    # The numbered bots, weakest first.
    levels: list[str]
    bot_ratings: dict[str, int]
    # Only the bots that have a style are here.
    bot_styles: dict[str, Style]
    catalog: Catalog


class ServerInfo(TypedDict):
    games: list[GameInfo]
    bots: list[str]
    limits: Limits
    expiry: Expiry
    public_url: str | None


class CheckedOptions(TypedDict):
    options: GameOptions
    standard: bool


class Health(TypedDict):
    now: int


class Made(TypedDict):
    id: str


class MadeTable(Made):
    invite: str
    host_token: str
    seats: list[int]
    # One for each of the request's `join`.
    tokens: list[str]


class Seated(TypedDict):
    seat: int
    token: str


class OwnSeats(TypedDict):
    seats: list[Seated]
    # For the player who made the table, while it waits.
    host_token: NotRequired[str]
    invite: NotRequired[str]


class TransferCode(TypedDict):
    code: str


class TableList(TypedDict):
    tables: list[Summary]
    next: NotRequired[str | None]


class Chat(TypedDict):
    messages: list[ChatMessage]


class Rating(TypedDict):
    rating: int
    games: int
    wins: float
    provisional: bool


class GameRating(Rating):
    game: str


class RatedPlayer(Rating):
    id: str
    name: str | None
    bot: str | None


class Leaderboard(TypedDict):
    players: list[RatedPlayer]


class DailyResult(TypedDict):
    rank: int
    player: Player
    outcome: ChallengeOutcome


class DailyDeal(TypedDict):
    rivals: list[str]
    # Whether it is still that date somewhere. A game that begins later is not among the results.
    is_current: bool
    results: list[DailyResult]
    # The table of the caller's first attempt.
    own: str | None


class RatingChange(TypedDict):
    seat: int
    before: int
    after: int


class RatingChanges(TypedDict):
    ratings: list[RatingChange]


class HelpTerms(TypedDict):
    # Whether a hint or an unfair undo would now lose a rated game.
    concedes: bool


class NewGuest(Made):
    name: str | None
    token: str


class Me(Made):
    name: str | None
    ratings: list[GameRating]
