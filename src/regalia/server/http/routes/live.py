"""The WebSocket of a table."""

from functools import partial

from fastapi import APIRouter, WebSocket

from regalia.core.errors import RegaliaError
from regalia.host import messages
from regalia.host.schemas import requests
from regalia.server.http import sockets
from regalia.server.http.caller import Caller
from regalia.server.http.sockets import Conversation, Text
from regalia.server.live.room import Room
from regalia.server.live.subscribers import Subscriber
from regalia.server.store.play.changes import to_json

router = APIRouter()


@router.websocket("/api/tables/{table_id}/ws")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    async def greet(text: Text) -> Conversation:
        caller, subscriber = Caller(socket), Subscriber(messages.parse(messages.HELLO, text))
        room = caller.rooms.room(table_id)
        await room.admit(subscriber)
        answer = partial(_answer, caller, room, subscriber)
        return Conversation(subscriber, answer, partial(room.dismiss, subscriber))

    await sockets.serve(socket, greet)


async def _answer(caller: Caller, room: Room, subscriber: Subscriber, text: Text) -> None:
    message = messages.parse(messages.AFTER_HELLO, text)
    try:
        caller.rate_limits.requests.use(caller.address)
        if isinstance(message, requests.Ping):
            subscriber.tell(to_json(messages.pong(room.time.now(), room.version)))
        else:
            await room.run(partial(subscriber.move, message))
    except RegaliaError as error:
        subscriber.tell(to_json(messages.error(error, message)))
