"""What every WebSocket does: its limits, its hello, and passing messages both ways."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from fastapi import WebSocket, WebSocketDisconnect

from regalia.core.errors import RegaliaError
from regalia.host import messages
from regalia.host.refusal import Refusal, status_of
from regalia.server.http.rate_limits import RateLimits, address_of
from regalia.server.live.outbox import Outbox
from regalia.server.live.registry import RoomRegistry
from regalia.server.store.play.changes import to_json

Text = str | bytes

_HELLO_SECONDS = 10
_CLOSE_SECONDS = 2
_BAD_HELLO = 4400
# Starlette raises RuntimeError on a socket that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)


class Conversation(NamedTuple):
    """What a route makes of a socket, once it has had the hello."""

    outbox: Outbox
    # Takes each later message. An error that it raises is sent back.
    obey: Callable[[Text], Awaitable[None]]
    end: Callable[[], None]


Greeter = Callable[[Text], Awaitable[Conversation]]


async def serve(socket: WebSocket, greet: Greeter, kind: str = "page") -> None:
    """Serves one WebSocket.

    An address may have its limit of each `kind` of socket, since a tab holds one of each.
    """
    rate_limits: RateLimits = socket.app.state.rate_limits
    counted_as = f"{kind} {address_of(socket.scope)}"
    try:
        rate_limits.check_origin(socket.headers)
    except Refusal:
        return await socket.close()
    rate_limits.sockets[counted_as] += 1
    try:
        with suppress(*_GONE):
            await socket.accept()
            code = await _converse(socket, greet, rate_limits.sockets[counted_as])
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code), _CLOSE_SECONDS)
    finally:
        rate_limits.sockets[counted_as] -= 1
        if not rate_limits.sockets[counted_as]:
            del rate_limits.sockets[counted_as]


async def _converse(socket: WebSocket, greet: Greeter, open_sockets: int) -> int:
    """Returns the code to close with."""
    rooms: RoomRegistry = socket.app.state.rooms
    try:
        socket.app.state.rate_limits.requests.use(address_of(socket.scope))
        if open_sockets > rooms.settings.limits.sockets_per_address:
            raise Refusal("too-many-sockets")
        conversation = await greet(await asyncio.wait_for(_receive(socket), _HELLO_SECONDS))
    except TimeoutError:
        return _BAD_HELLO
    except Refusal as refusal:
        await socket.send_text(to_json(messages.error(refusal)))
        return _BAD_HELLO if refusal.code == "bad-request" else 4000 + status_of(refusal)
    sender = rooms.spawn(_send_all(socket, conversation.outbox))
    rooms.spawn(_obey_all(socket, conversation))
    try:
        return await conversation.outbox.closed()
    finally:
        sender.cancel()
        conversation.end()


async def _receive(socket: WebSocket) -> Text:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: Text = message.get("text") or message.get("bytes") or ""
    return text


async def _send_all(socket: WebSocket, outbox: Outbox) -> None:
    try:
        with suppress(*_GONE):
            while True:
                await socket.send_text(await outbox.next_message())
    finally:
        outbox.close()


async def _obey_all(socket: WebSocket, conversation: Conversation) -> None:
    """Handles each message until the socket closes.

    It is never cancelled, so a move's write is never cut short.
    """
    try:
        with suppress(*_GONE):
            while True:
                try:
                    await conversation.obey(await _receive(socket))
                except RegaliaError as error:
                    conversation.outbox.tell(to_json(messages.error(error)))
    finally:
        conversation.outbox.close()
