"""The types of Splendor's options, positions, views and events. docs/splendor.md explains them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regalia.core.schemas import Cause, Listed
from regalia.jewels.schemas import Counts, Gem

Phase = Literal[
    "act", "pay", "return", "noble", "refill", "draw", "set-up", "over",
    "city", "gem", "discard", "copy", "claim", "free", "stronghold", "conquest",
]  # fmt: skip
Expansion = Literal["cities", "trading-posts", "orient", "strongholds"]
# Keys that are not required are left out of a game without their expansion.


class SplendorOptions(TypedDict):
    target: int
    short_takes: bool
    extra_nobles: bool
    strict_limit: bool
    expansions: NotRequired[list[Expansion]]


class Purchase(TypedDict):
    card: int
    payment: Counts
    # The gold cards in the payment, or the first card of a discard price.
    discarded: NotRequired[list[int]]


class OfDeck(TypedDict):
    level: int
    orient: NotRequired[bool]


class Dealing(OfDeck):
    column: int | None


class ExpandedTable(TypedDict, total=False):
    cities: list[int]
    orient: list[list[int | None]]
    discarded: list[int]
    # In mid-turn: the slots whose refill is still to come, the card whose effect is being carried
    # out, and the colour of which two were just taken.
    emptied: list[Dealing]
    effect: int
    pair: Gem


class ExpandedPlayer(TypedDict, total=False):
    city: int | None
    posts: list[int]
    copies: dict[str, Gem]
    claimed: list[int]
    strongholds: list[int]


class OpenTable(ExpandedTable):
    """The part that positions and views share."""

    game: Literal["splendor"]
    options: SplendorOptions
    round: int
    to_move: int | None
    market: list[list[int | None]]
    nobles: list[int]


class Holdings(ExpandedPlayer):
    tokens: Counts
    cards: list[int]
    # A card's id, or "?2" or "?orient-2" for an unknown card of level 2.
    reserved: list[int | str]
    blind: list[int | str]
    nobles: list[int]


class SplendorPosition(OpenTable):
    players: list[Holdings]
    phase: NotRequired[Phase]
    passes: NotRequired[int]
    purchase: NotRequired[Purchase]
    dealing: NotRequired[Dealing]


class ReservedCard(OfDeck):
    card: int | None
    blind: bool


class SplendorPlayer(ExpandedPlayer):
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
    # Why no tokens could buy it now.
    barred: NotRequired[Literal["occupied", "nothing-to-copy", "too-few-to-discard"]]


class CardPrice(Price):
    card: int


class SplendorResult(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: Literal["target", "city", "passes", "round-limit"]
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
    orient_decks: NotRequired[list[int]]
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
    gold_cards: NotRequired[int]
    posts: NotRequired[list[int]]
    cities: NotRequired[list[int]]


class Distance(TypedDict):
    """What a player still lacks for a city or a post."""

    bonuses: Counts
    any_one_colour: int
    points: int
    nobles: int


class SplendorAids(TypedDict):
    # By seat, and then by card.
    prices: list[dict[str, Price]]
    # By seat, the bonuses still lacking for each noble.
    nobles: list[dict[str, Counts]]
    # By seat, the cards that it could buy or conquer next turn. None if it has no more turns.
    next_turn: list[list[int] | None]
    outcomes: dict[str, Outcome]
    refusals: dict[str, Cause]
    # Why no game could reach this position.
    impossible: NotRequired[Cause]
    # By seat, and then by id.
    cities: NotRequired[list[dict[str, Distance]]]
    posts: NotRequired[list[dict[str, Distance]]]
    post_points: NotRequired[list[dict[str, int]]]
    # By seat.
    strongholds_at_home: NotRequired[list[int]]


class Card(TypedDict):
    id: int
    level: int
    bonus: Gem
    points: int
    cost: Counts


class OrientCard(TypedDict):
    id: int
    level: int
    bonus: Gem | Literal["copy", "none"]
    bonus_count: int
    points: int
    cost: Counts
    kind: str
    # The bonuses that are given up to buy it.
    discard: Counts


class City(TypedDict):
    id: int
    points: int
    needs: Counts
    any_one_colour: int


class Post(TypedDict):
    id: int
    power: str
    needs: Counts
    nobles: int


class Noble(TypedDict):
    id: int
    points: int
    needs: Counts


class SplendorLimits(TypedDict):
    tokens: int
    reserved: int
    rounds: int
    target: int
    # How many cards of one level lie open.
    row: int
    orient_row: int
    # How many nobles are laid out, by the number of players.
    nobles: dict[str, int]
    # Nobles with higher ids are in the box only with `extra_nobles`.
    base_nobles: int
    cities: int
    strongholds: int


class SplendorCatalog(TypedDict):
    cards: list[Card]
    nobles: list[Noble]
    orient: list[OrientCard]
    cities: list[City]
    posts: list[Post]
    options: SplendorOptions
    limits: SplendorLimits


class TokensMoved(Listed):
    type: Literal["take", "return", "gem"]
    seat: int
    tokens: Counts


class Reserved(Listed):
    type: Literal["reserve"]
    seat: int
    card: int
    gold: bool


class ReservedBlind(Listed, OfDeck):
    type: Literal["reserve-deck"]
    seat: int
    gold: bool


class Drawn(Listed, OfDeck):
    type: Literal["draw"]
    seat: int
    card: int | None


class Bought(Listed):
    type: Literal["buy"]
    seat: int
    card: int
    source: Literal["market", "reserved"]
    payment: Counts
    discarded: NotRequired[list[int]]


class CardLaid(Listed, OfDeck):
    type: Literal["deal", "refill"]
    card: int
    column: int


class NobleLaid(Listed):
    type: Literal["deal-noble"]
    noble: int


class NobleVisited(Listed):
    type: Literal["noble", "claim"]
    seat: int
    noble: int


class SeatEvent(Listed):
    type: Literal["pass", "last-round", "decline"]
    seat: int


class CityLaid(Listed):
    type: Literal["deal-city"]
    city: int


class CityTaken(Listed):
    type: Literal["city"]
    seat: int
    city: int


class PostGained(Listed):
    type: Literal["post"]
    seat: int
    post: int


class Copied(Listed):
    type: Literal["copy"]
    seat: int
    card: int
    gem: Gem


class CardChosen(Listed):
    type: Literal["free", "conquer", "place"]
    seat: int
    card: int


class StrongholdMoved(Listed):
    type: Literal["move"]
    seat: int
    origin: int
    card: int


class StrongholdRemoved(Listed):
    type: Literal["remove"]
    seat: int
    card: int
    owner: int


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
    | CityLaid
    | CityTaken
    | PostGained
    | Copied
    | CardChosen
    | StrongholdMoved
    | StrongholdRemoved
    | GameOver
)
