"""Routes for admins. The router itself requires an admin, so no route can omit the check."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from regalia.host import user_text
from regalia.host.refusal import Refusal
from regalia.host.schemas import answers
from regalia.host.wall_clock import now
from regalia.server.club import acts
from regalia.server.http.caller import AsPlayer, Before
from regalia.server.http.responses import json_response
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Acts, Done, Members, Reports
from regalia.server.store.club import moderation
from regalia.server.store.people import players
from regalia.server.store.play import queries


async def _require_admin(caller: AsPlayer) -> None:
    if not caller.player.is_admin:
        raise Refusal("admin-only")


router = APIRouter(prefix="/api/admin", tags=["admin"], dependencies=[Depends(_require_admin)])


@router.get("/players")
async def list_members(
    caller: AsPlayer, name: Annotated[str, Query(max_length=100)] = ""
) -> Members:
    text = user_text.clean(name, 100)
    return {"players": await caller.read(lambda c: players.search(c, text, ("active", "banned")))}


@router.get("/tables", response_model=answers.TableList)
async def list_unfinished_tables(caller: AsPlayer) -> Response:
    return json_response({"tables": await caller.read(queries.unfinished_tables)})


@router.get("/reports")
async def list_reports(caller: AsPlayer) -> Reports:
    return {"reports": await caller.read(moderation.open_reports)}


@router.get("/acts")
async def list_acts(caller: AsPlayer, before: Before = None) -> Acts:
    return await caller.read(lambda c: moderation.read_log(c, before))


@router.post("/acts")
async def act(caller: AsPlayer, body: club_requests.NewAct) -> Done:
    chore = await caller.write(
        lambda c: acts.perform(c, body, caller.player.id, caller.limits, now())
    )
    await caller.club.chores.do(chore)
    return {}
