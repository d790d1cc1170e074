"""What `regalia arena --json` and `regalia rate --json` print, as docs/results.md describes."""

from typing import Annotated, Any, Literal, NotRequired

from annotated_types import Interval, Len
from typing_extensions import TypedDict

from regalia.arena.match import MAX_GAMES
from regalia.arena.round_robin import MAX_BOTS

# The limits serve a file that is read back.
Count = Annotated[int, Interval(ge=0, le=10**12)]
Elo = Annotated[int, Interval(ge=-(10**6), le=10**6)]
Share = Annotated[float, Interval(ge=0, le=1)]
ShareInterval = Annotated[list[Share], Len(2, 2)]


class Score(TypedDict):
    games: Count
    wins: float
    # These are None where there are no games.
    share: Share | None
    interval: ShareInterval | None


class Row(Score):
    """One bot's results."""

    # As it was typed.
    bot: str
    name: str
    # None if the bot's files changed while it played.
    checksum: str | None
    rating: Elo
    rating_interval: Annotated[list[Elo], Len(2, 2)]
    mean_score: float
    forfeits: Count
    forfeit_reasons: list[str]
    by_seat: Annotated[list[Score], Len(2, MAX_BOTS)]


class Meeting(Score):
    """A cell of the cross-table. Its share is of the wins that went to either of the two bots."""

    losses: float


class OpponentRow(Score):
    """A protocol's opponent, with the rated bot's score against it."""

    name: str
    rating: Elo
    level: dict[str, Any] | None
    network_sha256: str | None
    checksum: str | None


class Terms(TypedDict):
    version: str
    game: str
    rules: int
    players: Annotated[int, Interval(ge=2, le=MAX_BOTS)]
    options: dict[str, Any]
    seed: int
    # The budget of each bot that names none of its own.
    nodes: int | None
    seconds: float | None
    # For each match: in a round robin that is for each pair, and in a rating for each opponent.
    planned_games: Annotated[int, Interval(ge=1, le=MAX_GAMES)]
    games: Count
    # The games that were played, as ranges of places in the schedule: each a start and a stop.
    played: list[Annotated[list[Count], Len(2, 2)]]
    results_checksum: str
    bots: Annotated[list[Row], Len(0, MAX_BOTS)]
    # Only `regalia repeat` writes these.
    is_same: NotRequired[bool]
    differences: NotRequired[list[str]]


class MatchReport(Terms):
    kind: Literal["match"]
    stronger_by: Annotated[float, Interval(ge=1, le=1000)] | None
    is_stronger: bool | None


class RoundRobinReport(Terms):
    kind: Literal["round-robin"]
    # The bots as they were given. `bots` has the strongest first.
    order: list[str]
    neighbours: Annotated[int, Interval(ge=1)]
    anchor: str | None
    cross_table: dict[str, dict[str, Meeting]]


class RatingReport(Terms):
    kind: Literal["rating"]
    protocol: int
    is_complete: bool
    opponents: Annotated[list[OpponentRow], Len(1, MAX_BOTS)]


Report = MatchReport | RoundRobinReport | RatingReport
