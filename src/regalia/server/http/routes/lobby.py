"""Making a table, and its waiting room."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response

from regalia.host.refusal import Refusal
from regalia.host.schemas import answers, requests
from regalia.host.schemas.tables import State
from regalia.host.study import tasks
from regalia.host.table import access, rematches, retracting, waiting
from regalia.host.table.entries import Step
from regalia.host.table.joining import Joining
from regalia.host.table.making import TablePlan
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, AsPlayer, AtTable, Caller, GuestToken, TableCaller
from regalia.server.http.records import recorded_game
from regalia.server.http.responses import json_response
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Done
from regalia.server.store.database import Conflict
from regalia.server.store.people import players
from regalia.server.store.people.players import Guest
from regalia.server.store.play import ids, queries

router = APIRouter(prefix="/api/tables", tags=["lobby"])
_LISTED_FOR = 24 * 3600 * 1000


async def _host(caller: Caller, guest_token: str | None, takes_seats: bool) -> Guest | None:
    """The player who is making the table.

    An unknown token counts as none, since a table needs no player. If the request also takes
    seats it is refused, or a device that was signed out would silently play as nobody.
    """
    try:
        return await caller.guest(guest_token)
    except Refusal as refusal:
        if takes_seats or refusal.code != "bad-guest":
            raise
        return None


@router.post("", response_model=answers.MadeTable)
async def make_table(
    caller: Anyone, request: Request, body: requests.NewTable, guest_token: GuestToken = None
) -> Response:
    """Whatever can be refused is checked first, so that a refusal leaves no table behind."""
    host = await _host(caller, guest_token, takes_seats=bool(body.join))
    plan = TablePlan(body, host.identity if host else None, caller.club.key)
    plan.check_seating(caller.limits)
    invited = {kept.player for kept in body.invitations}
    for player in invited:
        assert host is not None
        await _check_invitation(caller, host, player, invited - {player})

    at_table = TableCaller(request, plan.table_id, plan.host_token, None)
    made_before = await caller.read(lambda c: ids.find(c, plan.table_id)) if body.key else None
    if not made_before:
        await _create(at_table, body, plan)
    for joining in plan.joinings():
        await _seat(at_table, joining, host)
    for reservation in plan.reservations():
        await at_table.room.run(reservation)
    return json_response(plan.answer())


async def _create(caller: TableCaller, body: requests.NewTable, plan: TablePlan) -> None:
    continuation = None
    if body.origin:
        record = (await recorded_game(caller, body.origin.study)).record
        continuation = await caller.think(tasks.opening, record, body.origin.frame)
    terms = plan.creation(continuation)
    deciding = caller.rooms.bot_workers.deciding[caller.address]
    if plan.has_bots and deciding >= caller.limits.waiting_bots:
        raise Refusal("bots-busy")
    if body.invitations:
        caller.rate_limits.invitations.use(caller.address, len(body.invitations))
    caller.rate_limits.note_table(caller.address)
    with suppress(Conflict):
        await caller.room.create(terms)


@router.post("/retract")
async def retract_table(
    caller: Anyone, body: requests.NewTable, guest_token: GuestToken = None
) -> Done:
    """Closes the table that this same request made, if it made one and nobody is using it."""
    host = await _host(caller, guest_token, takes_seats=bool(body.join))
    plan = TablePlan(body, host.identity if host else None, caller.club.key)
    await caller.rooms.run_if_there(plan.table_id, partial(retracting.retract, plan))
    return {}


@router.get("", response_model=answers.TableList)
async def list_open_tables(caller: Anyone) -> Response:
    tables = await caller.rooms.database.read(lambda c: queries.open_tables(c, now() - _LISTED_FOR))
    return json_response({"tables": tables})


@router.post("/{table_id}/join", response_model=answers.Seated)
async def join(caller: AtTable, body: requests.Join, guest_token: GuestToken = None) -> Response:
    guest = await caller.guest(guest_token)
    joining = Joining(caller.room.id, body, guest.identity if guest else None)
    return json_response(await _seat(caller, joining, guest))


async def _seat(caller: TableCaller, joining: Joining, guest: Guest | None) -> answers.Seated:
    guest_id = guest.id if guest else None
    await caller.require_no_block(guest_id, await caller.people(), guest_id, "table-full")
    label = joining.label(caller.limits)
    if label and not await _may_name_a_seat(caller, guest):
        label = None

    def command(table: Table) -> list[Step]:
        if joining.is_guess(table, caller.token_hash):
            caller.rate_limits.note_guess("invite", caller.address, joining.is_invited(table))
        return joining.steps(table)

    answer = await caller.room.do(command, joining.answer, label)
    if guest and label and not guest.name:
        await caller.rooms.show_new_name(guest.id)
    return answer


async def _may_name_a_seat(caller: TableCaller, guest: Guest | None) -> bool:
    """Whether the caller may type a name for a seat, which a muted player may not.

    At a listed table, a caller with no token could be a muted player who is already there.
    """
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
        access.require_host(table, caller.token_hash)
    await _check_invitation(caller, host.player, body.player, await caller.people())
    caller.rate_limits.invitations.use(caller.address)
    return await caller.as_host(lambda table: waiting.reserve(table, body.seat, body.player))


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
    return await caller.as_seat(rematches.decline)
