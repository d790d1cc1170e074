"""Replays, reviews, hints, puzzles, the companion and the strategy figures."""

import asyncio
import base64
import binascii
import gzip
import io
import json
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from regalia import registry
from regalia.core.rules import Json
from regalia.server.guards import json_response
from regalia.server.refusal import Refusal
from regalia.server.routes import shapes
from regalia.server.routes.caller import Anyone, AtTable, Caller
from regalia.server.store import queries
from regalia.server.store.database import Conflict
from regalia.server.table import playing, reports

router = APIRouter(prefix="/api", tags=["study"])
# Longer than any table's id.
_ID_BYTES = 20


async def record_of(caller: Caller, study_id: str) -> str:
    """A finished table's record, or one that was uploaded. A running table has none."""
    if len(study_id) != 2 * _ID_BYTES or not study_id.isalnum():
        async with caller.hall.room(study_id).visit() as table:
            playing.require_over(table)
            return reports.record(table)
    record = await caller.hall.database.read(lambda c: queries.find_study(c, study_id))
    if record is None:
        raise Refusal("table-not-found")
    return record


@router.post("/studies")
async def open_record(caller: Anyone, body: shapes.Upload) -> dict[str, str]:
    try:
        content = body.record.encode() + base64.b64decode(body.file, validate=True)
    except (binascii.Error, ValueError):
        raise Refusal("bad-request", field="file", reason="not base64") from None
    record = await caller.hall.scholars.do("tidy", content)
    caller.gate.tables.use(caller.address)
    study_id = blake2b(record.encode(), digest_size=_ID_BYTES).hexdigest()
    with suppress(Conflict):
        await caller.hall.database.write(lambda c: queries.add_study(c, study_id, record))
    return {"id": study_id}


async def _packed_study(caller: Caller, record: str, seat: str | None) -> bytes:
    """The study as gzipped JSON. Each part is packed as it comes, since frames are large."""
    packed, done, total = io.BytesIO(), 0, 1
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        while done < total:
            facts, part, total = await caller.hall.scholars.do("frames", record, seat, done)
            opening = b"," if done else orjson.dumps(facts)[:-1] + b',"frames":['
            await asyncio.to_thread(file.write, opening + b",".join(part))
            done += len(part)
        file.write(b"]}")
    return packed.getvalue()


@router.get("/studies/{study_id}")
async def get_frames(
    request: Request,
    caller: Anyone,
    study_id: str,
    seat: Annotated[str | None, Query(pattern="^([0-9]|all)$")] = None,
) -> Response:
    packed = await _packed_study(caller, await record_of(caller, study_id), seat)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"content-encoding": "gzip"}, media_type="application/json")
    return Response(await asyncio.to_thread(gzip.decompress, packed), media_type="application/json")


@router.get("/studies/{study_id}/record", response_class=PlainTextResponse)
async def get_study_record(caller: Anyone, study_id: str) -> Response:
    record = await record_of(caller, study_id)
    saved_as = f'attachment; filename="regalia-{study_id[:12]}.txt"'
    return PlainTextResponse(record, headers={"content-disposition": saved_as})


@router.get("/studies/{study_id}/review")
async def get_review(
    caller: Anyone, study_id: str, first: Annotated[int, Query(ge=0)] = 0
) -> Response:
    record = await record_of(caller, study_id)
    return json_response(await caller.hall.scholars.do("review_part", record, first))


@router.post("/tables/{table_id}/hint")
async def get_hint(caller: AtTable) -> Response:
    async with caller.room.visit() as table:
        playing.hint(table, caller.token_hash)
        view = table.game.view(table.to_move)
    advice = await caller.hall.scholars.do("hint", view)
    # Only a hint that is given makes the game practice.
    await caller.room.run(lambda table: playing.hint(table, caller.token_hash))
    return json_response(advice)


@router.post("/companion")
async def follow_real_table(caller: Anyone, body: shapes.RealTable) -> Response:
    return json_response(
        await caller.hall.scholars.do("follow", body.record, body.seat, body.advise)
    )


def _data(name: str) -> str:
    file = files("regalia.analysis").joinpath("data", name)
    return file.read_text(encoding="utf-8") if file.is_file() else ""


@cache
def puzzles_of(game: str) -> list[Json]:
    puzzles = map(json.loads, _data(f"{game}-puzzles.jsonl").splitlines())
    return [{"id": puzzle["id"], "grade": puzzle["grade"]} for puzzle in puzzles]


@router.get("/puzzles/{game}")
async def list_puzzles(game: str) -> Json:
    return {"puzzles": puzzles_of(registry.find(game).name)}


@router.post("/puzzles/{game}/{puzzle_id}")
async def try_puzzle(caller: Anyone, game: str, puzzle_id: int, body: shapes.Attempt) -> Response:
    name = registry.find(game).name
    ids = [puzzle["id"] for puzzle in puzzles_of(name)]
    if puzzle_id not in ids:
        raise Refusal("not-found")
    return json_response(
        await caller.hall.scholars.do("attempt", name, ids.index(puzzle_id), body.moves)
    )


@router.get("/lessons/{game}")
async def get_lesson(caller: Anyone, game: str) -> Response:
    return json_response(await caller.hall.scholars.do("lesson", registry.find(game).name))


@router.get("/strategy/{game}")
async def get_strategy(game: str) -> Response:
    return Response(
        _data(f"{registry.find(game).name}-strategy.json"), media_type="application/json"
    )
