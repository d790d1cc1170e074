"""The analysis board: its analysis, its table, and the studies that players keep."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from regalia.analysis import study_file
from regalia.analysis.result import Analysis
from regalia.analysis.schemas import BoardScene, StudyTree
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import tasks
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
    """With its file. Anybody who has its link reads its words."""
    if tree["title"] or tree["comment"] or any(node["comment"] for node in tree["nodes"]):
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
    return {"boards": await caller.read(lambda c: studies.list_boards(c, player))}


@router.post("/boards")
async def keep_board(caller: AsPlayer, body: schemas.NewTree) -> schemas.SavedBoard:
    """With a key that was used before, it gives that study and changes nothing."""
    player = caller.player.id
    board_id = tokens.token_for(body.key, "study", player)[:16] if body.key else tokens.new_id()
    if kept := await caller.read(lambda c: studies.find_board(c, board_id)):
        return {"id": board_id, "version": kept.version}
    tree, text = await _to_keep(caller, body.tree)
    caller.rate_limits.tables.use(caller.address)
    await caller.write(lambda c: studies.add_board(c, board_id, player, tree, text, now()))
    return {"id": board_id, "version": 1}


@router.get("/boards/{study_id}", response_model=schemas.Board)
async def get_board(caller: Anyone, study_id: str, guest_token: GuestToken = None) -> Response:
    """Whoever has the id may read a kept study, an upload or a game that has its result."""
    version = None
    if await _kind_of(caller, study_id) == "study":
        kept = await caller.read(lambda c: studies.find_board(c, study_id))
        if kept is None:
            raise Refusal("study-not-found")
        guest, text = await caller.guest(guest_token), kept.text
        version = kept.version if guest and guest.id == kept.player else None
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
    if kept := await caller.read(lambda c: studies.find_board(c, study_id)):
        growth = len(text.encode()) - len(kept.text.encode())
        caller.rate_limits.stored_bytes.use(caller.address, max(0, growth))
    version = await caller.write(
        lambda c: studies.change_board(
            c, study_id, caller.player.id, body.version, tree, text, now()
        )
    )
    return {"id": study_id, "version": version}


@router.delete("/boards/{study_id}")
async def delete_board(caller: AsPlayer, study_id: str) -> schemas.BoardList:
    """Only the player who kept a study may delete it."""
    await _require_study(caller, study_id)
    await caller.write(lambda c: studies.delete_board(c, study_id, caller.player.id))
    return await list_boards(caller)


async def _kind_of(caller: Caller, id: str) -> ids.Kind:
    found = await caller.read(lambda c: ids.find(c, id))
    if found is None:
        raise Refusal("study-not-found")
    return found.kind


async def _require_study(caller: Caller, id: str) -> None:
    if await _kind_of(caller, id) != "study":
        raise Refusal("study-not-found")
