"""Replays, the analysis board, puzzles, lessons and the companion.

Work that needs a network or a game's analyst goes to the second worker, which alone has NumPy. The
rest is done here, so that it never waits behind a search.
"""

import json

from regalia.analysis import companion_file, puzzles, study_file
from regalia.analysis.schemas import Frame
from regalia.device.calls import Call, route
from regalia.device.documents import PLAYER, STUDIES, UPLOADS, Study
from regalia.device.store import Change
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import kept, library, recorded, tasks
from regalia.host.study.kept import KeptStudy
from regalia.host.study.recorded import RecordedGame
from regalia.host.wall_clock import now


async def recorded_game(call: Call, id: str) -> RecordedGame:
    """The game behind an id that is given for study: an upload's or a table's."""
    if record := await call.store.reader().get(UPLOADS, id):
        return recorded.of_upload(id, record, now())
    return recorded.of_table(await call.services.room(id).table())


@route("POST", "/studies")
async def open_record(call: Call) -> schemas.Uploaded:
    uploaded, record = tasks.read_upload(call.body(schemas.Upload))

    async def add(change: Change) -> None:
        change.put(UPLOADS, uploaded["id"], record)

    await call.store.change(add)
    return uploaded


@route("GET", "/studies/{study_id}")
async def get_frames(call: Call) -> object:
    played = await recorded_game(call, call.path["study_id"])
    frames: list[Frame] = []
    while True:
        facts, part, total = tasks.frames(played.record, call.query.get("seat"), len(frames))
        frames += part
        if len(frames) >= total:
            return {**played.completed(facts), "frames": frames}


@route("GET", "/studies/{study_id}/record")
async def get_study_record(call: Call) -> str:
    return (await recorded_game(call, call.path["study_id"])).record


@route("POST", "/analysis")
async def analyse(call: Call) -> object:
    return await call.think(tasks.analyse_in_slices, call.body(schemas.AnalysisQuery))


@route("POST", "/boards/start")
async def start_board(call: Call) -> object:
    return tasks.board_start(call.body(schemas.BoardStart))


@route("POST", "/boards/scene")
async def get_scene(call: Call) -> object:
    return tasks.board_scene(call.body(schemas.SceneQuery))


@route("POST", "/boards/file")
async def write_study_file(call: Call) -> str:
    return tasks.write_study(call.body(schemas.GivenTree).tree)[1]


@route("POST", "/boards/record")
async def write_record_file(call: Call) -> str:
    return tasks.write_record(call.body(schemas.WithRecord).record)


@route("GET", "/boards")
async def list_boards(call: Call) -> schemas.BoardList:
    found: list[schemas.ListedBoard] = [
        {
            "id": id,
            "game": study["game"],
            "title": study["title"],
            "updated_at": study["updated_at"],
        }
        for id, study in (await call.store.reader().all(STUDIES)).items()
    ]
    return {"boards": sorted(found, key=lambda board: -board["updated_at"])}


def _as_kept(study: Study | None) -> KeptStudy:
    return kept.require_found(study and KeptStudy(PLAYER.player, study["text"], study["version"]))


def _document(body: schemas.GivenTree, version: int) -> Study:
    game, text = tasks.write_study(body.tree)
    title = body.tree["title"]
    return {"text": text, "version": version, "game": game, "title": title, "updated_at": now()}


@route("POST", "/boards")
async def keep_board(call: Call) -> schemas.SavedBoard:
    body = call.body(schemas.NewTree)
    study_id = kept.new_id(PLAYER.player, body.key)

    async def add(change: Change) -> int:
        if known := await change.get(STUDIES, study_id):
            return known["version"]
        change.put(STUDIES, study_id, _document(body, kept.FIRST_VERSION))
        return kept.FIRST_VERSION

    return {"id": study_id, "version": await call.store.change(add)}


@route("GET", "/boards/{study_id}")
async def get_board(call: Call) -> schemas.Board:
    study_id = call.path["study_id"]
    if study := await call.store.reader().get(STUDIES, study_id):
        return {"tree": study_file.read_study(study["text"]), "version": study["version"]}
    try:
        played = await recorded_game(call, study_id)
    except Refusal as refusal:
        raise Refusal("study-not-found") if refusal.code == "table-not-found" else refusal from None
    return {"tree": study_file.read_study(played.record), "version": None}


@route("PUT", "/boards/{study_id}")
async def change_board(call: Call) -> schemas.SavedBoard:
    study_id, body = call.path["study_id"], call.body(schemas.ChangedTree)
    edited = _document(body, body.version)

    async def save(change: Change) -> int:
        before = _as_kept(await change.get(STUDIES, study_id))
        after = kept.changed(before, body.version, edited["text"])
        if after != before:
            edited["version"] = after.version
            change.put(STUDIES, study_id, edited)
        return after.version

    return {"id": study_id, "version": await call.store.change(save)}


@route("DELETE", "/boards/{study_id}")
async def delete_board(call: Call) -> object:
    async def remove(change: Change) -> None:
        _as_kept(await change.get(STUDIES, call.path["study_id"]))
        change.remove(STUDIES, call.path["study_id"])

    await call.store.change(remove)
    return await list_boards(call)


@route("POST", "/companion")
async def follow_real_table(call: Call) -> object:
    table = call.body(schemas.RealTable)
    needs_analyst = table.advise or table.observed
    return await call.think(tasks.follow, table) if needs_analyst else tasks.follow(table)


@route("POST", "/companion/entries")
async def read_typed_entries(call: Call) -> object:
    return await call.think(tasks.read_entries, call.body(schemas.TypedEntries))


@route("POST", "/companion/review")
async def review_real_table(call: Call) -> object:
    return await call.think(tasks.review_observed, call.body(schemas.ObservedTable))


@route("POST", "/companion/file")
async def write_followed_file(call: Call) -> str:
    table = call.body(schemas.EnteredTable)
    return companion_file.write_followed(table.record, table.seat, table.names)


@route("POST", "/companion/open")
async def open_followed_file(call: Call) -> object:
    return tasks.read_followed(call.body(schemas.GivenFile))


@route("POST", "/draft")
async def deal_draft_exercise(call: Call) -> object:
    return await call.think(tasks.draft_exercise, call.body(schemas.DraftQuery))


@route("GET", "/puzzles/{game}")
async def list_puzzles(call: Call) -> schemas.PuzzleList:
    return library.list_puzzles(call.path["game"])


@route("POST", "/puzzles/{game}/{puzzle_id}")
async def try_puzzle(call: Call) -> object:
    puzzle = library.find_puzzle(call.path["game"], call.number("puzzle_id") or 0)
    return await call.think(puzzles.attempt, puzzle, call.body(schemas.Attempt).moves)


@route("GET", "/lessons/{game}")
async def get_lesson(call: Call) -> schemas.Lesson:
    return tasks.lesson(library.find_lesson(call.path["game"], call.query.get("topic")))


@route("GET", "/strategy/{game}")
async def get_strategy(call: Call) -> object:
    return json.loads(library.strategy(call.path["game"]))
