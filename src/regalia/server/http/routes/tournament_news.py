"""The WebSockets that push a tournament's changes, and a player's calls to a round."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from regalia.host import messages, tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas.requests import Ping
from regalia.host.wall_clock import now
from regalia.server.http import sockets
from regalia.server.http.caller import Caller
from regalia.server.http.routes.tournaments import invite_for
from regalia.server.http.sockets import Conversation, Text
from regalia.server.live.outbox import Outbox
from regalia.server.schemas.club_requests import PlayerHello
from regalia.server.store.play.changes import to_json

router = APIRouter()

_HELLO = TypeAdapter(PlayerHello)
_PING = TypeAdapter(Ping)


def _only_listening(caller: Caller, outbox: Outbox, end: Callable[[], None]) -> Conversation:
    async def answer_ping(text: Text) -> None:
        caller.rate_limits.requests.use(caller.address)
        messages.parse(_PING, text)
        outbox.tell(to_json({"type": "pong", "now": now()}))

    return Conversation(outbox, answer_ping, end)


@router.websocket("/api/tournaments/{tournament_id}/ws")
async def follow_tournament(socket: WebSocket, tournament_id: str) -> None:
    async def greet(hello: Text) -> Conversation:
        caller, outbox = Caller(socket), Outbox()
        guest = await caller.guest(messages.parse(_HELLO, hello).guest, may_be_banned=True)
        feeds = caller.club.feeds
        edition = await feeds.latest(tournament_id)
        feeds.admit(outbox, edition, invite_for(caller, edition, guest))
        return _only_listening(caller, outbox, partial(feeds.dismiss, outbox, tournament_id))

    await sockets.serve(socket, greet)


@router.websocket("/api/me/calls")
async def follow_calls(socket: WebSocket) -> None:
    async def greet(hello: Text) -> Conversation:
        caller, outbox = Caller(socket), Outbox()
        token = messages.parse(_HELLO, hello).guest
        if token is None or (guest := await caller.guest(token)) is None:
            raise Refusal("bad-guest")
        caller.club.calls.admit(outbox, guest.id, tokens.hashed(token))
        return _only_listening(caller, outbox, partial(caller.club.calls.dismiss, outbox))

    await sockets.serve(socket, greet, kind="calls")
