"""Playing at a table."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from regalia.server import tokens, user_text
from regalia.server.http.caller import AtTable, GuestToken
from regalia.server.http.responses import download, json_response
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas import answers, requests
from regalia.server.schemas.tables import State
from regalia.server.store import ratings
from regalia.server.store.database import Conflict
from regalia.server.table import playing, reports, waiting
from regalia.server.table.entries import Step, Transfer
from regalia.server.table.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", tags=["play"])


@router.get("", response_model=State)
async def get_state(caller: AtTable, wait: Annotated[float, Query(ge=0, le=30)] = 0) -> Response:
    if wait and caller.since is not None:
        await caller.room.wait_for_news(caller.since, wait)
    async with caller.room.visit() as table:
        if caller.token_hash not in (None, table.host_hash):
            playing.require_seat(table, caller.token_hash)
        return caller.state(table)


@router.post("/moves", response_model=State)
async def move(caller: AtTable, body: requests.Move) -> Response:
    return await caller.as_seat(
        lambda t, seat: playing.move(t, seat, body.version, body.move, body.key, body.continues)
    )


@router.post("/undo", response_model=State)
async def undo(caller: AtTable, body: requests.Undo) -> Response:
    return await caller.as_seat(lambda t, seat: playing.undo(t, seat, body.version, body.practice))


@router.post("/resign", response_model=State)
async def resign(caller: AtTable) -> Response:
    return await caller.as_seat(playing.resign)


@router.post("/leave", response_model=State)
async def leave(caller: AtTable) -> Response:
    return await caller.as_seat(playing.leave)


@router.post("/return", response_model=State)
async def come_back(caller: AtTable) -> Response:
    return await caller.as_seat(playing.come_back)


@router.post("/stand-in", response_model=State)
async def stand_in(caller: AtTable, body: requests.StandIn) -> Response:
    def command(table: Table) -> list[Step]:
        if caller.token_hash != table.host_hash:
            playing.require_seat(table, caller.token_hash)
        is_online = body.seat in caller.room.subscribers.presence()["online"]
        return playing.stand_in(table, body.seat, is_online, now(), caller.limits)

    return await caller.room.do(command, caller.state)


@router.post("/transfer")
async def offer_transfer(caller: AtTable) -> answers.TransferCode:
    code = tokens.new_token()
    code_hash = tokens.hashed(code)
    await caller.as_seat(lambda _, seat: [Transfer(seat, code_hash)])
    return {"code": code}


@router.post("/claim", response_model=answers.Seated)
async def claim(caller: AtTable, body: requests.Claim, guest_token: GuestToken = None) -> Response:
    guest = await caller.guest(guest_token)
    token = tokens.token_for(body.key, "claim", body.code)
    claimed = tokens.hashed(body.code), tokens.hashed(token), guest.id if guest else ""
    return await caller.take_seat(lambda table: playing.claim(table, *claimed), token)


@router.get("/chat", response_model=answers.Chat)
async def get_chat(caller: AtTable) -> Response:
    async with caller.room.visit():
        return json_response({"messages": caller.room.chat_messages()})


@router.post("/chat", response_model=answers.Chat)
async def say(caller: AtTable, body: requests.Say) -> Response:
    text = user_text.clean(body.text, caller.limits.chat_length)
    if not text:
        raise Refusal("text-empty")
    caller.gate.chats.use(caller.token_hash or caller.address)
    await caller.room.say(caller.token_hash, text, body.key)
    return json_response({"messages": caller.room.chat_messages()})


@router.post("/rematch")
async def rematch(caller: AtTable) -> answers.Made:
    # Each of these steps can be repeated, so a later call mends one that was cut short.
    def offer(table: Table) -> list[Step]:
        playing.require_seat(table, caller.token_hash)
        if table.status == "over" and not table.rematch:
            caller.gate.tables.use(caller.address)
        return playing.offer_rematch(table, tokens.new_id())

    next_id, terms = await caller.room.do(offer, lambda t: (t.rematch, waiting.rematch_creation(t)))
    assert next_id is not None
    room = caller.rooms.room(next_id)
    with suppress(Conflict):
        await room.create(terms)
    status = await room.do(lambda t: waiting.accept(t, caller.token_hash), lambda t: t.status)
    if status == "closed":
        await caller.room.run(lambda table: playing.withdraw_rematch(table, next_id))
        return await rematch(caller)
    return {"id": next_id}


@router.get("/record", response_class=PlainTextResponse)
async def get_record(caller: AtTable) -> Response:
    async with caller.room.visit() as table:
        playing.require_over(table)
        return download(reports.record(table), f"{table.game_name}-{table.id}.txt")


@router.get("/ratings")
async def get_rating_changes(caller: AtTable) -> answers.RatingChanges:
    async with caller.room.visit():
        return {
            "ratings": await caller.rooms.database.read(
                lambda c: ratings.of_table(c, caller.room.id)
            )
        }
