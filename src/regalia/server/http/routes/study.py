"""Replays, hints, puzzles, the companion, the draft trainer and the strategy figures."""

import asyncio
import gzip
import io
import re
from contextlib import suppress
from functools import partial

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from regalia.analysis import companion_file, puzzles
from regalia.analysis.schemas import (
    Advice,
    DraftExercise,
    FollowedGame,
    FollowedTable,
    PuzzleProgress,
    ReadEntries,
)
from regalia.analysis.strategy.schemas import Strategy
from regalia.host.schemas import study as schemas
from regalia.host.study import library, tasks
from regalia.host.table import access, playing
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, AtTable, Caller
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import download, json_response
from regalia.server.http.routes import boards, practice, reviews
from regalia.server.http.routes.reviews import SeatOrAll
from regalia.server.store.database import Conflict
from regalia.server.store.study import uploads
from regalia.server.workers.studies import frames_as_json

# The starts of the addresses whose requests may be as large as a record.
RECORD_ROUTES = ("/api/studies", "/api/companion", "/api/analysis", "/api/boards")
# The requests to these addresses compute an answer and store nothing.
STORING_NOTHING = re.compile(
    r"/api/(analysis|boards/(start|scene|file|record)|companion(/.+)?|draft|puzzles/.+)"
)

router = APIRouter(prefix="/api", tags=["study"])
router.include_router(boards.router)
router.include_router(practice.router)
router.include_router(reviews.router)


@router.post("/studies")
async def open_record(caller: Anyone, body: schemas.Upload) -> schemas.Uploaded:
    uploaded, record = await caller.think(tasks.read_upload, body)
    caller.rate_limits.tables.use(caller.address)
    with suppress(Conflict):
        await caller.write(lambda c: uploads.add(c, uploaded["id"], record, now()))
    return uploaded


async def _packed_study(caller: Caller, study_id: str, seat: str | None) -> bytes:
    """The study as gzipped JSON. Each part is packed as it comes, since frames are large."""
    played = await recorded_game(caller, study_id)
    packed, done, total = io.BytesIO(), 0, 1
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        while done < total:
            facts, part, total = await caller.think(frames_as_json, played.record, seat, done)
            opening = b"," if done else orjson.dumps(played.completed(facts))[:-1] + b',"frames":['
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


@router.post("/tables/{table_id}/hint", response_model=Advice)
async def get_hint(caller: AtTable) -> Response:
    async with caller.room.visit() as table:
        view = playing.view_for_hint(table, access.require_seat(table, caller.token_hash))
    advice = await caller.think(tasks.hint, view)
    noting = partial(playing.hint, is_free=await caller.is_help_free())
    await caller.room.run(partial(access.as_seat, caller.token_hash, noting))
    return json_response(advice)


@router.post("/companion", response_model=FollowedTable)
async def follow_real_table(caller: Anyone, body: schemas.RealTable) -> Response:
    return json_response(await caller.think(tasks.follow, body))


@router.post("/companion/entries", response_model=ReadEntries)
async def read_typed_entries(caller: Anyone, body: schemas.TypedEntries) -> Response:
    return json_response(await caller.think(tasks.read_entries, body))


@router.post("/companion/review", response_model=schemas.OwnReviewPart)
async def review_real_table(caller: Anyone, body: schemas.ObservedTable) -> Response:
    return json_response(await caller.think(tasks.review_observed, body))


@router.post("/companion/file", response_class=PlainTextResponse)
async def write_followed_file(caller: Anyone, body: schemas.EnteredTable) -> Response:
    text = await caller.think(companion_file.write_followed, body.record, body.seat, body.names)
    return download(text, "regalia-table.txt")


@router.post("/companion/open", response_model=FollowedGame)
async def open_followed_file(caller: Anyone, body: schemas.GivenFile) -> Response:
    return json_response(await caller.think(tasks.read_followed, body))


@router.post("/draft", response_model=DraftExercise)
async def deal_draft_exercise(caller: Anyone, body: schemas.DraftQuery) -> Response:
    return json_response(await caller.think(tasks.draft_exercise, body))


@router.get("/puzzles/{game}")
async def list_puzzles(game: str) -> schemas.PuzzleList:
    return library.list_puzzles(game)


@router.post("/puzzles/{game}/{puzzle_id}", response_model=PuzzleProgress)
async def try_puzzle(caller: Anyone, game: str, puzzle_id: int, body: schemas.Attempt) -> Response:
    puzzle = library.find_puzzle(game, puzzle_id)
    return json_response(await caller.think(puzzles.attempt, puzzle, body.moves))


@router.get("/lessons/{game}", response_model=schemas.Lesson)
async def get_lesson(caller: Anyone, game: str, topic: str | None = None) -> Response:
    return json_response(await caller.think(tasks.lesson, library.find_lesson(game, topic)))


@router.get("/strategy/{game}", response_model=Strategy)
async def get_strategy(game: str) -> Response:
    return Response(library.strategy(game), media_type="application/json")
