"""Learning from one's own mistakes, and how one's play changes over time."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from regalia.analysis.review import without_judgements
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import tasks
from regalia.host.wall_clock import now
from regalia.server.http.caller import AsPlayer
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import json_response
from regalia.server.store.study import practice, studies

router = APIRouter(prefix="/practice")
_STUDY_ID = "^[a-z0-9]{1,64}$"


@router.get("", response_model=schemas.Progress)
async def get_progress(caller: AsPlayer) -> Response:
    return json_response(await caller.read(lambda c: practice.progress(c, caller.player.id, now())))


@router.post("/games", response_model=schemas.ExerciseList)
async def add_game(caller: AsPlayer, body: schemas.OwnGame) -> Response:
    """A table's seat must be the player's. In a file, any seat may be."""
    player, played = caller.player.id, await recorded_game(caller, body.study)
    if played.table_id and not any(player in who for who in played.owners[body.seat :][:1]):
        raise Refusal("not-yours")
    entries = await caller.read(lambda c: studies.whole_review(c, played.review_key, body.seat))
    if entries is None:
        raise Refusal("review-first")
    entries = without_judgements(entries, played.foreign_moves or {})
    game, records = await caller.think(tasks.before_mistakes, played.record, body.seat, entries)
    # A game counts once, whether it was opened by its table's id or by its replay's.
    found, kept_as = (
        practice.Lessons(game, body.seat, entries, records),
        played.table_id or body.study,
    )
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
    if body.gives_up or tried["status"] != "playing":
        is_right = tried["status"] == "right" and not body.gives_up
        due_at = await caller.write(lambda c: practice.note_answer(c, *key, is_right, now()))
    return json_response({**tried, "due_at": due_at})
