"""Making a table, and its waiting room."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response

from regalia import registry
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import answers, requests
from regalia.host.schemas.tables import State
from regalia.host.study import tasks
from regalia.host.table import waiting
from regalia.host.table.entries import Create, Step
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, AsPlayer, AtTable, Caller, GuestToken, TableCaller
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import json_response
from regalia.server.schemas import club_requests
from regalia.server.store.database import Conflict
from regalia.server.store.people import players
from regalia.server.store.people.names import Label
from regalia.server.store.people.players import Guest
from regalia.server.store.play import ids, queries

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
    caller: Anyone, request: Request, body: requests.NewTable, guest_token: GuestToken = None
) -> Response:
    """Whatever can be refused is checked first, so that a refusal leaves no table behind."""
    host = await _host(caller, guest_token)
    key = body.key or tokens.new_token()
    # All that is drawn by lot comes from this, so the same request gives the same table again.
    lot = tokens.signed(caller.club.key, "table", key, host.id if host else "", repr(body))
    table_id, host_token = tokens.id_from(lot), tokens.token_for(lot, "host")
    invite = caller.invite_to(table_id) if host else tokens.token_for(lot, "invite")
    count, drawn = len(body.seats), int(tokens.token_for(lot, "first"), 16)
    first = waiting.read_first(drawn % count if body.first == "random" else body.first, count)
    placed = [(index - first) % count for index in range(count)]
    await _check_seating(caller, body, host)

    at_table = TableCaller(request, table_id, host_token, None)
    made_before = await caller.read(lambda c: ids.find(c, table_id)) if body.key else None
    if not made_before:
        terms = await _creation(caller, body, first, host, host_token, invite)
        if body.invitations:
            caller.rate_limits.invitations.use(caller.address, len(body.invitations))
        caller.rate_limits.note_table(caller.address)
        with suppress(Conflict):
            await at_table.room.create(terms)

    # Each of these steps can be repeated, so a retry mends a request that was cut short.
    held = [tokens.token_for(lot, "seat", str(own.seat)) for own in body.join]
    for own, token in zip(body.join, held, strict=True):
        seat = placed[own.seat]
        asked = requests.Join(name=own.name, invite=invite, seat=seat, for_other=own.for_other)
        await _seat(at_table, asked, host, token)
    for kept in body.invitations:
        await at_table.room.run(partial(_keep_if_free, seat=placed[kept.seat], player=kept.player))
    made = {"id": table_id, "invite": invite, "host_token": host_token}
    return json_response(made | {"seats": placed, "tokens": held})


async def _check_seating(caller: Caller, body: requests.NewTable, host: Guest | None) -> None:
    """Checks those who are to join the new table, and those who are to be invited to it."""
    taken = [own.seat for own in body.join] + [kept.seat for kept in body.invitations]
    free = {index for index, kind in enumerate(body.seats) if kind == "human"}
    if len(set(taken)) < len(taken) or not set(taken) <= free:
        raise Refusal("bad-seats")
    for own in body.join:
        caller.read_name(own.name)
    invited = {kept.player for kept in body.invitations}
    for player in invited:
        if host is None:
            raise Refusal("bad-guest")
        await _check_invitation(caller, host, player, invited - {player})


async def _creation(
    caller: Caller,
    body: requests.NewTable,
    first: int,
    host: Guest | None,
    host_token: str,
    invite: str,
) -> Create:
    seats = [Seat.for_bot(waiting.read_bot(name)) for name in body.seats]
    options, start = body.options, None
    if body.origin:
        record = (await recorded_game(caller, body.origin.study)).record
        opening = await caller.think(tasks.opening, record, body.origin.frame)
        asked = (registry.find(body.game).name, len(seats), first, body.options, body.wait_for_host)
        if asked != (opening.game, opening.players, 0, {}, False):
            reason = "it fixes the game, the number of seats, their order and the options"
            raise Refusal("bad-request", field="origin", reason=reason)
        options, start = opening.options, opening.start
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
    return terms


def _keep_if_free(table: Table, seat: int, player: str) -> list[Step]:
    """By the time of a retry, the player may have taken the seat or turned it down."""
    is_free = seat < len(table.seats) and table.seats[seat].status == "free"
    if table.status != "waiting" or not is_free or player in table.declined:
        return []
    return waiting.reserve(table, seat, player, tokens.unknown_hash())


@router.get("", response_model=answers.TableList)
async def list_open_tables(caller: Anyone) -> Response:
    tables = await caller.rooms.database.read(lambda c: queries.open_tables(c, now() - _LISTED_FOR))
    return json_response({"tables": tables})


@router.post("/{table_id}/join", response_model=answers.Seated)
async def join(caller: AtTable, body: requests.Join, guest_token: GuestToken = None) -> Response:
    token = tokens.token_for(body.key, "join", caller.room.id)
    return await _seat(caller, body, await caller.guest(guest_token), token)


async def _seat(
    caller: TableCaller, body: requests.Join, guest: Guest | None, token: str
) -> Response:
    guest_id, device = (guest.id, guest.device) if guest else (None, None)
    invite_hash, token_hash = tokens.hashed(body.invite or ""), tokens.hashed(token)
    await caller.require_no_block(guest_id, await caller.people(), guest_id, "table-full")
    name, label = caller.read_name(body.name), None
    if name and await _may_name_a_seat(caller, guest):
        label = Label(token_hash, caller.room.id, name, guest_id, is_own=not body.for_other)

    def command(table: Table) -> list[Step]:
        # A host's own invite is no guess.
        if body.invite and not table.listed and not table.is_host(caller.token_hash):
            caller.rate_limits.note_guess(
                "invite", caller.address, invite_hash == table.invite_hash
            )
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
    await _check_invitation(caller, host.player, body.player, await caller.people())
    caller.rate_limits.invitations.use(caller.address)
    kept = body.seat, body.player, tokens.unknown_hash()
    return await caller.as_host(lambda table: waiting.reserve(table, *kept))


async def _check_invitation(caller: Caller, host: Guest, player: str, others: set[str]) -> None:
    caller.require_voice(host)
    invited = await caller.read(lambda c: players.require(c, player))
    if invited["standing"] == "banned":
        raise Refusal("player-not-found")
    await caller.require_no_block(player, {host.id, *others}, host.id, "player-not-found")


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
