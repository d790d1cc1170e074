"""Tells the workers whom their work is for, and when that person has gone."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from regalia.host import tokens
from regalia.server.http.rate_limits import address_of
from regalia.server.live.registry import RoomRegistry
from regalia.server.store.people import players
from regalia.server.workers import bots, studies
from regalia.server.workers.shares import Person

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class CallerMiddleware:
    """Notes the address for the bots' queue, and ends a request quietly if its caller has gone."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        bots.ADDRESS.set(address_of(scope))
        with suppress(ClientDisconnect):
            await self._app(scope, receive, send)


async def think(request: Request, task: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Raises ClientDisconnect, and drops the work, if the caller hangs up first."""
    rooms: RoomRegistry = request.app.state.rooms
    person = await _person(request, rooms)
    if studies.outlives_caller(task):
        return await rooms.study_workers.do(person, task, *arguments)
    working = asyncio.create_task(rooms.study_workers.do(person, task, *arguments))
    listening = asyncio.create_task(_until_hung_up(request))
    try:
        await asyncio.wait([working, listening], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        listening.cancel()


async def _person(request: Request, rooms: RoomRegistry) -> Person:
    """Whom the request's work is charged to.

    Most routes for study are open to all, so an unknown token counts as none.
    """
    token = request.headers.get("regalia-guest")
    if token is None:
        return Person(address_of(request.scope))
    guest = await rooms.database.read(lambda c: players.find_guest(c, tokens.hashed(token)))
    return Person(address_of(request.scope), guest.id if guest else None)


async def _until_hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
