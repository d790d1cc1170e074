"""One player on many devices: linking, recovery, notices, and leaving for good."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import answers
from regalia.host.table.clock import DAY
from regalia.host.wall_clock import now
from regalia.server.club import acts, export, notifier, push
from regalia.server.http.caller import Anyone, AsPlayer, Caller, EvenIfBanned, GuestToken, PathId
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Account, Code, Done, PushKey, TrueNotices
from regalia.server.store.club import chores
from regalia.server.store.club.chores import Chore
from regalia.server.store.people import credentials, notices, players
from regalia.server.store.people.credentials import CodeKind

router = APIRouter(prefix="/api", tags=["account"])
_LINK_LIFETIME = 10 * 60_000


@router.post("/club")
async def enter_club(request: Request, response: Response, body: club_requests.TypedCode) -> Done:
    """Gives a browser its pass to a private server, as a cookie."""
    request.app.state.club_code_check.admit(body.code, request.scope, response)
    return {}


@router.get("/me/account")
async def get_account(caller: AsPlayer) -> Account:
    return await caller.read(lambda c: players.account(c, caller.player, now()))


def _hash_of(code: str) -> str:
    return tokens.hashed(tokens.read_code(code))


async def _new_code(caller: AsPlayer, kind: CodeKind, groups: int, expires_at: int | None) -> Code:
    code = tokens.new_code(groups)
    hashed, maker = _hash_of(code), caller.player
    await caller.write(lambda c: credentials.add_code(c, kind, maker, hashed, now(), expires_at))
    return {"code": code, "expires_at": expires_at}


@router.post("/me/links")
async def offer_link(caller: AsPlayer) -> Code:
    return await _new_code(caller, "link", 2, now() + _LINK_LIFETIME)


@router.post("/me/recovery")
async def make_recovery_code(caller: AsPlayer, body: club_requests.NewRecoveryCode) -> Code:
    return await _new_code(caller, "new-recovery" if body.keep_old else "recovery", 5, None)


@router.post("/me/recovery/confirm")
async def confirm_recovery_code(caller: AsPlayer, body: club_requests.TypedCode) -> Done:
    """Says that the new code has arrived, which ends the old one. It is safe to repeat."""

    def confirm(connection: Connection) -> None:
        credentials.require_signed_in(connection, caller.player)
        if not credentials.confirm_recovery_code(connection, caller.player.id, _hash_of(body.code)):
            raise Refusal("bad-code")

    await caller.write(confirm)
    return {}


def _sign_out(connection: Connection, guest: str, device: str) -> Chore:
    players.remove_device(connection, guest, device)
    return chores.add(connection, "sign-out", guest, now(), device)


async def sign_in(
    caller: Caller,
    guest: str,
    use_credential: Callable[[Connection], None],
    token: str | None = None,
) -> answers.NewGuest:
    """Makes the caller a device of that player, unless the credential has ended meanwhile.

    A banned player may sign in too, since they can still export and erase their data.
    """
    caller.rate_limits.guests.use(caller.address)
    token, label = token or tokens.new_token(), await caller.device_label()

    def add(connection: Connection) -> answers.NewGuest:
        players.lock(connection, guest)
        use_credential(connection)
        player = players.add_device(connection, guest, tokens.hashed(token), label, now())
        for device in players.surplus_devices(connection, guest):
            _sign_out(connection, guest, device)
        return {**player, "token": token}

    return await caller.write(add)


async def _sign_in_by_code(
    caller: Caller, kind: CodeKind, code: str, token: str | None = None
) -> answers.NewGuest:
    hashed, kinds = _hash_of(code), (kind,) if kind == "link" else credentials.RECOVERY_KINDS
    guest = await caller.read(lambda c: credentials.owner_of_code(c, kinds, hashed, now()))
    caller.rate_limits.note_guess(kind, caller.address, guest is not None)
    if guest is None:
        raise Refusal("bad-code")

    def use_code(connection: Connection) -> None:
        if kind == "link":
            is_valid = credentials.use_up_code(connection, hashed)
        else:
            is_valid = credentials.confirm_recovery_code(connection, guest, hashed)
        if not is_valid:
            raise Refusal("bad-code")

    return await sign_in(caller, guest, use_code, token)


@router.post("/guests/link")
async def link_device(caller: Anyone, body: club_requests.LinkCode) -> answers.NewGuest:
    """The code works once. The same request with the same key gives the same device again."""
    key = body.key or tokens.new_token()
    token = tokens.signed(caller.club.key, "link", _hash_of(body.code), key)
    if linked := await caller.read(lambda c: players.find_guest(c, tokens.hashed(token))):
        return {"id": linked.id, "name": linked.name, "token": token}
    return await _sign_in_by_code(caller, "link", body.code, token)


@router.post("/guests/recover")
async def recover(caller: Anyone, body: club_requests.TypedCode) -> answers.NewGuest:
    return await _sign_in_by_code(caller, "recovery", body.code)


@router.delete("/me/devices/{device_id}")
async def sign_out(caller: AsPlayer, device_id: PathId) -> Done:
    """The device loses its seats' tokens too.

    Another device may be in other hands, so the recovery code and passkeys that it made end with
    it. A player who signs out the device in their own hands keeps these, to come back with.
    """

    def remove(connection: Connection) -> Chore:
        credentials.require_signed_in(connection, caller.player)
        if device_id != caller.player.device:
            credentials.end_those_made_by(connection, caller.player.id, device_id)
        return _sign_out(connection, caller.player.id, device_id)

    await caller.club.chores.do(await caller.write(remove))
    return {}


@router.get("/push")
async def get_push_key(caller: Anyone) -> PushKey:
    return {"key": push.public_key(await caller.club.notifier.key())}


@router.put("/me/form")
async def choose_form(caller: AsPlayer, body: club_requests.ChosenForm) -> Done:
    """Sets the form of address in which others' pages tell of the player's moves."""
    form = None if body.form == "neutral" else body.form
    await caller.write(lambda c: players.change(c, caller.player.id, form=form))
    await caller.rooms.show_new_name(caller.player.id)
    return {}


@router.put("/me/push")
async def subscribe(caller: AsPlayer, body: club_requests.PushSubscription) -> Done:
    device, keys = (caller.player.device, caller.player.id), (body.keys.p256dh, body.keys.auth)
    subscription = notices.Subscription(*device, body.endpoint, *keys)
    await asyncio.to_thread(push.check, subscription, caller.rooms.settings.push_hosts)

    def store(connection: Connection) -> None:
        credentials.require_signed_in(connection, caller.player)
        notices.subscribe(connection, subscription)

    await caller.write(store)
    return {}


@router.delete("/me/push")
async def unsubscribe(caller: AsPlayer) -> Done:
    await caller.write(lambda c: notices.unsubscribe(c, caller.player.device))
    return {}


@router.get("/me/notices/{table_id}")
async def get_true_notices(caller: AsPlayer, table_id: PathId) -> TrueNotices:
    """The kinds of notice about the table that are true now. A device closes the others."""
    return {
        "kinds": await caller.read(lambda c: notifier.true_kinds(c, table_id, caller.player.id))
    }


@router.get("/me/export", response_model=dict[str, object])
async def export_me(caller: EvenIfBanned) -> Response:
    caller.rate_limits.exports.use(caller.player.id)
    return StreamingResponse(
        await export.export(caller.rooms.database, caller.player),
        media_type="application/json",
        headers={"content-disposition": f'attachment; filename="regalia-{caller.player.id}.json"'},
    )


@router.delete("/me")
async def erase_me(caller: Anyone, token: GuestToken = None) -> Done:
    """For a day the device may ask again, as after a lost answer, and is told that it is done."""
    hashed = tokens.hashed(token or "")

    def erase(connection: Connection) -> Chore | None:
        if credentials.owner_of_code(connection, ("erased",), hashed, now()) is not None:
            return None
        if (player := players.find_guest(connection, hashed)) is None:
            raise Refusal("bad-guest")
        credentials.add_code(connection, "erased", None, hashed, now(), now() + DAY)
        return acts.erase(connection, player.id, now())

    await caller.club.chores.do(await caller.write(erase))
    return {}
