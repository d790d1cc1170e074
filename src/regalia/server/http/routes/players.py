"""Other players: finding them, their profiles, blocking and reporting."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from sqlalchemy import Connection

from regalia.host import user_text
from regalia.host.schemas import answers
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, AsPlayer, Before, GuestToken, PathId
from regalia.server.http.responses import json_response
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Done, Players, Profile
from regalia.server.store.club import chores, moderation
from regalia.server.store.people import players, profiles
from regalia.server.store.play import ids, queries

router = APIRouter(prefix="/api", tags=["players"])


@router.get("/players")
async def find_players(
    caller: Anyone,
    name: Annotated[str, Query(max_length=100, description="Its start, or NAME#TAG")] = "",
) -> Players:
    text = user_text.clean(name, 100)
    found = await caller.read(lambda c: players.search(c, text, ("active",))) if text else []
    return {"players": [{"id": member["id"], "name": member["name"]} for member in found]}


@router.get("/players/{player_id}", response_model=Profile)
async def get_profile(caller: Anyone, player_id: PathId) -> Response:
    return json_response(await caller.read(lambda c: profiles.profile(c, player_id)))


@router.get("/players/{player_id}/tables", response_model=answers.TableList)
async def list_finished_tables(
    caller: Anyone, player_id: PathId, before: Before = None, token: GuestToken = None
) -> Response:
    """Anyone may read it. Only a table's players and the admins are told its id, since that opens
    its chat; the others get its replay's."""
    reader = await caller.guest(token)

    def read(connection: Connection) -> answers.TableList:
        players.require(connection, player_id)
        moment, _, last = (before or "").partition("-")
        after = before and f"{moment}-{ids.table_named(connection, last) or ''}"
        page = queries.tables_of_guest(connection, player_id, True, after)
        moment, _, last = (page["next"] or "").partition("-")
        replays = ids.replays_of(connection, [last, *(table["id"] for table in page["tables"])])
        page["next"] = page["next"] and f"{moment}-{replays.get(last, '')}"
        for table in page["tables"]:
            seated = {seat[role] for seat in table["seats"] for role in ("guest", "holder")}
            if not reader or not (reader.is_admin or reader.id in seated):
                table["id"], table["replay_only"] = replays[table["id"]], True
                table.pop("tournament", None)
        return page

    return json_response(await caller.read(read))


@router.put("/me/blocks/{player_id}")
async def block(caller: AsPlayer, player_id: PathId) -> Done:
    """It also withdraws the invitations between the two."""

    def write(connection: Connection) -> chores.Chore:
        players.block(connection, caller.player.id, player_id)
        return chores.add(connection, "block", caller.player.id, now())

    await caller.club.chores.do(await caller.write(write))
    return {}


@router.delete("/me/blocks/{player_id}")
async def unblock(caller: AsPlayer, player_id: PathId) -> Done:
    await caller.write(lambda c: players.unblock(c, caller.player.id, player_id))
    return {}


@router.post("/me/reports")
async def report(caller: AsPlayer, body: club_requests.NewReport) -> Done:
    text = user_text.required(body.text, caller.limits.chat_length)
    caller.rate_limits.reports.use(caller.address)
    await caller.write(
        lambda c: moderation.add_report(c, caller.player.id, body.player, body.table, text, now())
    )
    return {}
