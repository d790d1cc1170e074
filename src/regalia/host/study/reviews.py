"""A review is worked out in parts by `tasks.review_part`, and stored an entry at a time.

`review_tasks.refine` later replaces each provisional entry that somebody asks for.
"""

from collections.abc import Callable, Iterable
from itertools import takewhile

from regalia.analysis.review import without_judgements
from regalia.analysis.schemas import ReviewEntry
from regalia.analysis.summary import summaries
from regalia.analysis.timeline import EVERYTHING
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import ReviewPart, SummaryList
from regalia.host.study.recorded import RecordedGame


def stored_part(entries: Iterable[ReviewEntry], first: int, total: int) -> ReviewPart | None:
    """The stored entries from frame `first` up to the first gap, or None if there are none."""
    unbroken = takewhile(lambda pair: pair[0] == pair[1]["frame"], enumerate(entries, first))
    found = [entry for _, entry in unbroken]
    return {"entries": found, "total": total} if found else None


def shown(part: ReviewPart, game: RecordedGame) -> ReviewPart:
    """The review without judgements of moves that a seat's own player did not make."""
    return {**part, "entries": without_judgements(part["entries"], game.foreign_moves or {})}


def shown_entry(entry: ReviewEntry, game: RecordedGame) -> ReviewEntry:
    return without_judgements([entry], game.foreign_moves or {})[0]


def summed_up(stored: ReviewPart | None, game: RecordedGame, viewer: str) -> SummaryList:
    """`stored` is the viewer's review from frame 0, which must have every frame."""
    if not stored or len(stored["entries"]) < stored["total"]:
        raise Refusal("review-first")
    seat = None if viewer == EVERYTHING else int(viewer)
    return {"summaries": summaries(shown(stored, game)["entries"], seat)}


def whole(
    game: RecordedGame, seat: int, stored: Callable[[str], ReviewPart | None]
) -> list[ReviewEntry]:
    """A finished review that judges the seat's moves. `stored` gives a viewer's, from frame 0."""
    for viewer in (EVERYTHING, str(seat)):
        part = stored(viewer)
        if part and len(part["entries"]) == part["total"]:
            return shown(part, game)["entries"]
    raise Refusal("review-first")
