"""The WebSocket of a table."""

import asyncio
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from regalia.core.errors import RegaliaError
from regalia.server import tokens
from regalia.server.http.allowances import Gate, address_of
from regalia.server.live.registry import RoomRegistry
from regalia.server.live.room import Room
from regalia.server.live.subscribers import Subscriber, error_message
from regalia.server.refusal import Refusal, bad_request, status_of
from regalia.server.schemas import requests
from regalia.server.store.changes import to_json
from regalia.server.table import playing
from regalia.server.table.entries import Step
from regalia.server.table.table import Table

T = TypeVar("T")
router = APIRouter()

_HELLO = TypeAdapter(requests.Hello)
_LATER: TypeAdapter[requests.SocketMove | requests.Ping] = TypeAdapter(
    Annotated[requests.SocketMove | requests.Ping, Field(discriminator="type")]
)
_HELLO_SECONDS = 10
_CLOSE_SECONDS = 2
_BAD_HELLO = 4400
# Starlette raises RuntimeError on a socket that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/api/tables/{table_id}/ws")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    rooms: RoomRegistry = socket.app.state.rooms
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
            code = await _greet_and_follow(socket, rooms, gate, table_id)
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code), _CLOSE_SECONDS)
    finally:
        gate.sockets[address] -= 1
        if not gate.sockets[address]:
            del gate.sockets[address]


async def _greet_and_follow(
    socket: WebSocket, rooms: RoomRegistry, gate: Gate, table_id: str
) -> int:
    """Returns the code to close with."""
    address = address_of(socket.scope)
    try:
        gate.requests.use(address)
        if gate.sockets[address] > rooms.settings.limits.sockets_per_address:
            raise Refusal("too-many-sockets")
        hello = _parse(_HELLO, await asyncio.wait_for(_receive(socket), _HELLO_SECONDS))
        hashes = [None if token is None else tokens.hashed(token) for token in hello.tokens]
        subscriber, room = Subscriber(hashes, hello.since, hello.aids), rooms.room(table_id)
        await room.admit(subscriber)
    except TimeoutError:
        return _BAD_HELLO
    except Refusal as refusal:
        await socket.send_text(error_message(refusal))
        return _BAD_HELLO if refusal.code == "bad-request" else 4000 + status_of(refusal)
    sender = rooms.spawn(_send_all(socket, subscriber))
    rooms.spawn(_obey_all(socket, room, subscriber, gate))
    try:
        return await subscriber.closed()
    finally:
        sender.cancel()
        room.dismiss(subscriber)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | bytes = message.get("text") or message.get("bytes") or ""
    return text


def _parse(schema: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return schema.validate_json(text)
    except ValidationError as error:
        raise bad_request(error.errors()) from None


async def _send_all(socket: WebSocket, subscriber: Subscriber) -> None:
    try:
        with suppress(*_GONE):
            while True:
                await socket.send_text(await subscriber.next_message())
    finally:
        subscriber.close()


async def _obey_all(socket: WebSocket, room: Room, subscriber: Subscriber, gate: Gate) -> None:
    """Ends when the socket does. It is never cancelled, so a move's write is never cut short."""
    address = address_of(socket.scope)
    try:
        with suppress(*_GONE):
            while True:
                text, key = await _receive(socket), None
                try:
                    message = _parse(_LATER, text)
                    key = message.key if isinstance(message, requests.SocketMove) else None
                    gate.requests.use(address)
                    await _obey(room, subscriber, message)
                except RegaliaError as error:
                    subscriber.tell(error_message(error, key))
    finally:
        subscriber.close()


async def _obey(
    room: Room, subscriber: Subscriber, message: requests.SocketMove | requests.Ping
) -> None:
    if isinstance(message, requests.Ping):
        return subscriber.tell(
            to_json({"type": "pong", "now": room.time.now(), "version": room.version})
        )

    def command(table: Table) -> list[Step]:
        held = [seat for seat in subscriber.seats(table) if seat is not None]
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
