"""A tournament as it is stored, and what it says of itself."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from regalia.server.schemas.players import Player
from regalia.server.schemas.tables import AskedOptions, ClockTerms

System = Literal["swiss", "round-robin"]
TournamentStatus = Literal["open", "running", "over", "cancelled"]
# One who is `absent` missed a game, and may come back like one who has `withdrawn`.
EntrantStatus = Literal["playing", "withdrawn", "absent", "removed"]
TieBreak = Literal["buchholz", "sonneborn_berger", "wins"]


class TournamentTerms(TypedDict):
    game: str
    options: AskedOptions
    system: System
    table_size: int
    # A round-robin takes as many as it needs.
    rounds: int | None
    clock: ClockTerms
    rated: bool
    listed: bool
    starts_at: int | None
    wait_seconds: int
    pause_seconds: int


class TournamentSummary(TypedDict):
    id: str
    title: str
    terms: TournamentTerms
    status: TournamentStatus
    round: int
    created_at: int
    players: int


class TournamentList(TypedDict):
    mine: list[TournamentSummary]
    listed: list[TournamentSummary]


class Pairing(TypedDict):
    round: int
    table: str | None
    # In playing order. One alone has a bye.
    players: list[str]
    # None until the game is over. A player who did not come has no place.
    places: list[int | None] | None
    deadline: int | None


class Entrant(NamedTuple):
    id: str
    name: str | None
    first_round: int
    rating: int
    status: EntrantStatus


@dataclass(frozen=True)
class StoredTournament:
    id: str
    organiser: str
    title: str
    terms: TournamentTerms
    status: TournamentStatus
    round: int
    created_at: int
    due_at: int | None
    # By seed: in the order of their first rounds, and then of their ratings.
    entrants: list[Entrant]
    pairings: list[Pairing]


class StandingsRow(Player):
    rank: int
    status: EntrantStatus
    rating: int
    points: float
    buchholz: float
    sonneborn_berger: float
    wins: int
    # None where the player had no game, or it is still on.
    by_round: list[float | None]


class Tournament(TournamentSummary):
    organiser: Player
    now: int
    # The rounds that it is expected to take.
    rounds: int
    next_round_at: int | None
    takes_entries: bool
    tie_breaks: list[TieBreak]
    standings: list[StandingsRow]
    pairings: list[Pairing]
    # Only for the organiser and the players.
    invite: str | None
