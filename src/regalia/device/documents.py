"""All that a device stores. A released kind's name and fields must keep opening."""

from typing import Any

from typing_extensions import TypedDict

from regalia.analysis.schemas import ReviewEntry
from regalia.device.store import Change, Kind
from regalia.host.schemas.study import ReviewPart
from regalia.host.table.joining import Identity
from regalia.host.table.lists import StoredSummary

# A device has one player, who has the same id on every device, so that their files can be merged.
PLAYER = Identity("me", "device")
# Whoever holds the device may do anything on it, so its tokens need not be secret.
SECRET = "device"

# An entry's time, its kind and its fields.
LogLine = tuple[int, str, dict[str, Any]]


class Listing(TypedDict):
    """What lists show of a table. It is worked out from the log, and written with it."""

    summary: StoredSummary
    is_listed: bool
    is_decided: bool


class RatedGame(TypedDict):
    """The player's ratings are worked out from these, in the order of their times."""

    at: int
    rated_as: str
    places: list[int]
    # Each bot's rating. The player's own seat has None.
    ratings: list[int | None]


class Name(TypedDict):
    name: str
    # It was typed for the player's own seat, so it goes when they take a new name.
    is_own: bool


class Study(TypedDict):
    text: str
    version: int
    game: str
    title: str
    updated_at: int


class PractisedGame(TypedDict):
    game: str
    seat: int
    played_at: int
    moves: int
    loss: float
    kinds: dict[str, int]


class KeptMistake(TypedDict):
    study: str
    game: str
    record: str
    entry: ReviewEntry
    streak: int
    due_at: int | None


# These three are stored under a table's id.
LOGS = Kind[list[LogLine]]("log")
LISTINGS = Kind[Listing]("listing")
RATED_GAMES = Kind[RatedGame]("rated")
# Under the player's id, or a sitter's.
NAMES = Kind[Name]("name")
UPLOADS = Kind[str]("upload")
STUDIES = Kind[Study]("study")
# Under "KEY/VIEWER". Each holds the entries from frame 0 on.
REVIEWS = Kind[ReviewPart]("review")
PRACTISED_GAMES = Kind[PractisedGame]("practised")
# Under "STUDY/FRAME".
MISTAKES = Kind[KeptMistake]("mistake")


async def drop_reviews(change: Change, ids_from: str = "") -> None:
    for id in await change.all(REVIEWS, ids_from):
        change.remove(REVIEWS, id)
