"""The types of Duel's options, positions, views and events. docs/duel.md explains them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regalia.core.schemas import Cause, Listed
from regalia.jewels.schemas import Counts, Gem

DuelPhase = Literal[
    "act", "reserve", "pay", "copy", "gem", "steal", "royal", "return",
    "refill", "draw", "set-up", "replenish", "over",
]  # fmt: skip
Ability = Literal["none", "extra_turn", "take_gem", "privilege", "steal"]
Token = Gem | Literal["gold", "pearl"]
Victory = Literal["points", "crowns", "colour"]


class DuelOptions(TypedDict):
    late_refill: bool
    hoarding_loses: bool


class DuelPurchase(TypedDict):
    card: int
    payment: Counts


class DuelDealing(TypedDict):
    level: int
    # None while a card is reserved from the deck.
    column: int | None


class DuelTable(TypedDict):
    """The part that positions and views share."""

    game: Literal["splendor-duel"]
    options: DuelOptions
    turn: int
    to_move: int | None
    # The rows from the top, with a letter for each cell.
    board: list[str]
    pyramid: list[list[int | None]]


class OpenHoldings(TypedDict):
    tokens: Counts
    privileges: int
    cards: list[int]
    jokers: dict[str, Gem]
    royals: list[int]
    # Only with `hoarding_loses`.
    hoarding: NotRequired[int]


class DuelHoldings(OpenHoldings):
    # A card's id, or "?2" for an unknown card of level 2.
    reserved: list[int | str]
    blind: list[int | str]


class DuelPosition(DuelTable):
    players: list[DuelHoldings]
    phase: NotRequired[DuelPhase]
    replenished: NotRequired[bool]
    purchase: NotRequired[DuelPurchase]
    effect: NotRequired[int]
    extra_turn: NotRequired[bool]
    dealing: NotRequired[DuelDealing]


class DuelReservedCard(TypedDict):
    card: int | None
    level: int
    blind: bool


class DuelPlayer(OpenHoldings):
    reserved: list[DuelReservedCard]
    bonuses: Counts
    points: int
    crowns: int
    colour_points: Counts


class DuelPrice(TypedDict):
    """What a card costs one player."""

    due: Counts
    lacking: Counts
    short: int
    # Why no tokens could buy it now.
    barred: NotRequired[Literal["nothing-to-copy"]]


class DuelCardPrice(DuelPrice):
    card: int


class DuelResult(TypedDict):
    # Both seats in a draw.
    winners: list[int]
    scores: list[int]
    reason: Victory | Literal["hoarding", "turn-limit"]


class DuelView(DuelTable):
    players: list[DuelPlayer]
    phase: DuelPhase
    replenished: bool
    purchase: DuelPurchase | None
    effect: int | None
    extra_turn: bool
    dealing: DuelDealing | None
    seat: int | None
    round: int
    bag: Counts
    # The privileges in the supply, and the royals that are left.
    supply: int
    royals: list[int]
    decks: list[int]
    prices: list[DuelCardPrice]
    result: DuelResult | None


class DuelOutcome(TypedDict):
    """What follows from a move at the start of a turn, up to the player's next choice."""

    pays: Counts
    asks_how_to_pay: bool
    gives_privilege: bool
    # How many tokens the player would then hold over the limit.
    returns: int
    brings_royal: bool
    # This alone looks past the next choice, to the best colour for a joker and the best royal.
    wins: bool


class DuelAids(TypedDict):
    # By seat, and then by card.
    prices: list[dict[str, DuelPrice]]
    # The cells that replenishing would fill, in order.
    refill: list[str]
    outcomes: dict[str, DuelOutcome]
    refusals: dict[str, Cause]
    # Why each `reserve` move cannot be made in this turn, even with a gold taken first.
    unreservable: dict[str, Cause]


class JewelCard(TypedDict):
    id: int
    level: int
    bonus: Gem | Literal["joker", "none"]
    bonus_count: int
    points: int
    crowns: int
    ability: Ability
    cost: Counts


class Royal(TypedDict):
    id: int
    points: int
    ability: Ability


class DuelLimits(TypedDict):
    tokens: int
    reserved: int
    privileges: int
    turns: int
    hoarding: int
    # What each of the three victories takes.
    points: int
    crowns: int
    colour_points: int
    # The crowns that bring a royal.
    royal_crowns: list[int]
    # How many cards of each level lie open.
    rows: list[int]


class DuelCatalog(TypedDict):
    cards: list[JewelCard]
    royals: list[Royal]
    # All the game's tokens, and the letter of each kind on a position's board.
    tokens: Counts
    letters: dict[str, str]
    spiral: list[str]
    options: DuelOptions
    limits: DuelLimits


class TakenFromBoard(Listed):
    """`privilege` spends one, `gold` starts reserving, and `gem` is a card's ability."""

    type: Literal["take", "privilege", "gold", "gem"]
    seat: int
    cells: list[str]
    tokens: Counts


class TokenPassed(Listed):
    type: Literal["return", "steal"]
    seat: int
    tokens: Counts


class TokenLaid(Listed):
    """`deal-token` belongs to the set-up, and `fill` to replenishing."""

    type: Literal["deal-token", "fill"]
    cell: str
    token: Token


class PrivilegeGained(Listed):
    type: Literal["gain-privilege"]
    seat: int
    source: Literal["supply", "rival"]


class DuelReserved(Listed):
    """`card` is None in `reserve-deck`, and in the `draw` that follows it for all but the seat."""

    type: Literal["reserve", "reserve-deck", "draw"]
    seat: int
    level: int
    card: int | None


class DuelBought(Listed):
    type: Literal["buy"]
    seat: int
    card: int
    source: Literal["pyramid", "reserved"]
    payment: Counts


class JokerColoured(Listed):
    type: Literal["copy"]
    seat: int
    card: int
    gem: Gem


class RoyalTaken(Listed):
    type: Literal["royal"]
    seat: int
    royal: int


class DuelCardLaid(Listed):
    type: Literal["deal", "refill"]
    card: int
    level: int
    column: int


class DuelSeatEvent(Listed):
    type: Literal["replenish", "pass", "extra-turn"]
    seat: int


class DuelOver(Listed):
    type: Literal["game-over"]
    winners: list[int]


DuelEvent = (
    TakenFromBoard
    | TokenPassed
    | TokenLaid
    | PrivilegeGained
    | DuelReserved
    | DuelBought
    | JokerColoured
    | RoyalTaken
    | DuelCardLaid
    | DuelSeatEvent
    | DuelOver
)
