"""Puts the device together. Its worker calls `Device`, and hears from it through `Browser`."""

import asyncio
import json
import logging
from dataclasses import asdict, is_dataclass
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from regalia.core.errors import RegaliaError
from regalia.device import calls
from regalia.device.browser import Browser
from regalia.device.documents import drop_reviews
from regalia.device.room import Room, Services
from regalia.device.routes import general, keeping, play, practice, reviews, study  # noqa: F401
from regalia.device.store import Store
from regalia.device.thinking import Thinking
from regalia.host import messages
from regalia.host.bots import USUAL_SECONDS
from regalia.host.limits import Limits
from regalia.host.live.background import Background
from regalia.host.refusal import Refusal, body_of, status_of
from regalia.host.schemas import requests
from regalia.host.table.viewers import Viewer

log = logging.getLogger("regalia")

_SOCKET = "/api/tables/{table_id}/ws"


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), default=_fields)


def _fields(value: object) -> dict[str, Any]:
    assert is_dataclass(value)
    assert not isinstance(value, type)
    return asdict(value)


class Device:
    def __init__(self, browser: Browser, bot_seconds: float = USUAL_SECONDS) -> None:
        self._browser = browser
        store, thinking = Store(browser, drop_reviews), Thinking(browser, bot_seconds)
        spawn = Background(on_failure=_as_refusal).spawn
        self._services = Services(store, thinking, Limits(), spawn, self._room)
        # A room stays in memory only while a page or a request uses it.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._answering: dict[int, asyncio.Task[Any]] = {}
        self._channels: dict[int, tuple[Room, Viewer]] = {}
        # Channels whose hello has failed. They get no more answers, so their pages connect again.
        self._refused: set[int] = set()
        # A channel's messages are handled in the order in which they came.
        self._hearing = asyncio.Lock()

    async def answer(self, id: int, method: str, address: str, token: str, body: str) -> str:
        """Answers a request with its status, a space, its media type, a space, and its body."""
        request = calls.Request(method, address, token, body)
        self._answering[id] = answering = asyncio.create_task(calls.answer(request, self._services))
        try:
            data = await answering
        except asyncio.CancelledError:
            return ""
        except Exception as error:
            refusal = _as_refusal(error)
            return f"{status_of(refusal)} application/json {to_json(body_of(refusal))}"
        finally:
            del self._answering[id]
        is_file = isinstance(data, str)
        return f"200 text/plain {data}" if is_file else f"200 application/json {to_json(data)}"

    def hang_up(self, id: int) -> None:
        if answering := self._answering.get(id):
            answering.cancel()

    async def hear(self, channel: int, path: str, text: str) -> None:
        """Takes a message from a page that follows a table. Its first one is a hello."""
        tell, message = partial(self._tell, channel), None
        async with self._hearing:
            if channel in self._refused:
                return None
            try:
                if channel not in self._channels:
                    return await self._greet(channel, path, text)
                room, viewer = self._channels[channel]
                message = messages.parse(messages.AFTER_HELLO, text)
                if isinstance(message, requests.Ping):
                    # A timer runs late if the phone has slept.
                    room.time.ring_if_late()
                    return tell(messages.pong(room.time.now(), viewer.version))
                await room.run(partial(viewer.move, message))
            except Exception as error:
                tell(messages.error(_as_refusal(error), message))
                if channel not in self._channels:
                    self._refused.add(channel)
        return None

    async def close(self, channel: int) -> None:
        async with self._hearing:
            self._refused.discard(channel)
            if channel in self._channels:
                room, viewer = self._channels.pop(channel)
                room.dismiss(viewer)

    async def note_change(self) -> None:
        """Shows what another tab has stored."""
        for room, _ in [*self._channels.values()]:
            await room.refresh()

    async def _greet(self, channel: int, path: str, text: str) -> None:
        parts = calls.match(_SOCKET, path)
        if parts is None:
            raise Refusal("needs-server")
        room, viewer = self._room(parts["table_id"]), Viewer(messages.parse(messages.HELLO, text))
        await room.admit(viewer, partial(self._tell, channel))
        self._channels[channel] = room, viewer

    def _tell(self, channel: int, message: messages.Message) -> None:
        self._browser.tell(channel, to_json(message))

    def _room(self, table_id: str) -> Room:
        room = self._rooms.get(table_id) or Room(table_id, self._services)
        return self._rooms.setdefault(table_id, room)


def _as_refusal(error: BaseException) -> RegaliaError:
    """What the page is told. A fault of our own is also logged, in the browser's console."""
    if isinstance(error, RegaliaError):
        return error
    log.error("the device failed", exc_info=error)
    return Refusal("server-error")
