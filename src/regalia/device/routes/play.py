"""Making a table, and playing at it."""

from functools import partial

from regalia.device import ratings
from regalia.device.calls import Call, route
from regalia.device.documents import PLAYER, SECRET
from regalia.device.routes.study import recorded_game
from regalia.host.refusal import Refusal
from regalia.host.schemas import answers, requests
from regalia.host.schemas.tables import State
from regalia.host.study import tasks
from regalia.host.table import access, playing, rematches, reports, verdict
from regalia.host.table.joining import SittingDown
from regalia.host.table.making import TablePlan
from regalia.host.table.retracting import retract
from regalia.host.table.table import Table

_TABLE = "/tables/{table_id}"


@route("POST", "/tables")
async def make_table(call: Call) -> answers.MadeTable:
    body = call.body(requests.NewTable)
    plan = TablePlan(body, PLAYER, SECRET)
    plan.check_seating(call.limits)
    if len(body.join) < body.seats.count("human") or body.wait_for_host or body.listed:
        raise Refusal("needs-server")
    continuation = None
    if body.origin:
        record = (await recorded_game(call, body.origin.study)).record
        continuation = tasks.opening(record, body.origin.frame)
    await call.services.room(plan.table_id).create(plan.creation(continuation), plan.joinings())
    return plan.answer()


@route("POST", "/tables/retract")
async def retract_table(call: Call) -> dict[str, object]:
    plan = TablePlan(call.body(requests.NewTable), PLAYER, SECRET)
    try:
        await call.services.room(plan.table_id).run(partial(retract, plan))
    except Refusal as refusal:
        if refusal.code != "table-not-found":
            raise
    return {}


def _state(call: Call, table: Table) -> State:
    return reports.state_for(table, call.token_hash, call.number("since"), call.room.time.now())


async def _as_seat(call: Call, command: access.SeatCommand) -> State:
    return _state(call, await call.room.run(partial(access.as_seat, call.token_hash, command)))


@route("GET", _TABLE)
async def get_state(call: Call) -> State:
    table = await call.room.table()
    if call.token_hash is not None:
        access.require_seat_or_host(table, call.token_hash)
    return _state(call, table)


@route("POST", f"{_TABLE}/moves")
async def move(call: Call) -> State:
    body = call.body(requests.Move)
    return await _as_seat(
        call,
        lambda t, seat: playing.move(t, seat, body.version, body.move, body.key, body.continues),
    )


async def _is_help_free(call: Call) -> bool:
    learner = verdict.learner_at(await call.room.table())
    if learner is None:
        return False
    return learner.has_free_help((await ratings.history(call.store.reader())).ratings)


@route("GET", f"{_TABLE}/help")
async def get_help_terms(call: Call) -> answers.HelpTerms:
    table = await call.room.table()
    access.require_seat(table, call.token_hash)
    return verdict.help_terms(table, await _is_help_free(call))


@route("POST", f"{_TABLE}/undo")
async def undo(call: Call) -> State:
    body = call.body(requests.Undo)
    is_free = body.practice and await _is_help_free(call)
    return await _as_seat(
        call, lambda t, seat: playing.undo(t, seat, body.version, body.practice, is_free)
    )


route("POST", f"{_TABLE}/resign")(partial(_as_seat, command=playing.resign))
route("POST", f"{_TABLE}/leave")(partial(_as_seat, command=playing.leave))
route("POST", f"{_TABLE}/return")(partial(_as_seat, command=playing.come_back))
route("POST", f"{_TABLE}/decline")(partial(_as_seat, command=rematches.decline))


@route("POST", f"{_TABLE}/sit")
async def sit(call: Call) -> answers.OwnSeats:
    sitting = SittingDown(PLAYER, SECRET, SECRET)
    return sitting.answer(await call.room.run(sitting.steps))


@route("POST", f"{_TABLE}/rematch")
async def rematch(call: Call) -> answers.Made:
    table = await call.room.run(partial(access.as_seat, call.token_hash, rematches.offer))
    assert table.rematch is not None
    asker, room = table.seats[access.require_seat(table, call.token_hash)], call.services.room
    await room(table.rematch).create(rematches.creation(table))
    await room(table.rematch).run(partial(rematches.accept, asker, call.token_hash))
    return {"id": table.rematch}


@route("POST", f"{_TABLE}/hint")
async def get_hint(call: Call) -> object:
    table = await call.room.table()
    view = playing.view_for_hint(table, access.require_seat(table, call.token_hash))
    advice = await call.think(tasks.hint, view)
    noting = partial(playing.hint, is_free=await _is_help_free(call))
    await call.room.run(partial(access.as_seat, call.token_hash, noting))
    return advice


@route("GET", f"{_TABLE}/record")
async def get_record(call: Call) -> str:
    table = await call.room.table()
    playing.require_decided(table)
    return reports.record(table)


@route("GET", f"{_TABLE}/ratings")
async def get_rating_changes(call: Call) -> answers.RatingChanges:
    moved = (await ratings.history(call.store.reader())).changes.get(call.path["table_id"])
    return {"ratings": [moved] if moved else []}
