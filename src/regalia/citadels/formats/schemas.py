"""The types of Citadels' positions, views and events. docs/citadels.md explains them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regalia.citadels.rules.cards.options import CitadelsOptions
from regalia.citadels.rules.pieces.names import ColourName
from regalia.core.schemas import Cause


class TurnSoFar(TypedDict):
    seat: int
    gathered: bool
    took_income: bool
    is_closed: bool
    paid_for_build: bool
    builds: int
    spent: int
    power_uses: int
    used: list[str]


class Task(TypedDict):
    step: str
    seat: int
    target: int
    count: NotRequired[int]
    card: NotRequired[str]
    beautified: NotRequired[bool]


class LaidMarkers(TypedDict):
    on: list[str]
    is_signed: bool
    real: str | None
    is_shown: bool


class PublicState(TypedDict):
    """The part that positions and views share."""

    game: Literal["citadels"]
    options: CitadelsOptions
    round: int
    crown: int
    is_over: bool
    tax_pot: int
    bell_tower: bool
    haunted_round: int
    completed: list[int]
    completed_first: list[int]
    untaxed_builders: list[int]
    face_up: list[str]
    called: int
    shown: list[str]
    killed: str | None
    robbed: str | None
    bewitched: str | None
    site: str | None
    turn: TurnSoFar
    agenda: list[Task]


class PublicPlayer(TypedDict):
    coins: int
    city: list[str]
    beautified: list[str]


class WholePlayer(PublicPlayer):
    hand: list[str]
    characters: list[str]


class Clue(TypedDict):
    seat: int
    colour: str
    least: int
    most: int | None


class SharedMemory(TypedDict):
    slots: list[int | str]
    clues: list[Clue]


KnownCard = TypedDict(
    "KnownCard", {"card": str, "in": list[int | str], "buried": NotRequired[list[int]]}
)


class OwnMemory(TypedDict):
    cards: list[KnownCard]
    characters: list[list[int | str]]


class SeatMemory(SharedMemory, OwnMemory):
    pass


class EveryMemory(SharedMemory):
    seats: list[OwnMemory]


class CitadelsPosition(TypedDict):
    """The full state, secrets included. Keys whose value is empty, 0 or false are left out."""

    game: Literal["citadels"]
    options: CitadelsOptions
    players: list[WholePlayer]
    crown: int
    round: NotRequired[int]
    is_over: NotRequired[bool]
    tax_pot: NotRequired[int]
    bell_tower: NotRequired[bool]
    haunted_round: NotRequired[int]
    completed: NotRequired[list[int]]
    completed_first: NotRequired[list[int]]
    untaxed_builders: NotRequired[list[int]]
    face_up: NotRequired[list[str]]
    called: NotRequired[int]
    shown: NotRequired[list[str]]
    killed: NotRequired[str]
    robbed: NotRequired[str]
    bewitched: NotRequired[str]
    site: NotRequired[str]
    turn: NotRequired[TurnSoFar]
    agenda: NotRequired[list[Task]]
    buried: NotRequired[list[list[str]]]
    aside: NotRequired[list[str]]
    museum: NotRequired[list[str]]
    pack: NotRequired[list[str]]
    first_down: NotRequired[list[str]]
    offered: NotRequired[str]
    warrants: NotRequired[LaidMarkers]
    threats: NotRequired[LaidMarkers]
    memory: NotRequired[EveryMemory]


class Points(TypedDict):
    districts: int
    colours: int
    completion: int
    purple: int


class CitadelsPlayer(PublicPlayer):
    hand_size: int
    # The cards that the viewer knows to be there.
    hand: list[str]
    characters: list[str]
    suspects: list[str]
    size: int
    score: int
    points: Points


class CitadelsResult(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: Literal["complete", "round-limit"]
    tie_break: bool


class CitadelsView(PublicState):
    warrants: LaidMarkers | None
    threats: LaidMarkers | None
    seat: int | None
    to_move: int | None
    players: list[CitadelsPlayer]
    size_to_complete: int
    shielded: int | None
    attack_ends_turn: bool
    deck_size: int
    buried_sizes: list[int]
    pack_size: int
    pack: list[str] | None
    aside_size: int
    aside: list[str]
    museum_size: int
    museum: list[str]
    offered: str | None
    memory: SeatMemory
    # What each legal move costs or brings.
    amounts: dict[str, int]
    result: CitadelsResult | None


class Built(TypedDict):
    card: str
    # Its name in a move. This ends in "beautified" only if the city also has a plain copy.
    piece: str
    # The colour as which it scores. Only the Haunted City's can differ from the printed one.
    counts_as: ColourName
    is_beautified: bool
    value: int
    bonus: int


class CityAid(TypedDict):
    districts: list[Built]
    in_hand: dict[str, int]


class TurnAid(TypedDict):
    has_gathered: bool
    builds: int
    build_limit: int
    income: int | None
    has_taken_income: bool
    has_used_power: bool
    may_use_power: bool


class TieBreak(TypedDict):
    by: Literal["rank", "districts", "coins"]
    seats: list[int]
    figures: list[int]


class Yield(TypedDict):
    coins: int
    cards: int
    kept: int


class HowMany(TypedDict):
    least: int
    most: int
    coins_due: NotRequired[int]


class MoveAids(TypedDict):
    yields: dict[str, Yield]
    # The moves that only bring gold, which a page offers to play before the turn ends.
    gains: list[str]
    # For each move that ends the turn, one move of each kind that the player would give up.
    forfeits: dict[str, list[str]]
    # Why a legal move is pointless or harmful, as far as the mover can see.
    cautions: dict[str, str]
    # How many pieces to choose, for each verb that is played on several in a row.
    several: dict[str, HowMany]
    refusals: dict[str, Cause]


class CitadelsAids(MoveAids):
    cities: list[CityAid]
    # What each card of the viewer's hand would cost to build.
    prices: dict[str, int]
    turn: TurnAid | None
    tie_break: TieBreak | None
    # Why no game could have led to this position.
    impossible: Cause | None


class CharacterFacts(TypedDict):
    rank: int
    colour: ColourName | None


class DistrictFacts(TypedDict):
    colour: ColourName
    cost: int | None
    copies: int


class EditionFacts(TypedDict):
    characters: dict[str, CharacterFacts]
    districts: dict[str, DistrictFacts]
    presets: list[str]


class CitadelsLimits(TypedDict):
    """What the editor and the set-up form may offer."""

    rounds: int
    coins: int
    city_sizes: list[int]
    # The rank that may be left out of the cast.
    optional_rank: int
    # How many characters a player holds, by the number of players.
    characters_each: dict[str, int]


class CitadelsCatalog(TypedDict):
    editions: dict[str, EditionFacts]
    limits: CitadelsLimits
