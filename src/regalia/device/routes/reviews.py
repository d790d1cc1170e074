"""A game's review: its first pass, each move's final verdict and lines, and its summary."""

from contextlib import suppress

from regalia.analysis.schemas import ReviewEntry
from regalia.analysis.timeline import EVERYTHING
from regalia.device.calls import Call, route
from regalia.device.documents import REVIEWS
from regalia.device.routes.study import recorded_game
from regalia.device.store import Change
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import review_tasks, reviews, tasks
from regalia.host.study.recorded import RecordedGame


async def _asked(call: Call) -> tuple[RecordedGame, str, str]:
    """The game, the viewer, and the id under which that viewer's review is stored."""
    played = await recorded_game(call, call.path["study_id"])
    viewer = call.query.get("seat", EVERYTHING)
    return played, viewer, f"{played.review_key}/{viewer}"


@route("GET", "/studies/{study_id}/review")
async def get_review(call: Call) -> schemas.ReviewPart:
    played, viewer, id = await _asked(call)
    first, stored = call.number("first") or 0, await call.store.reader().get(REVIEWS, id)
    if stored and (rest := reviews.stored_part(stored["entries"][first:], first, stored["total"])):
        return reviews.shown(rest, played)
    part = await call.think(tasks.review_part, played.record, first, viewer)

    async def add(change: Change) -> None:
        before = await change.get(REVIEWS, id)
        entries = before["entries"] if before else []
        if len(entries) == first:
            whole = schemas.ReviewPart(entries=entries + part["entries"], total=part["total"])
            change.put(REVIEWS, id, whole)

    # A review that cannot be stored is still worth having.
    with suppress(Refusal):
        await call.store.change(add)
    return reviews.shown(part, played)


@route("GET", "/studies/{study_id}/review/{frame}")
async def get_final_entry(call: Call) -> ReviewEntry:
    played, viewer, id = await _asked(call)
    frame, stored = call.number("frame") or 0, await call.store.reader().get(REVIEWS, id)
    entries = stored["entries"] if stored else []
    if frame < len(entries) and "is_provisional" not in entries[frame]:
        return reviews.shown_entry(entries[frame], played)
    final = await call.think(review_tasks.refine, played.record, frame, viewer)

    async def replace(change: Change) -> None:
        if before := await change.get(REVIEWS, id):
            after = [final if entry["frame"] == frame else entry for entry in before["entries"]]
            change.put(REVIEWS, id, schemas.ReviewPart(entries=after, total=before["total"]))

    with suppress(Refusal):
        await call.store.change(replace)
    return reviews.shown_entry(final, played)


@route("GET", "/studies/{study_id}/review/{frame}/lines")
async def get_lines(call: Call) -> schemas.ReviewLines:
    played = await recorded_game(call, call.path["study_id"])
    return review_tasks.lines(played.record, await get_final_entry(call))


@route("GET", "/studies/{study_id}/summary")
async def get_summaries(call: Call) -> schemas.SummaryList:
    played, viewer, id = await _asked(call)
    return reviews.summed_up(await call.store.reader().get(REVIEWS, id), played, viewer)
