"""The types of Splendor's options, positions, views and events. docs/splendor.md explains them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regalia.core.schemas import Cause, Listed

# By the name of a gem, or gold.
Counts = dict[str, int]
Gem = Literal["white", "blue", "green", "red", "black"]
Phase = Literal["act", "pay", "return", "noble", "refill", "draw", "set-up", "over"]


class SplendorOptions(TypedDict):
    target: int
    short_takes: bool
    extra_nobles: bool
    strict_limit: bool


class Purchase(TypedDict):
    card: int
    payment: Counts


class Dealing(TypedDict):
    level: int
    column: int | None


class OpenTable(TypedDict):
    """The part that positions and views share."""

    game: Literal["splendor"]
    options: SplendorOptions
    round: int
    to_move: int | None
    market: list[list[int | None]]
    nobles: list[int]


class Holdings(TypedDict):
    tokens: Counts
    cards: list[int]
    # A card's id, or "?2" for an unknown card of level 2.
    reserved: list[int | str]
    blind: list[int | str]
    nobles: list[int]


class SplendorPosition(OpenTable):
    players: list[Holdings]
    phase: NotRequired[Phase]
    passes: NotRequired[int]
    purchase: NotRequired[Purchase]
    dealing: NotRequired[Dealing]


class ReservedCard(TypedDict):
    card: int | None
    level: int
    blind: bool


class SplendorPlayer(TypedDict):
    tokens: Counts
    bonuses: Counts
    points: int
    cards: list[int]
    nobles: list[int]
    reserved: list[ReservedCard]


class Price(TypedDict):
    """What a card costs one player."""

    due: Counts
    lacking: Counts
    short: int


class CardPrice(Price):
    card: int


class SplendorResult(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: Literal["target", "passes", "round-limit"]
    tie_break: bool


class SplendorView(OpenTable):
    phase: Phase
    passes: int
    purchase: Purchase | None
    dealing: Dealing | None
    seat: int | None
    last_round: bool
    bank: Counts
    decks: list[int]
    players: list[SplendorPlayer]
    prices: list[CardPrice]
    result: SplendorResult | None


class Outcome(TypedDict):
    """What follows from an action, up to the player's next choice."""

    pays: Counts
    asks_how_to_pay: bool
    brings_gold: bool
    returns: int
    nobles: list[int]


class SplendorAids(TypedDict):
    # By seat, and then by card.
    prices: list[dict[str, Price]]
    # By seat, the bonuses still lacking for each noble.
    nobles: list[dict[str, Counts]]
    outcomes: dict[str, Outcome]
    refusals: dict[str, Cause]


class Card(TypedDict):
    id: int
    level: int
    bonus: Gem
    points: int
    cost: Counts


class Noble(TypedDict):
    id: int
    points: int
    needs: Counts


class SplendorLimits(TypedDict):
    tokens: int
    reserved: int
    rounds: int
    target: int


class SplendorCatalog(TypedDict):
    cards: list[Card]
    nobles: list[Noble]
    options: SplendorOptions
    limits: SplendorLimits


class TokensMoved(Listed):
    type: Literal["take", "return"]
    seat: int
    tokens: Counts


class Reserved(Listed):
    type: Literal["reserve"]
    seat: int
    card: int
    gold: bool


class ReservedBlind(Listed):
    type: Literal["reserve-deck"]
    seat: int
    level: int
    gold: bool


class Drawn(Listed):
    type: Literal["draw"]
    seat: int
    level: int
    card: int | None


class Bought(Listed):
    type: Literal["buy"]
    seat: int
    card: int
    source: Literal["market", "reserved"]
    payment: Counts


class CardLaid(Listed):
    type: Literal["deal", "refill"]
    card: int
    level: int
    column: int


class NobleLaid(Listed):
    type: Literal["deal-noble"]
    noble: int


class NobleVisited(Listed):
    type: Literal["noble"]
    seat: int
    noble: int


class SeatEvent(Listed):
    type: Literal["pass", "last-round"]
    seat: int


class GameOver(Listed):
    type: Literal["game-over"]
    winners: list[int]


SplendorEvent = (
    TokensMoved
    | Reserved
    | ReservedBlind
    | Drawn
    | Bought
    | CardLaid
    | NobleLaid
    | NobleVisited
    | SeatEvent
    | GameOver
)
