"""Learning from one's own mistakes, and how one's play changes over time."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import tasks
from regalia.host.study.practice import answer_of, practice_id
from regalia.host.study.reviews import whole
from regalia.host.wall_clock import now
from regalia.server.http.caller import AsPlayer
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import json_response
from regalia.server.store.study import practice, reviews

router = APIRouter(prefix="/practice")
_STUDY_ID = "^[a-z0-9]{1,64}$"


@router.get("", response_model=schemas.Progress)
async def get_progress(caller: AsPlayer) -> Response:
    return json_response(await caller.read(lambda c: practice.progress(c, caller.player.id, now())))


@router.post("/games", response_model=schemas.ExerciseList)
async def add_game(caller: AsPlayer, body: schemas.OwnGame) -> Response:
    """A table's seat must be the player's. In a file, any seat may be."""
    player, played = caller.player.id, await recorded_game(caller, body.study)
    kept_as = practice_id(played, body, player)
    entries = await caller.read(
        lambda c: whole(played, body.seat, partial(reviews.find, c, played.review_key))
    )
    found = await caller.think(tasks.find_mistakes, played.record, body.seat, entries)
    await caller.write(
        lambda c: practice.add_game(c, player, kept_as, found, played.played_at, now())
    )
    return await list_exercises(caller, kept_as)


@router.get("/mistakes", response_model=schemas.ExerciseList)
async def list_exercises(
    caller: AsPlayer, study: Annotated[str | None, Query(pattern=_STUDY_ID)] = None
) -> Response:
    found = await caller.read(lambda c: practice.exercises(c, caller.player.id, study, now()))
    return json_response({"exercises": found})


@router.post("/mistakes/{study_id}/{frame}", response_model=schemas.ScheduledRetry)
async def try_again(
    caller: AsPlayer,
    study_id: Annotated[str, Path(pattern=_STUDY_ID)],
    frame: Annotated[int, Path(ge=0, le=10**6)],
    body: schemas.NewTry,
) -> Response:
    key = caller.player.id, study_id, frame
    kept = await caller.read(lambda c: practice.find_mistake(c, *key))
    if kept is None:
        raise Refusal("not-found")
    tried = await caller.think(tasks.retry, kept.record, kept.entry, body.moves)
    due_at = kept.due_at
    if (is_right := answer_of(tried, body.gives_up)) is not None:
        due_at = await caller.write(lambda c: practice.note_answer(c, *key, is_right, now()))
    return json_response({**tried, "due_at": due_at})
