"""The WebSocket of a table."""

import asyncio
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from regalia.core.errors import RegaliaError
from regalia.server import tokens
from regalia.server.audience import Listener, error_message
from regalia.server.guards import Gate, address_of
from regalia.server.hall import Hall
from regalia.server.refusal import Refusal, bad_request, status_of
from regalia.server.room import Room, now
from regalia.server.routes import shapes
from regalia.server.store.journal import to_json
from regalia.server.table import playing
from regalia.server.table.table import Table
from regalia.server.table.waiting import Step

T = TypeVar("T")
router = APIRouter()

_HELLO = TypeAdapter(shapes.Hello)
_LATER: TypeAdapter[shapes.SocketMove | shapes.Ping] = TypeAdapter(
    Annotated[shapes.SocketMove | shapes.Ping, Field(discriminator="type")]
)
_HELLO_SECONDS = 10
_CLOSE_SECONDS = 2
_BAD_HELLO = 4400
# Starlette raises RuntimeError on a socket that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/api/tables/{table_id}/ws")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    gate: Gate = socket.app.state.gate
    address = address_of(socket.scope)
    try:
        gate.check_origin(socket.headers)
    except Refusal:
        return await socket.close()
    gate.sockets[address] += 1
    try:
        with suppress(*_GONE):
            await socket.accept()
            code = await _greet_and_follow(socket, hall, gate, table_id)
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code), _CLOSE_SECONDS)
    finally:
        gate.sockets[address] -= 1
        if not gate.sockets[address]:
            del gate.sockets[address]


async def _greet_and_follow(socket: WebSocket, hall: Hall, gate: Gate, table_id: str) -> int:
    """Returns the code to close with."""
    address = address_of(socket.scope)
    try:
        gate.requests.use(address)
        if gate.sockets[address] > hall.settings.limits.sockets_per_address:
            raise Refusal("too-many-sockets")
        hello = _parse(_HELLO, await asyncio.wait_for(_receive(socket), _HELLO_SECONDS))
        hashes = [None if token is None else tokens.hashed(token) for token in hello.tokens]
        listener, room = Listener(hashes, hello.since, hello.aids), hall.room(table_id)
        await room.admit(listener)
    except TimeoutError:
        return _BAD_HELLO
    except Refusal as refusal:
        await socket.send_text(error_message(refusal))
        return _BAD_HELLO if refusal.code == "bad-request" else 4000 + status_of(refusal)
    sender = hall.spawn(_send_all(socket, listener))
    hall.spawn(_obey_all(socket, room, listener, gate))
    try:
        return await listener.closed()
    finally:
        sender.cancel()
        room.dismiss(listener)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | bytes = message.get("text") or message.get("bytes") or ""
    return text


def _parse(shape: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        raise bad_request(error.errors()) from None


async def _send_all(socket: WebSocket, listener: Listener) -> None:
    try:
        with suppress(*_GONE):
            while True:
                await socket.send_text(await listener.next_message())
    finally:
        listener.close()


async def _obey_all(socket: WebSocket, room: Room, listener: Listener, gate: Gate) -> None:
    """Ends when the socket does. It is never cancelled, so a move's write is never cut short."""
    address = address_of(socket.scope)
    try:
        with suppress(*_GONE):
            while True:
                text, key = await _receive(socket), None
                try:
                    message = _parse(_LATER, text)
                    key = getattr(message, "key", None)
                    gate.requests.use(address)
                    await _obey(room, listener, message)
                except RegaliaError as error:
                    listener.tell(error_message(error, key))
    finally:
        listener.close()


async def _obey(room: Room, listener: Listener, message: shapes.SocketMove | shapes.Ping) -> None:
    if isinstance(message, shapes.Ping):
        return listener.tell(to_json({"type": "pong", "now": now(), "version": room.version}))

    def command(table: Table) -> list[Step]:
        held = [seat for seat in listener.seats(table) if seat is not None]
        if message.seat is not None:
            held = [seat for seat in held if seat == message.seat]
        if not held:
            raise Refusal("bad-token")
        seat = table.to_move if table.to_move in held else held[0]
        assert seat is not None
        return playing.move(
            table, seat, message.version, message.move, message.key, message.continues
        )

    return await room.run(command)
