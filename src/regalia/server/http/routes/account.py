"""One player on many devices: linking, recovery, notices, and leaving for good."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from regalia.server import tokens
from regalia.server.club import acts, export, push
from regalia.server.http.caller import Anyone, AsPlayer, Caller, EvenIfBanned, PathId
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas import answers, club_requests
from regalia.server.schemas.players import Account, Code, Done, PushKey
from regalia.server.store import chores, credentials, notices, players
from regalia.server.store.chores import Chore
from regalia.server.store.credentials import CodeKind

router = APIRouter(prefix="/api", tags=["account"])
_LINK_LIFETIME = 10 * 60_000


@router.post("/club")
async def enter_club(request: Request, response: Response, body: club_requests.TypedCode) -> Done:
    """Gives a browser its pass to a private server, as a cookie."""
    request.app.state.door.admit(body.code, request.scope, response)
    return {}


@router.get("/me/account")
async def get_account(caller: AsPlayer) -> Account:
    return await caller.read(lambda c: players.account(c, caller.player, now()))


async def _new_code(caller: AsPlayer, kind: CodeKind, groups: int, expires_at: int | None) -> Code:
    code = tokens.new_code(groups)
    hashed, guest = tokens.hashed(tokens.read_code(code)), caller.player.id
    await caller.write(lambda c: credentials.add_code(c, kind, guest, hashed, now(), expires_at))
    return {"code": code, "expires_at": expires_at}


@router.post("/me/links")
async def offer_link(caller: AsPlayer) -> Code:
    return await _new_code(caller, "link", 2, now() + _LINK_LIFETIME)


@router.post("/me/recovery")
async def make_recovery_code(caller: AsPlayer) -> Code:
    return await _new_code(caller, "recovery", 5, None)


def _sign_out(connection: Connection, guest: str, device: str) -> Chore:
    players.remove_device(connection, guest, device)
    return chores.add(connection, "sign-out", guest, now(), device)


async def sign_in(caller: Caller, guest: str, used_code: str | None) -> answers.NewGuest:
    """Makes the caller a device of that player. Of two with one code, only the first succeeds."""
    token = tokens.new_token()

    def add(connection: Connection) -> answers.NewGuest:
        if used_code and not credentials.use_up_code(connection, used_code):
            raise Refusal("bad-code")
        player = players.add_device(connection, guest, tokens.hashed(token), caller.label, now())
        for device in players.surplus_devices(connection, guest):
            _sign_out(connection, guest, device)
        return {**player, "token": token}

    caller.gate.guests.use(caller.address)
    return await caller.write(add)


async def _sign_in_by_code(caller: Caller, kind: CodeKind, code: str) -> answers.NewGuest:
    hashed = tokens.hashed(tokens.read_code(code))
    guest = await caller.read(lambda c: credentials.owner_of_code(c, kind, hashed, now()))
    caller.gate.note_guess(kind, caller.address, guest is not None)
    if guest is None:
        raise Refusal("bad-code")
    return await sign_in(caller, guest, hashed if kind == "link" else None)


@router.post("/guests/link")
async def link_device(caller: Anyone, body: club_requests.TypedCode) -> answers.NewGuest:
    return await _sign_in_by_code(caller, "link", body.code)


@router.post("/guests/recover")
async def recover(caller: Anyone, body: club_requests.TypedCode) -> answers.NewGuest:
    return await _sign_in_by_code(caller, "recovery", body.code)


@router.delete("/me/devices/{device_id}")
async def sign_out(caller: AsPlayer, device_id: PathId) -> Done:
    """The device loses its seats' tokens too."""
    chore = await caller.write(lambda c: _sign_out(c, caller.player.id, device_id))
    await caller.club.chores.do(chore)
    return {}


@router.get("/push")
async def get_push_key(caller: Anyone) -> PushKey:
    return {"key": push.public_key(await caller.club.notifier.key())}


@router.put("/me/push")
async def subscribe(caller: AsPlayer, body: club_requests.PushSubscription) -> Done:
    device, keys = (caller.player.device, caller.player.id), (body.keys.p256dh, body.keys.auth)
    subscription = notices.Subscription(*device, body.endpoint, *keys)
    await asyncio.to_thread(push.check, subscription, caller.rooms.settings.push_hosts)
    await caller.write(lambda c: notices.subscribe(c, subscription))
    return {}


@router.delete("/me/push")
async def unsubscribe(caller: AsPlayer) -> Done:
    await caller.write(lambda c: notices.unsubscribe(c, caller.player.device))
    return {}


@router.get("/me/export", response_model=dict[str, object])
async def export_me(caller: EvenIfBanned) -> Response:
    caller.gate.exports.use(caller.player.id)
    return StreamingResponse(
        await export.export(caller.rooms.database, caller.player),
        media_type="application/json",
        headers={"content-disposition": f'attachment; filename="regalia-{caller.player.id}.json"'},
    )


@router.delete("/me")
async def erase_me(caller: EvenIfBanned) -> Done:
    await caller.club.chores.do(
        await caller.write(lambda c: acts.erase(c, caller.player.id, now()))
    )
    return {}
