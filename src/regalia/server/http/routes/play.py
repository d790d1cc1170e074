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
from regalia.host.table import playing, reports, upkeep, waiting
from regalia.host.table.entries import Step
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.http.caller import AsPlayer, AtTable, GuestToken
from regalia.server.http.responses import download, json_response
from regalia.server.schemas.players import OwnSeats
from regalia.server.store.database import Conflict
from regalia.server.store.people import players, ratings

router = APIRouter(prefix="/api/tables/{table_id}", tags=["play"])


@router.get("", response_model=State)
async def get_state(caller: AtTable, wait: Annotated[float, Query(ge=0, le=30)] = 0) -> Response:
    if wait and caller.since is not None:
        await caller.room.wait_for_news(caller.since, wait)
    async with caller.room.visit() as table:
        if caller.token_hash is not None and not table.is_host(caller.token_hash):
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
        if not table.is_host(caller.token_hash):
            playing.require_seat(table, caller.token_hash)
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
    token = tokens.token_for(body.key, "claim", body.code)
    code_hash, token_hash = tokens.hashed(body.code), tokens.hashed(token)
    holder, device = (guest.id, guest.device) if guest else ("", None)

    def command(table: Table) -> list[Step]:
        if table.seat_of(token_hash) is None:
            is_right = any(seat.transfer_hash == code_hash for seat in table.seats)
            caller.rate_limits.note_guess("transfer", caller.address, is_right)
        return playing.claim(table, code_hash, token_hash, holder, device)

    return await caller.take_seat(command, token)


@router.post("/sit")
async def sit(caller: AtTable, own: AsPlayer, guest_token: GuestToken = None) -> OwnSeats:
    """Gives this device tokens of its own for the player's seats. Asking again gives the same."""
    guest = own.player

    def own_tokens(table: Table) -> dict[int | None, str]:
        sitters = {
            at: seat.token_hash for at, seat in enumerate(table.seats) if seat.holder == guest.id
        }
        is_host = table.host_guest == guest.id and table.status == "waiting"
        return {
            seat: tokens.token_for(guest_token, "sit", table.id, sitter or "")
            for seat, sitter in [*sitters.items(), *([(None, "host")] if is_host else [])]
        }

    def command(table: Table) -> list[Step]:
        hashes = {seat: tokens.hashed(token) for seat, token in own_tokens(table).items()}
        return upkeep.sit(table, guest.device, hashes)

    found, invite_hash = await caller.room.do(command, lambda t: (own_tokens(t), t.invite_hash))
    answer: OwnSeats = {
        "seats": [{"seat": at, "token": token} for at, token in found.items() if at is not None]
    }
    if None in found:
        answer["host_token"] = found[None]
        # A rematch has the invite of the table before it.
        if tokens.hashed(invite := caller.invite_to(caller.room.id)) == invite_hash:
            answer["invite"] = invite
    return answer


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
        seat = table.seats[playing.require_seat(table, caller.token_hash)]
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
        own = table.seats[playing.require_seat(table, caller.token_hash)]
        holders = {seat.holder for seat in table.seats if seat.holder}
        guests = {seat.guest for seat in table.seats if seat.guest}
    for holder in holders:
        await caller.require_no_block(holder, holders, own.holder, "player-not-found")
    for guest in holders | guests:
        member = await caller.read(partial(players.member, guest=guest))
        # A seat that was moved outlives its player's erasure, but not their ban.
        if (member and member["standing"] == "banned") or (not member and guest in holders):
            raise Refusal("player-not-found")

    # Each of these steps can be repeated, so a later call mends one that was cut short.
    def offer(table: Table) -> list[Step]:
        playing.require_seat(table, caller.token_hash)
        if table.is_decided and not table.rematch:
            caller.rate_limits.note_table(caller.address)
        return playing.offer_rematch(table, tokens.new_id())

    next_id, terms = await caller.room.do(offer, lambda t: (t.rematch, waiting.rematch_creation(t)))
    assert next_id is not None
    room = caller.rooms.room(next_id)
    with suppress(Conflict):
        await room.create(terms)

    def accept(table: Table) -> list[Step]:
        # This device may have sat down since the rematch took over the others' tokens.
        seats = [at for at, seat in enumerate(table.seats) if seat.token_hash == own.token_hash]
        device = own.keys.get(caller.token_hash or "")
        if not seats or device is None or caller.token_hash is None:
            return []
        return upkeep.sit(table, device, {seats[0]: caller.token_hash}) + waiting.accept(
            table, seats[0]
        )

    status = await room.do(accept, lambda table: table.status)
    if status == "closed":
        # Its room has withdrawn the offer by now.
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
