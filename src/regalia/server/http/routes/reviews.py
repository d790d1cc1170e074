"""A game's review: its first pass, each move's final verdict and lines, and its summary."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from regalia.analysis.schemas import ReviewEntry
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import review_tasks, tasks
from regalia.host.study.recorded import RecordedGame
from regalia.host.study.reviews import shown, shown_entry, summed_up
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, Caller
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import json_response
from regalia.server.store.database import Conflict
from regalia.server.store.study import reviews

router = APIRouter(prefix="/studies/{study_id}")
SeatOrAll = Annotated[str | None, Query(pattern="^([0-9]|all)$")]
FrameNumber = Annotated[int, Path(ge=0, le=10**6)]


@router.get("/review", response_model=schemas.ReviewPart)
async def get_review(
    caller: Anyone,
    study_id: str,
    first: Annotated[int, Query(ge=0, le=10**6)] = 0,
    seat: SeatOrAll = None,
) -> Response:
    played = await recorded_game(caller, study_id)
    part = await _review_part(caller, played, first, seat or "all")
    return json_response(shown(part, played))


async def _review_part(
    caller: Caller, played: RecordedGame, first: int, viewer: str
) -> schemas.ReviewPart:
    record, key = played.record, played.review_key
    if stored := await caller.read(lambda c: reviews.find(c, key, viewer, first)):
        return stored
    part = await caller.think(tasks.review_part, record, first, viewer)
    # A review that cannot be stored is still worth having.
    with suppress(Conflict, Refusal):
        await caller.write(lambda c: reviews.add(c, key, viewer, part, now()))
    return part


async def _final_entry(
    caller: Caller, played: RecordedGame, frame: int, viewer: str
) -> ReviewEntry:
    key = played.review_key
    entry = await caller.read(lambda c: reviews.find_entry(c, key, viewer, frame))
    if entry is None or "is_provisional" in entry:
        final = entry = await caller.think(review_tasks.refine, played.record, frame, viewer)
        with suppress(Conflict, Refusal):
            await caller.write(lambda c: reviews.replace(c, key, viewer, final))
    return shown_entry(entry, played)


@router.get("/review/{frame}", response_model=ReviewEntry)
async def get_final_entry(
    caller: Anyone, study_id: str, frame: FrameNumber, seat: SeatOrAll = None
) -> Response:
    played = await recorded_game(caller, study_id)
    return json_response(await _final_entry(caller, played, frame, seat or "all"))


@router.get("/review/{frame}/lines", response_model=schemas.ReviewLines)
async def get_lines(
    caller: Anyone, study_id: str, frame: FrameNumber, seat: SeatOrAll = None
) -> Response:
    played = await recorded_game(caller, study_id)
    entry = await _final_entry(caller, played, frame, seat or "all")
    return json_response(await caller.think(review_tasks.lines, played.record, entry))


@router.get("/summary", response_model=schemas.SummaryList)
async def get_summaries(caller: Anyone, study_id: str, seat: SeatOrAll = None) -> Response:
    played, viewer = await recorded_game(caller, study_id), seat or "all"
    stored = await caller.read(lambda c: reviews.find(c, played.review_key, viewer))
    return json_response(summed_up(stored, played, viewer))
