"""Making a table, and its waiting room."""

from fastapi import APIRouter, Response

from regalia import registry
from regalia.server import tokens
from regalia.server.http.caller import Anyone, AtTable, GuestToken
from regalia.server.http.responses import json_response
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas import answers, requests
from regalia.server.schemas.tables import State
from regalia.server.store import queries
from regalia.server.table import playing, waiting
from regalia.server.table.seat import Seat
from regalia.server.workers import study_tasks

router = APIRouter(prefix="/api/tables", tags=["lobby"])
_LISTED_FOR = 24 * 3600 * 1000


@router.post("", response_model=answers.MadeTable)
async def make_table(caller: Anyone, body: requests.NewTable) -> Response:
    seats = [Seat.for_bot(waiting.read_bot(name)) for name in body.seats]
    first = waiting.read_first(body.first, len(seats))
    options, start = body.options, None
    if body.origin:
        record = await caller.record_of(body.origin.study)
        opening = await caller.rooms.study_workers.do(
            study_tasks.opening, record, body.origin.frame
        )
        asked = (registry.find(body.game).name, len(seats), first, body.options, body.wait_for_host)
        if asked != (opening.game, opening.players, 0, {}, False):
            reason = "it fixes the game, the number of seats, their order and the options"
            raise Refusal("bad-request", field="origin", reason=reason)
        options, start = opening.options, opening.start
    invite, host_token = tokens.new_token(), tokens.new_token()
    terms = waiting.creation(
        body.game,
        seats[first:] + seats[:first],
        options,
        start=start,
        invite_hash=tokens.hashed(invite),
        host_hash=tokens.hashed(host_token),
        wait_for_host=body.wait_for_host,
        listed=body.listed,
        rated=body.rated,
        clock=body.clock.terms() if body.clock else None,
    )
    if (
        any(seat.bot for seat in seats)
        and caller.rooms.bot_workers.waiting >= caller.limits.waiting_bots
    ):
        raise Refusal("bots-busy")
    caller.gate.tables.use(caller.address)
    room = caller.rooms.room(tokens.new_id())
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
    name = caller.read_name(body.name)
    guest = await caller.guest(guest_token)
    if guest and name and not guest.name:
        await caller.rooms.database.write(lambda c: queries.name_guest(c, guest.id, name))
    token = tokens.token_for(body.key, "join", caller.room.id)
    name, guest_id = (name or guest.name, guest.id) if guest else (name, None)
    person = name, guest_id, tokens.hashed(token)
    invite_hash = tokens.hashed(body.invite or "")
    return await caller.take_seat(lambda t: waiting.join(t, invite_hash, body.seat, *person), token)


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
    return await _withdrawing_rematch(caller, await caller.as_host(waiting.close))


@router.post("/{table_id}/decline", response_model=State)
async def decline_rematch(caller: AtTable) -> Response:
    return await _withdrawing_rematch(caller, await caller.as_seat(lambda t, _: waiting.decline(t)))


async def _withdrawing_rematch(caller: AtTable, answer: Response) -> Response:
    """Tells the last game's table that its rematch is off."""
    async with caller.room.visit() as closed:
        earlier = closed.rematch_of
    if earlier:
        await caller.rooms.room(earlier).run(lambda t: playing.withdraw_rematch(t, caller.room.id))
    return answer
