"""Playing at a table."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from regalia.host import tokens, user_text
from regalia.host.refusal import Refusal
from regalia.host.schemas import answers, requests
from regalia.host.schemas.tables import State
from regalia.host.table import access, playing, rematches, reports, verdict
from regalia.host.table.entries import Step
from regalia.host.table.joining import Claiming, SittingDown
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.http.caller import AsPlayer, AtTable, GuestToken
from regalia.server.http.responses import download, json_response
from regalia.server.store.database import Conflict
from regalia.server.store.people import players, ratings

router = APIRouter(prefix="/api/tables/{table_id}", tags=["play"])


@router.get("", response_model=State)
async def get_state(caller: AtTable, wait: Annotated[float, Query(ge=0, le=30)] = 0) -> Response:
    if wait and caller.since is not None:
        await caller.room.wait_for_news(caller.since, wait)
    async with caller.room.visit() as table:
        if caller.token_hash is not None:
            access.require_seat_or_host(table, caller.token_hash)
        return caller.state(table)


@router.post("/moves", response_model=State)
async def move(caller: AtTable, body: requests.Move) -> Response:
    return await caller.as_seat(
        lambda t, seat: playing.move(t, seat, body.version, body.move, body.key, body.continues)
    )


@router.post("/undo", response_model=State)
async def undo(caller: AtTable, body: requests.Undo) -> Response:
    is_free = body.practice and await caller.is_help_free()
    return await caller.as_seat(
        lambda t, seat: playing.undo(t, seat, body.version, body.practice, is_free)
    )


@router.get("/help")
async def get_help_terms(caller: AtTable) -> answers.HelpTerms:
    is_free = await caller.is_help_free()
    async with caller.room.visit() as table:
        access.require_seat(table, caller.token_hash)
        return verdict.help_terms(table, is_free)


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
        access.require_seat_or_host(table, caller.token_hash)
        is_online = body.seat in caller.room.subscribers.presence()["online"]
        return playing.stand_in(table, body.seat, is_online, caller.room.time.now(), caller.limits)

    return await caller.room.do(command, caller.state)


@router.post("/transfer")
async def offer_transfer(caller: AtTable) -> answers.TransferCode:
    code = tokens.new_token()
    code_hash = tokens.hashed(code)
    await caller.as_seat(lambda table, seat: playing.offer_transfer(table, seat, code_hash))
    return {"code": code}


@router.post("/claim", response_model=answers.Seated)
async def claim(caller: AtTable, body: requests.Claim, guest_token: GuestToken = None) -> Response:
    guest = await caller.guest(guest_token)
    claiming = Claiming(body, guest.identity if guest else None)

    def command(table: Table) -> list[Step]:
        if claiming.is_guess(table):
            is_right = claiming.offered_seat(table) is not None
            caller.rate_limits.note_guess("transfer", caller.address, is_right)
        return claiming.steps(table)

    return json_response(await caller.room.do(command, claiming.answer))


@router.post("/sit")
async def sit(
    caller: AtTable, signed_in: AsPlayer, guest_token: GuestToken = None
) -> answers.OwnSeats:
    """Gives this device tokens of its own for the player's seats. Asking again gives the same."""
    sitting = SittingDown(signed_in.player.identity, guest_token, caller.club.key)
    return await caller.room.do(sitting.steps, sitting.answer)


@router.get("/chat", response_model=answers.Chat)
async def get_chat(caller: AtTable, guest_token: GuestToken = None) -> Response:
    """Where anyone can find the table's id, only those at the table and the admins may read it."""
    async with caller.room.visit() as table:
        may_read, people = table.shows_chat_to(caller.token_hash), table.players
    if not may_read:
        reader = await caller.guest(guest_token)
        if not reader or not (reader.is_admin or reader.id in people):
            raise Refusal("private-chat")
    return json_response({"messages": await caller.room.chat_messages()})


@router.post("/chat", response_model=answers.Chat)
async def say(caller: AtTable, body: requests.Say) -> Response:
    text = user_text.required(body.text, caller.limits.chat_length)
    async with caller.room.visit() as table:
        seat = table.seats[access.require_seat(table, caller.token_hash)]
    # Moving the seat to a new guest sheds neither a mute nor a ban.
    for guest in filter(None, {seat.guest, seat.holder}):
        member = await caller.read(partial(players.member, guest=guest))
        if member and (member["muted_until"] or 0) > now():
            raise Refusal("muted")
        # The tokens of a player who has just been banned or erased end a moment later.
        if guest == seat.holder and not (member and member["standing"] == "active"):
            raise Refusal("bad-token")
        if member and member["standing"] == "banned":
            raise Refusal("banned")
    caller.rate_limits.chats.use(seat.token_hash or caller.address)
    await caller.room.say(caller.token_hash, text, body.key)
    return json_response({"messages": await caller.room.chat_messages()})


@router.post("/rematch")
async def rematch(caller: AtTable) -> answers.Made:
    async with caller.room.visit() as table:
        asker = table.seats[access.require_seat(table, caller.token_hash)]
        holders = {seat.holder for seat in table.seats if seat.holder}
        guests = {seat.guest for seat in table.seats if seat.guest}
    for holder in holders:
        await caller.require_no_block(holder, holders, asker.holder, "player-not-found")
    for guest in holders | guests:
        member = await caller.read(partial(players.member, guest=guest))
        # A seat that was moved outlives its player's erasure, but not their ban.
        if (member and member["standing"] == "banned") or (not member and guest in holders):
            raise Refusal("player-not-found")

    def offer(table: Table) -> list[Step]:
        steps = access.as_seat(caller.token_hash, rematches.offer, table)
        if steps:
            caller.rate_limits.note_table(caller.address)
        return steps

    next_id, terms = await caller.room.do(offer, lambda t: (t.rematch, rematches.creation(t)))
    assert next_id is not None
    room = caller.rooms.room(next_id)
    with suppress(Conflict):
        await room.create(terms)
    status = await room.do(partial(rematches.accept, asker, caller.token_hash), lambda t: t.status)
    if status == "closed":
        # It was called off, and its room has now withdrawn the offer, so a new one can be made.
        return await rematch(caller)
    return {"id": next_id}


@router.get("/record", response_class=PlainTextResponse)
async def get_record(caller: AtTable) -> Response:
    async with caller.room.visit() as table:
        playing.require_decided(table)
        return download(reports.record(table), f"{table.game_name}-{table.id}.txt")


@router.get("/ratings")
async def get_rating_changes(caller: AtTable) -> answers.RatingChanges:
    async with caller.room.visit():
        return {
            "ratings": await caller.rooms.database.read(
                lambda c: ratings.of_table(c, caller.room.id)
            )
        }
