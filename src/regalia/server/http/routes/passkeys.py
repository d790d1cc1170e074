"""Making a passkey, and coming back with one."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from sqlalchemy import Connection

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import answers
from regalia.host.wall_clock import now
from regalia.server.club import passkeys
from regalia.server.http.caller import Anyone, AsPlayer, Caller
from regalia.server.http.routes.account import sign_in
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Done, PasskeyOptions
from regalia.server.store.people import credentials
from regalia.server.store.people.players import Guest

router = APIRouter(prefix="/api", tags=["account"])
_CHALLENGE_LIFETIME = 5 * 60_000


def _origin(request: Request) -> str:
    """The site that the browser has open.

    `LimitsMiddleware` has checked that its Origin is this server's.
    """
    return request.headers.get("origin") or f"{request.url.scheme}://{request.url.netloc}"


async def _challenging(
    caller: Caller, maker: Guest | None, options: passkeys.Json
) -> PasskeyOptions:
    hashed, expires_at = tokens.hashed(options["challenge"]), now() + _CHALLENGE_LIFETIME
    await caller.write(
        lambda c: credentials.add_code(c, "challenge", maker, hashed, now(), expires_at)
    )
    return {"options": options}


def _use_challenge(connection: Connection, guest: str, challenge: str) -> None:
    hashed = tokens.hashed(challenge)
    is_theirs = credentials.owner_of_code(connection, ("challenge",), hashed, now()) == guest
    if not is_theirs or not credentials.use_up_code(connection, hashed):
        raise Refusal("bad-passkey")


@router.post("/me/passkeys/options")
async def begin_passkey(request: Request, caller: AsPlayer) -> PasskeyOptions:
    known = await caller.read(lambda c: credentials.passkey_ids(c, caller.player.id))
    options = passkeys.creation_options(_origin(request), caller.player, known)
    return await _challenging(caller, caller.player, options)


@router.post("/me/passkeys")
async def add_passkey(
    request: Request, caller: AsPlayer, body: club_requests.PasskeyAnswer
) -> Done:
    maker, (_, challenge) = caller.player, passkeys.read_answer(body.credential)
    label = await caller.device_label()
    passkey = passkeys.check_creation(body.credential, _origin(request), maker, label, now())

    def add(connection: Connection) -> None:
        credentials.add_passkey(connection, maker, passkey)
        _use_challenge(connection, maker.id, challenge)

    await caller.write(add)
    return {}


@router.delete("/me/passkeys/{passkey_id}")
async def remove_passkey(
    caller: AsPlayer, passkey_id: Annotated[str, Path(pattern="^[A-Za-z0-9_-]+$")]
) -> Done:
    await caller.write(lambda c: credentials.remove_passkey(c, caller.player.id, passkey_id))
    return {}


@router.post("/guests/passkey/options")
async def begin_sign_in(request: Request, caller: Anyone) -> PasskeyOptions:
    return await _challenging(caller, None, passkeys.request_options(_origin(request)))


@router.post("/guests/passkey")
async def sign_in_by_passkey(
    request: Request, caller: Anyone, body: club_requests.PasskeyAnswer
) -> answers.NewGuest:
    passkey_id, challenge = passkeys.read_answer(body.credential)
    passkey = await caller.read(lambda c: credentials.find_passkey(c, passkey_id))
    if passkey is None:
        raise Refusal("bad-passkey")
    count = passkeys.check_signature(body.credential, _origin(request), passkey)

    def use_passkey(connection: Connection) -> None:
        _use_challenge(connection, "", challenge)
        credentials.count_signature(connection, passkey_id, count)

    return await sign_in(caller, passkey.guest, use_passkey)
