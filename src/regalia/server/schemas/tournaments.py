"""A tournament as it is stored, and what it says of itself."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from regalia.host.schemas.tables import AskedOptions, ClockTerms, Player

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
    # None until the game has its result, and for ever if it was called off with its tournament.
    # A player who did not come has no place.
    places: list[int | None] | None
    # Until when its players may come. It is None once the round no longer waits for this game.
    deadline: int | None
    # While the game is on: the players without whom it went ahead, if there are any.
    left_out: NotRequired[list[str]]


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

    @property
    def is_on(self) -> bool:
        return self.status in ("open", "running")

    @property
    def is_in_round(self) -> bool:
        return any(pairing["deadline"] is not None for pairing in self.pairings)


class StandingsRow(Player):
    rank: int
    # From 1. It orders those who share a rank.
    seed: int
    status: EntrantStatus
    rating: int
    points: float
    buchholz: float
    sonneborn_berger: float
    wins: int
    # None where the player had no game, or it is still on.
    by_round: list[float | None]


class PublicTournament(TournamentSummary):
    """The part that is the same for every reader."""

    organiser: Player
    # The rounds that it is expected to take.
    rounds: int
    next_round_at: int | None
    takes_entries: bool
    tie_breaks: list[TieBreak]
    # Empty until it is over, and then too if nobody who is still in it has scored.
    winners: list[str]
    standings: list[StandingsRow]
    pairings: list[Pairing]


class Tournament(PublicTournament):
    now: int
    # Only for the organiser and the players.
    invite: str | None


class TournamentChanges(TypedDict):
    """What a tournament's socket sends when something has changed."""

    now: int
    # The new values of the tournament's keys, but for `standings` and `pairings`.
    fields: dict[str, Any]
    # By player: the new values in their row of the standings, or None if the row is gone.
    rows: dict[str, dict[str, Any] | None]
    # By index in `pairings`: those that are new or have changed.
    pairings: dict[str, Pairing]


class Call(TypedDict):
    """A tournament's table that has a seat for a player, and has not started."""

    tournament: str
    title: str
    round: int
    table: str
    deadline: int
    has_come: bool
