"""A strategy guide's figures, as `regalia survey` prints them and the pages read them."""

from typing_extensions import TypedDict

from regalia.core.intervals import Figure
from regalia.parts.strategy import Verdict


class GuidePosition(TypedDict):
    chapter: str
    # A record that ends where the reader is to move.
    record: str
    # The move that follows the chapter's advice, and a tempting one that does not.
    answer: str
    instead: str


class MeasuredPosition(GuidePosition):
    # The mover's share of the wins after each legal move, in at least `games` games each.
    chances: dict[str, float]
    games: int
    # By how much `answer` beats `instead`.
    gap: Figure


class MeasuredClaim(TypedDict):
    habit: str
    verdict: Verdict
    other: str
    # The table sizes at which the verdict is claimed.
    players: list[int]
    # By table size, the first habit's share of the wins less the other's.
    gaps: dict[str, Figure]


class MeasuredChapter(TypedDict):
    name: str
    habits: list[str]
    claims: list[MeasuredClaim]
    position: MeasuredPosition


class Strategy(TypedDict):
    command: str
    # For each habit at each table size.
    games: int
    # By table size and habit, the share of the wins.
    players: dict[str, dict[str, Figure]]
    chapters: list[MeasuredChapter]
