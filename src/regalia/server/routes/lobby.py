"""Making a table, and its waiting room."""

from fastapi import APIRouter, Response

from regalia import registry
from regalia.server import tokens
from regalia.server.guards import json_response
from regalia.server.refusal import Refusal
from regalia.server.room import now
from regalia.server.routes import shapes
from regalia.server.routes.caller import Anyone, AtTable, GuestToken
from regalia.server.routes.study import record_of
from regalia.server.store import queries
from regalia.server.table import playing, waiting
from regalia.server.table.seat import Seat

router = APIRouter(prefix="/api/tables", tags=["lobby"])
_LISTED_FOR = 24 * 3600 * 1000


@router.post("", response_model=shapes.MadeTable)
async def make_table(caller: Anyone, body: shapes.NewTable) -> Response:
    seats = [Seat.for_bot(waiting.read_bot(name)) for name in body.seats]
    first = waiting.read_first(body.first, len(seats))
    options, start = body.options, None
    if body.origin:
        record = await record_of(caller, body.origin.study)
        opening = await caller.hall.scholars.do("opening", record, body.origin.frame)
        asked = (registry.find(body.game).name, len(seats), first, body.options, body.wait_for_host)
        if asked != (opening["game"], opening["players"], 0, {}, False):
            reason = "it fixes the game, the number of seats, their order and the options"
            raise Refusal("bad-request", field="origin", reason=reason)
        options, start = opening["options"], opening["start"]
    invite, host_token = tokens.new_token(), tokens.new_token()
    terms = waiting.creation(
        body.game,
        seats[first:] + seats[:first],
        options,
        start=start,
        invite_hash=tokens.hashed(invite),
        host_hash=tokens.hashed(host_token),
        **body.model_dump(include={"wait_for_host", "listed", "rated", "clock"}),
    )
    if (
        any(seat.bot for seat in seats)
        and caller.hall.thinkers.waiting >= caller.limits.waiting_bots
    ):
        raise Refusal("bots-busy")
    caller.gate.tables.use(caller.address)
    room = caller.hall.room(tokens.new_id())
    await room.create(terms)
    placed = [(index - first) % len(seats) for index in range(len(seats))]
    return json_response(
        {"id": room.id, "invite": invite, "host_token": host_token, "seats": placed}
    )


@router.get("", response_model=shapes.TableList)
async def list_open_tables(caller: Anyone) -> Response:
    tables = await caller.hall.database.read(lambda c: queries.open_tables(c, now() - _LISTED_FOR))
    return json_response({"tables": tables})


@router.post("/{table_id}/join", response_model=shapes.Seated)
async def join(caller: AtTable, body: shapes.Join, guest_token: GuestToken = None) -> Response:
    name = caller.read_name(body.name)
    guest = await caller.guest(guest_token)
    if guest and name and not guest.name:
        await caller.hall.database.write(lambda c: queries.name_guest(c, guest.id, name))
    token = tokens.token_for(body.key, "join", caller.room.id)
    person = {
        "name": name or (guest and guest.name),
        "guest": guest and guest.id,
        "token_hash": tokens.hashed(token),
    }
    invite_hash = tokens.hashed(body.invite or "")
    return await caller.take_seat(lambda t: waiting.join(t, invite_hash, body.seat, person), token)


@router.put("/{table_id}/seats", response_model=shapes.State)
async def arrange_seats(caller: AtTable, body: shapes.Seating) -> Response:
    return await caller.as_host(
        lambda t: waiting.arrange(t, body.version, body.seats, body.options)
    )


@router.post("/{table_id}/start", response_model=shapes.State)
async def start(caller: AtTable, body: shapes.Start) -> Response:
    return await caller.as_host(lambda table: waiting.start(table, body.first))


@router.post("/{table_id}/close", response_model=shapes.State)
async def close(caller: AtTable) -> Response:
    return await _withdrawing_rematch(caller, await caller.as_host(waiting.close))


@router.post("/{table_id}/decline", response_model=shapes.State)
async def decline_rematch(caller: AtTable) -> Response:
    return await _withdrawing_rematch(caller, await caller.as_seat(lambda t, _: waiting.decline(t)))


async def _withdrawing_rematch(caller: AtTable, answer: Response) -> Response:
    """Tells the last game's table that its rematch is off."""
    async with caller.room.visit() as closed:
        earlier = closed.rematch_of
    if earlier:
        await caller.hall.room(earlier).run(lambda t: playing.withdraw_rematch(t, caller.room.id))
    return answer
