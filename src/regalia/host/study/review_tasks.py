"""The slow work on one move of a review. Like `tasks`, it takes and gives plain data."""

from regalia import factory
from regalia.analysis import review, sequels, timeline
from regalia.analysis.given import open_record
from regalia.analysis.schemas import ReviewEntry
from regalia.core.fields import read_seat
from regalia.core.knowledge import as_known_to_mover
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import ReviewLines


def refine(record: str, frame: int, seat: str) -> ReviewEntry:
    game = open_record(record)
    viewer = None if seat == timeline.EVERYTHING else read_seat(seat, game.players)
    return review.refined(game, frame, viewer)


def lines(record: str, entry: ReviewEntry) -> ReviewLines:
    """The tables along a criticised move's two lines, as its player would see them."""
    critique = entry.get("critique") or entry.get("setback")
    if critique is None:
        raise Refusal("not-found")
    if checked := critique["why"].get("lines"):
        start = factory.from_position(checked["start"], chance="manual")
        played, best = ([step["move"] for step in checked[side]] for side in ("played", "best"))
    else:
        before = timeline.game_at(open_record(record), entry["frame"] - 1)
        start = as_known_to_mover(before, entry["move"]).copy(chance="auto")
        played, best = critique["line"], critique["best_line"]
    return {
        "played": sequels.steps(start, played, entry["seat"]),
        "best": sequels.steps(start, best, entry["seat"]),
    }
