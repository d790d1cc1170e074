"""The analysis board: its analysis, its table, and the studies that players keep."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from regalia.analysis import study_file
from regalia.analysis.result import Analysis
from regalia.analysis.schemas import BoardScene, StudyTree
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import kept, tasks
from regalia.host.study.kept import KeptStudy
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, AsPlayer, Caller, GuestToken, PlayerCaller
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import download, json_response
from regalia.server.store.play import ids
from regalia.server.store.study import studies

router = APIRouter()


@router.post("/analysis", response_model=Analysis)
async def analyse(caller: Anyone, body: schemas.AnalysisQuery) -> Response:
    return json_response(await caller.think(tasks.analyse, body))


@router.post("/boards/start", response_model=StudyTree)
async def start_board(caller: Anyone, body: schemas.BoardStart) -> Response:
    return json_response(await caller.think(tasks.board_start, body))


@router.post("/boards/scene", response_model=BoardScene)
async def get_scene(caller: Anyone, body: schemas.SceneQuery) -> Response:
    return json_response(await caller.think(tasks.board_scene, body))


async def _to_keep(caller: PlayerCaller, tree: StudyTree) -> tuple[StudyTree, str]:
    """The tree to store, and its file.

    Anybody with the link can read a study's text, so a muted player may add none.
    """
    if kept.has_words(tree):
        caller.require_voice(caller.player)
    game, text = await caller.think(tasks.write_study, tree)
    return {**tree, "game": game}, text


@router.post("/boards/file", response_class=PlainTextResponse)
async def write_study_file(caller: Anyone, body: schemas.GivenTree) -> Response:
    _, text = await caller.think(tasks.write_study, body.tree)
    return download(text, "regalia-study.txt")


@router.post("/boards/record", response_class=PlainTextResponse)
async def write_record_file(caller: Anyone, body: schemas.WithRecord) -> Response:
    return download(await caller.think(tasks.write_record, body.record), "regalia-record.txt")


@router.get("/boards")
async def list_boards(caller: AsPlayer) -> schemas.BoardList:
    player = caller.player.id
    return {"boards": await caller.read(lambda c: studies.of_player(c, player))}


@router.post("/boards")
async def keep_board(caller: AsPlayer, body: schemas.NewTree) -> schemas.SavedBoard:
    """With a key that was used before, it gives that study and changes nothing."""
    player = caller.player.id
    study_id = kept.new_id(player, body.key)
    study = await caller.read(lambda c: studies.find(c, study_id))
    if study is None:
        tree, text = await _to_keep(caller, body.tree)
        caller.rate_limits.tables.use(caller.address)
        study = KeptStudy(player, text, kept.FIRST_VERSION)
        await caller.write(
            partial(studies.add, study_id=study_id, study=study, tree=tree, now=now())
        )
    return {"id": study_id, "version": study.version}


@router.get("/boards/{study_id}", response_model=schemas.Board)
async def get_board(caller: Anyone, study_id: str, guest_token: GuestToken = None) -> Response:
    """Whoever has the id may read a kept study, an upload or a game that has its result."""
    version = None
    if await _kind_of(caller, study_id) == "study":
        study = kept.require_found(await caller.read(lambda c: studies.find(c, study_id)))
        guest = await caller.guest(guest_token)
        text, version = study.text, study.version_for(guest.id if guest else None)
    else:
        text = (await recorded_game(caller, study_id)).record
    tree = await caller.think(study_file.read_study, text)
    return json_response({"tree": tree, "version": version})


@router.put("/boards/{study_id}")
async def change_board(
    caller: AsPlayer, study_id: str, body: schemas.ChangedTree
) -> schemas.SavedBoard:
    """Only the player who kept a study may change it."""
    await _require_study(caller, study_id)
    tree, text = await _to_keep(caller, body.tree)
    if before := await caller.read(lambda c: studies.find(c, study_id)):
        growth = len(text.encode()) - len(before.text.encode())
        caller.rate_limits.stored_bytes.use(caller.address, max(0, growth))
    edited = KeptStudy(caller.player.id, text, body.version)
    version = await caller.write(lambda c: studies.change(c, study_id, edited, tree, now()))
    return {"id": study_id, "version": version}


@router.delete("/boards/{study_id}")
async def delete_board(caller: AsPlayer, study_id: str) -> schemas.BoardList:
    """Only the player who kept a study may delete it."""
    await _require_study(caller, study_id)
    await caller.write(lambda c: studies.remove(c, study_id, caller.player.id))
    return await list_boards(caller)


async def _kind_of(caller: Caller, id: str) -> ids.Kind:
    found = await caller.read(lambda c: ids.find(c, id))
    if found is None:
        raise Refusal("study-not-found")
    return found.kind


async def _require_study(caller: Caller, id: str) -> None:
    if await _kind_of(caller, id) != "study":
        raise Refusal("study-not-found")
