"""Replays, reviews, hints, puzzles, the companion, the draft trainer and the strategy figures."""

import asyncio
import base64
import binascii
import gzip
import io
import re
from contextlib import suppress
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from regalia import registry
from regalia.analysis import companion_file, puzzles, shipped
from regalia.analysis.review import without_judgements
from regalia.analysis.schemas import (
    Advice,
    DraftExercise,
    FollowedGame,
    FollowedTable,
    PuzzleProgress,
)
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import tasks
from regalia.host.table import playing
from regalia.host.wall_clock import now
from regalia.schemas import view_of
from regalia.server.http.caller import Anyone, AtTable, Caller
from regalia.server.http.records import Recorded, recorded_game
from regalia.server.http.responses import download, json_response
from regalia.server.http.routes import boards, practice
from regalia.server.store.database import Conflict
from regalia.server.store.study import studies
from regalia.server.workers.studies import frames_as_json

# The starts of the addresses whose requests may be as large as a record.
RECORD_ROUTES = ("/api/studies", "/api/companion", "/api/analysis", "/api/boards")
# These only work an answer out.
STORING_NOTHING = re.compile(
    r"/api/(analysis|boards/(start|scene|file|record)|companion(/.+)?|draft|puzzles/.+)"
)

router = APIRouter(prefix="/api", tags=["study"])
router.include_router(boards.router)
router.include_router(practice.router)
SeatOrAll = Annotated[str | None, Query(pattern="^([0-9]|all)$")]


def _bytes_of(file: str) -> bytes:
    try:
        return base64.b64decode(file, validate=True)
    except (binascii.Error, ValueError):
        raise Refusal("bad-request", field="file", reason="not base64") from None


@router.post("/studies")
async def open_record(caller: Anyone, body: schemas.Upload) -> schemas.Uploaded:
    given = body.record
    text = given if isinstance(given, str) else await caller.think(tasks.write_record, given)
    record, is_game = await caller.think(tasks.tidy, text.encode() + _bytes_of(body.file))
    caller.rate_limits.tables.use(caller.address)
    study_id = tokens.study_id_for(record)
    with suppress(Conflict):
        await caller.write(lambda c: studies.add_study(c, study_id, record, now()))
    return {"id": study_id, "page": "replay" if is_game else "board"}


async def _packed_study(caller: Caller, study_id: str, seat: str | None) -> bytes:
    """The study as gzipped JSON. Each part is packed as it comes, since frames are large."""
    played = await recorded_game(caller, study_id)
    record, known = played.record, {"seats": played.seats} if played.seats else {}
    packed, done, total = io.BytesIO(), 0, 1
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        while done < total:
            facts, part, total = await caller.think(frames_as_json, record, seat, done)
            opening = b"," if done else orjson.dumps({**facts, **known})[:-1] + b',"frames":['
            await asyncio.to_thread(file.write, opening + b",".join(part))
            done += len(part)
        file.write(b"]}")
    return packed.getvalue()


@router.get("/studies/{study_id}", response_model=schemas.Study)
async def get_frames(
    request: Request,
    caller: Anyone,
    study_id: str,
    seat: SeatOrAll = None,
) -> Response:
    packed = await _packed_study(caller, study_id, seat)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"content-encoding": "gzip"}, media_type="application/json")
    return Response(await asyncio.to_thread(gzip.decompress, packed), media_type="application/json")


@router.get("/studies/{study_id}/record", response_class=PlainTextResponse)
async def get_study_record(caller: Anyone, study_id: str) -> Response:
    played = await recorded_game(caller, study_id)
    return download(played.record, f"regalia-{study_id[:12]}.txt")


@router.get("/studies/{study_id}/review", response_model=schemas.ReviewPart)
async def get_review(
    caller: Anyone,
    study_id: str,
    first: Annotated[int, Query(ge=0, le=10**6)] = 0,
    seat: SeatOrAll = None,
) -> Response:
    played = await recorded_game(caller, study_id)
    part = await _review_part(caller, played, first, seat or "all")
    entries = without_judgements(part["entries"], played.foreign_moves or {})
    return json_response({**part, "entries": entries})


async def _review_part(
    caller: Caller, played: Recorded, first: int, viewer: str
) -> schemas.ReviewPart:
    record, key = played.record, played.review_key
    if stored := await caller.read(lambda c: studies.find_review(c, key, viewer, first)):
        return stored
    part = await caller.think(tasks.review_part, record, first, viewer)
    # A review that cannot be stored is still worth having.
    with suppress(Conflict, Refusal):
        await caller.write(lambda c: studies.add_review(c, key, viewer, part, now()))
    return part


@router.post("/tables/{table_id}/hint", response_model=Advice)
async def get_hint(caller: AtTable) -> Response:
    async with caller.room.visit() as table:
        playing.hint(table, caller.token_hash)
        view = view_of(table.game, table.to_move)
    advice = await caller.think(tasks.hint, view)
    # Only a hint that is given makes the game practice.
    await caller.room.run(lambda table: playing.hint(table, caller.token_hash))
    return json_response(advice)


@router.post("/companion", response_model=FollowedTable)
async def follow_real_table(caller: Anyone, body: schemas.RealTable) -> Response:
    return json_response(await caller.think(tasks.follow, body))


@router.post("/companion/review", response_model=schemas.OwnReviewPart)
async def review_real_table(caller: Anyone, body: schemas.ObservedTable) -> Response:
    return json_response(await caller.think(tasks.review_observed, body))


@router.post("/companion/file", response_class=PlainTextResponse)
async def write_followed_file(caller: Anyone, body: schemas.EnteredTable) -> Response:
    text = await caller.think(companion_file.write_followed, body.record, body.seat)
    return download(text, "regalia-table.txt")


@router.post("/companion/open", response_model=FollowedGame)
async def open_followed_file(caller: Anyone, body: schemas.GivenFile) -> Response:
    return json_response(await caller.think(companion_file.read_followed, _bytes_of(body.file)))


@router.post("/draft", response_model=DraftExercise)
async def deal_draft_exercise(caller: Anyone, body: schemas.DraftQuery) -> Response:
    return json_response(await caller.think(tasks.draft_exercise, body))


@router.get("/puzzles/{game}")
async def list_puzzles(game: str) -> schemas.PuzzleList:
    listed = shipped.puzzles(registry.find(game).name).values()
    return {"puzzles": [{"id": puzzle["id"], "grade": puzzle["grade"]} for puzzle in listed]}


@router.post("/puzzles/{game}/{puzzle_id}", response_model=PuzzleProgress)
async def try_puzzle(caller: Anyone, game: str, puzzle_id: int, body: schemas.Attempt) -> Response:
    puzzle = shipped.puzzles(registry.find(game).name).get(puzzle_id)
    if puzzle is None:
        raise Refusal("not-found")
    return json_response(await caller.think(puzzles.attempt, puzzle, body.moves))


@router.get("/lessons/{game}", response_model=schemas.Lesson)
async def get_lesson(caller: Anyone, game: str, topic: str | None = None) -> Response:
    name = registry.find(game).name + (f"-{topic}" if topic else "")
    if name not in shipped.lessons(registry.find(game).name):
        raise Refusal("not-found")
    return json_response(await caller.think(tasks.lesson, name))


@router.get("/strategy/{game}", response_model=schemas.Strategy)
async def get_strategy(game: str) -> Response:
    return Response(shipped.strategy(registry.find(game).name), media_type="application/json")
