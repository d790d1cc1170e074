"""The WebSocket of a table."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, WebSocket
from pydantic import Field, TypeAdapter

from regalia.core.errors import RegaliaError
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import requests
from regalia.host.table import playing
from regalia.host.table.entries import Step
from regalia.host.table.table import Table
from regalia.server.http import sockets
from regalia.server.http.caller import Caller
from regalia.server.http.sockets import Conversation, Text
from regalia.server.live.outbox import error_message
from regalia.server.live.room import Room
from regalia.server.live.subscribers import Subscriber
from regalia.server.store.play.changes import to_json

router = APIRouter()

_HELLO = TypeAdapter(requests.Hello)
_LATER: TypeAdapter[requests.SocketMove | requests.Ping] = TypeAdapter(
    Annotated[requests.SocketMove | requests.Ping, Field(discriminator="type")]
)


@router.websocket("/api/tables/{table_id}/ws")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    async def greet(text: Text) -> Conversation:
        caller, hello = Caller(socket), sockets.parse(_HELLO, text)
        hashes = [None if token is None else tokens.hashed(token) for token in hello.tokens]
        subscriber, room = Subscriber(hashes, hello.since, hello.aids), caller.rooms.room(table_id)
        await room.admit(subscriber)
        answer = partial(_answer, caller, room, subscriber)
        return Conversation(subscriber, answer, partial(room.dismiss, subscriber))

    await sockets.serve(socket, greet)


async def _answer(caller: Caller, room: Room, subscriber: Subscriber, text: Text) -> None:
    message = sockets.parse(_LATER, text)
    try:
        caller.rate_limits.requests.use(caller.address)
        await _obey(room, subscriber, message)
    except RegaliaError as error:
        # The key tells the client which of its moves was refused.
        key = message.key if isinstance(message, requests.SocketMove) else None
        subscriber.tell(error_message(error, key))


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
