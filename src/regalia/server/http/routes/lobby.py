"""Making a table, and its waiting room."""

from fastapi import APIRouter, Response

from regalia import registry
from regalia.server import tokens
from regalia.server.http.caller import Anyone, AsPlayer, AtTable, Caller, GuestToken, TableCaller
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import json_response
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas import answers, club_requests, requests
from regalia.server.schemas.tables import State
from regalia.server.store import players, queries
from regalia.server.store.names import Label
from regalia.server.store.players import Guest
from regalia.server.table import waiting
from regalia.server.table.entries import Step
from regalia.server.table.seat import Seat
from regalia.server.table.table import Table
from regalia.server.workers import study_tasks

router = APIRouter(prefix="/api/tables", tags=["lobby"])
_LISTED_FOR = 24 * 3600 * 1000


async def _host(caller: Caller, guest_token: str | None) -> Guest | None:
    """An unknown player may still make a table, as one with no token may."""
    try:
        return await caller.guest(guest_token)
    except Refusal as refusal:
        if refusal.code != "bad-guest":
            raise
        return None


@router.post("", response_model=answers.MadeTable)
async def make_table(
    caller: Anyone, body: requests.NewTable, guest_token: GuestToken = None
) -> Response:
    host = await _host(caller, guest_token)
    seats = [Seat.for_bot(waiting.read_bot(name)) for name in body.seats]
    first = waiting.read_first(body.first, len(seats))
    options, start = body.options, None
    if body.origin:
        record = (await recorded_game(caller, body.origin.study)).record
        opening = await caller.think(study_tasks.opening, record, body.origin.frame)
        asked = (registry.find(body.game).name, len(seats), first, body.options, body.wait_for_host)
        if asked != (opening.game, opening.players, 0, {}, False):
            reason = "it fixes the game, the number of seats, their order and the options"
            raise Refusal("bad-request", field="origin", reason=reason)
        options, start = opening.options, opening.start
    table_id, host_token = tokens.new_id(), tokens.new_token()
    invite = caller.invite_to(table_id) if host else tokens.new_token()
    terms = waiting.creation(
        body.game,
        seats[first:] + seats[:first],
        options,
        start=start,
        invite_hash=tokens.hashed(invite),
        host_hash=tokens.hashed(host_token),
        host_guest=host.id if host else None,
        host_keys={tokens.hashed(host_token): host.device if host else ""},
        wait_for_host=body.wait_for_host,
        listed=body.listed,
        rated=body.rated,
        clock=body.clock.terms() if body.clock else None,
    )
    if (
        any(seat.bot for seat in seats)
        and caller.rooms.bot_workers.deciding[caller.address] >= caller.limits.waiting_bots
    ):
        raise Refusal("bots-busy")
    caller.gate.note_table(caller.address)
    room = caller.rooms.room(table_id)
    await room.create(terms)
    placed = [(index - first) % len(seats) for index in range(len(seats))]
    return json_response(
        {"id": room.id, "invite": invite, "host_token": host_token, "seats": placed}
    )


@router.get("", response_model=answers.TableList)
async def list_open_tables(caller: Anyone) -> Response:
    tables = await caller.rooms.database.read(lambda c: queries.open_tables(c, now() - _LISTED_FOR))
    return json_response({"tables": tables})


@router.post("/{table_id}/join", response_model=answers.Seated)
async def join(caller: AtTable, body: requests.Join, guest_token: GuestToken = None) -> Response:
    guest, token = (
        await caller.guest(guest_token),
        tokens.token_for(body.key, "join", caller.room.id),
    )
    guest_id, device = (guest.id, guest.device) if guest else (None, None)
    invite_hash, token_hash = tokens.hashed(body.invite or ""), tokens.hashed(token)
    await caller.require_no_block(guest_id, await caller.people(), guest_id, "table-full")
    name, label = caller.read_name(body.name), None
    if name and await _may_name_a_seat(caller, guest):
        label = Label(token_hash, caller.room.id, name, guest_id, is_own=not body.for_other)

    def command(table: Table) -> list[Step]:
        if body.invite and not table.listed:
            caller.gate.note_guess("invite", caller.address, invite_hash == table.invite_hash)
        sitter = guest_id, token_hash, device, body.for_other
        return waiting.join(table, invite_hash, body.seat, *sitter)

    answer = await caller.take_seat(command, token, label)
    if guest and label and not guest.name:
        await caller.rooms.show_new_name(guest.id)
    return answer


async def _may_name_a_seat(caller: TableCaller, guest: Guest | None) -> bool:
    """One who joins as nobody may be a muted player who is at the table already."""
    if guest:
        return guest.muted_until <= now()
    async with caller.room.visit() as table:
        is_listed, present = table.listed, table.players
    if not is_listed:
        return True
    return not await caller.read(lambda c: players.is_any_muted(c, present, now()))


@router.post("/{table_id}/invitations", response_model=State)
async def invite_player(
    caller: AtTable, host: AsPlayer, body: club_requests.Invitation
) -> Response:
    """Keeps a seat for a player, who then needs no link."""
    async with caller.room.visit() as table:
        waiting.require_host(table, caller.token_hash)
    host.require_voice(host.player)
    invited = await caller.read(lambda c: players.require(c, body.player))
    if invited["standing"] == "banned":
        raise Refusal("player-not-found")
    others = {host.player.id, *await caller.people()}
    await caller.require_no_block(body.player, others, host.player.id, "player-not-found")
    caller.gate.invitations.use(caller.address)
    kept = body.seat, body.player, tokens.unknown_hash()
    return await caller.as_host(lambda table: waiting.reserve(table, *kept))


@router.post("/{table_id}/accept", response_model=State)
async def accept_invitation(caller: AtTable) -> Response:
    return await caller.as_seat(waiting.accept)


@router.put("/{table_id}/seats", response_model=State)
async def arrange_seats(caller: AtTable, body: requests.Seating) -> Response:
    return await caller.as_host(
        lambda t: waiting.arrange(t, body.version, body.seats, body.options)
    )


@router.post("/{table_id}/start", response_model=State)
async def start(caller: AtTable, body: requests.Start) -> Response:
    return await caller.as_host(lambda table: waiting.start(table, body.first))


@router.post("/{table_id}/close", response_model=State)
async def close(caller: AtTable) -> Response:
    return await caller.as_host(waiting.close)


@router.post("/{table_id}/decline", response_model=State)
async def decline_rematch(caller: AtTable) -> Response:
    return await caller.as_seat(lambda table, _: waiting.decline(table))
