"""Replays, reviews, hints, puzzles, the companion and the strategy figures."""

import asyncio
import base64
import binascii
import gzip
import io
from contextlib import suppress
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from regalia import registry
from regalia.analysis import puzzles, shipped
from regalia.analysis.schemas import Advice, PuzzleProgress
from regalia.schemas import view_of
from regalia.server import tokens
from regalia.server.http.caller import Anyone, AtTable, Caller
from regalia.server.http.responses import download, json_response
from regalia.server.refusal import Refusal
from regalia.server.schemas import answers, requests
from regalia.server.store import studies
from regalia.server.store.database import Conflict
from regalia.server.table import playing
from regalia.server.workers import study_tasks

# The addresses of the pages for study, which the single page draws by itself.
PAGE_ROUTES = (
    "/replay/{study}",
    "/learn/{game}",
    "/lesson/{game}",
    "/strategy/{game}",
    "/puzzles/{game}",
    "/puzzles/{game}/{puzzle}",
    "/companion/{game}",
)
# The starts of the addresses whose requests may be as large as a record.
RECORD_ROUTES = ("/api/studies", "/api/companion", "/api/analysis", "/api/boards")

router = APIRouter(prefix="/api", tags=["study"])


@router.post("/studies")
async def open_record(caller: Anyone, body: requests.Upload) -> answers.Made:
    try:
        content = body.record.encode() + base64.b64decode(body.file, validate=True)
    except (binascii.Error, ValueError):
        raise Refusal("bad-request", field="file", reason="not base64") from None
    record = await caller.rooms.study_workers.do(study_tasks.tidy, content)
    caller.gate.tables.use(caller.address)
    study_id = tokens.study_id_for(record)
    with suppress(Conflict):
        await caller.rooms.database.write(lambda c: studies.add_study(c, study_id, record))
    return {"id": study_id}


async def _packed_study(caller: Caller, record: str, seat: str | None) -> bytes:
    """The study as gzipped JSON. Each part is packed as it comes, since frames are large."""
    packed, done, total = io.BytesIO(), 0, 1
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        while done < total:
            facts, part, total = await caller.rooms.study_workers.do(
                study_tasks.frames, record, seat, done
            )
            opening = b"," if done else orjson.dumps(facts)[:-1] + b',"frames":['
            await asyncio.to_thread(file.write, opening + b",".join(part))
            done += len(part)
        file.write(b"]}")
    return packed.getvalue()


@router.get("/studies/{study_id}", response_model=answers.Study)
async def get_frames(
    request: Request,
    caller: Anyone,
    study_id: str,
    seat: Annotated[str | None, Query(pattern="^([0-9]|all)$")] = None,
) -> Response:
    packed = await _packed_study(caller, await caller.record_of(study_id), seat)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"content-encoding": "gzip"}, media_type="application/json")
    return Response(await asyncio.to_thread(gzip.decompress, packed), media_type="application/json")


@router.get("/studies/{study_id}/record", response_class=PlainTextResponse)
async def get_study_record(caller: Anyone, study_id: str) -> Response:
    return download(await caller.record_of(study_id), f"regalia-{study_id[:12]}.txt")


@router.get("/studies/{study_id}/review", response_model=answers.ReviewPart)
async def get_review(
    caller: Anyone, study_id: str, first: Annotated[int, Query(ge=0)] = 0
) -> Response:
    record = await caller.record_of(study_id)
    return json_response(
        await caller.rooms.study_workers.do(study_tasks.review_part, record, first)
    )


@router.post("/tables/{table_id}/hint", response_model=Advice)
async def get_hint(caller: AtTable) -> Response:
    async with caller.room.visit() as table:
        playing.hint(table, caller.token_hash)
        view = view_of(table.game, table.to_move)
    advice = await caller.rooms.study_workers.do(study_tasks.hint, view)
    # Only a hint that is given makes the game practice.
    await caller.room.run(lambda table: playing.hint(table, caller.token_hash))
    return json_response(advice)


@router.post("/companion", response_model=answers.FollowedTable)
async def follow_real_table(caller: Anyone, body: requests.RealTable) -> Response:
    return json_response(
        await caller.rooms.study_workers.do(study_tasks.follow, body.record, body.seat, body.advise)
    )


@router.get("/puzzles/{game}")
async def list_puzzles(game: str) -> answers.PuzzleList:
    listed = shipped.puzzles(registry.find(game).name).values()
    return {"puzzles": [{"id": puzzle["id"], "grade": puzzle["grade"]} for puzzle in listed]}


@router.post("/puzzles/{game}/{puzzle_id}", response_model=PuzzleProgress)
async def try_puzzle(caller: Anyone, game: str, puzzle_id: int, body: requests.Attempt) -> Response:
    puzzle = shipped.puzzles(registry.find(game).name).get(puzzle_id)
    if puzzle is None:
        raise Refusal("not-found")
    return json_response(await caller.rooms.study_workers.do(puzzles.attempt, puzzle, body.moves))


@router.get("/lessons/{game}", response_model=answers.Lesson)
async def get_lesson(caller: Anyone, game: str, topic: str | None = None) -> Response:
    name = registry.find(game).name + (f"-{topic}" if topic else "")
    if name not in shipped.lessons(registry.find(game).name):
        raise Refusal("not-found")
    return json_response(await caller.rooms.study_workers.do(study_tasks.lesson, name))


@router.get("/strategy/{game}", response_model=answers.Strategy)
async def get_strategy(game: str) -> Response:
    return Response(shipped.strategy(registry.find(game).name), media_type="application/json")
