"""A review is worked out in parts by `tasks.review_part`, and stored an entry at a time."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from regalia.analysis.review import without_judgements
from regalia.analysis.schemas import ReviewEntry
from regalia.analysis.timeline import EVERYTHING
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import ReviewPart
from regalia.host.study.recorded import RecordedGame


def stored_part(entries: Iterable[ReviewEntry], first: int, total: int) -> ReviewPart | None:
    """The stored entries from frame `first` up to the first gap, or None if there are none."""
    unbroken = takewhile(lambda pair: pair[0] == pair[1]["frame"], enumerate(entries, first))
    found = [entry for _, entry in unbroken]
    return {"entries": found, "total": total} if found else None


def shown(part: ReviewPart, game: RecordedGame) -> ReviewPart:
    """The review without judgements of moves that a seat's own player did not make."""
    return {**part, "entries": without_judgements(part["entries"], game.foreign_moves or {})}


def whole(
    game: RecordedGame, seat: int, stored: Callable[[str], ReviewPart | None]
) -> list[ReviewEntry]:
    """A finished review that judges the seat's moves. `stored` gives a viewer's, from frame 0."""
    for viewer in (EVERYTHING, str(seat)):
        part = stored(viewer)
        if part and len(part["entries"]) == part["total"]:
            return shown(part, game)["entries"]
    raise Refusal("review-first")
