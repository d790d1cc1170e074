"""Who is asking, and the parts of the server that a route needs."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Self, TypeVar, TypeVarTuple

from fastapi import Depends, Header, Path, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection

from regalia.host import tokens, user_text
from regalia.host.refusal import Refusal
from regalia.host.schemas.requests import ID_PATTERN
from regalia.host.table import access, reports, verdict
from regalia.host.table.steps import Command
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.club.club import Club
from regalia.server.http import thinking
from regalia.server.http.devices import device_label
from regalia.server.http.rate_limits import RateLimits, address_of
from regalia.server.http.responses import json_response
from regalia.server.live.registry import RoomRegistry
from regalia.server.live.room import Room
from regalia.server.store.people import players, ratings
from regalia.server.store.people.players import Guest

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
_BEARER = HTTPBearer(auto_error=False, description="A seat's token, or the host's")
_SEEN_EVERY = 3_600_000

GuestToken = Annotated[str | None, Header(alias="Regalia-Guest")]
PathId = Annotated[str, Path(pattern=ID_PATTERN)]
Before = Annotated[str | None, Query(pattern="^[a-z0-9-]{1,64}$")]


class Caller:
    def __init__(self, request: HTTPConnection) -> None:
        self.rooms: RoomRegistry = request.app.state.rooms
        self.club: Club = request.app.state.club
        self.rate_limits: RateLimits = request.app.state.rate_limits
        self.address = address_of(request.scope)
        self.limits = self.rooms.settings.limits
        self._request = request

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self.rooms.database.read(work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self.rooms.database.write(work)

    async def think(self, task: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs a task in a worker process. Others may share its result, so do not change that."""
        assert isinstance(self._request, Request)
        return await thinking.think(self._request, task, *arguments)

    async def device_label(self) -> str:
        """Names the caller's device in a thread, since the first call takes a while."""
        return await asyncio.to_thread(device_label, self._request.headers.get("user-agent", ""))

    async def _note_seen(self, guest: Guest) -> None:
        label = await self.device_label()
        await self.write(lambda c: players.note_seen(c, guest, label, now()))

    async def guest(self, token: str | None, may_be_banned: bool = False) -> Guest | None:
        if token is None:
            return None
        guest = await self.read(lambda c: players.find_guest(c, tokens.hashed(token)))
        if guest is None:
            raise Refusal("bad-guest")
        if guest.standing == "banned" and not may_be_banned:
            raise Refusal("banned")
        if now() - guest.seen_at > _SEEN_EVERY:
            self.rooms.spawn(self._note_seen(guest))
        return guest

    def invite_to(self, table_or_tournament: str) -> str:
        return tokens.invite_to(self.club.key, table_or_tournament)

    def require_voice(self, guest: Guest) -> None:
        """Refuses a muted player, who may write nothing that others read."""
        if guest.muted_until > now():
            raise Refusal("muted")

    async def require_no_block(
        self, guest: str | None, others: set[str], asker: str | None, excuse: str
    ) -> None:
        if guest and others:
            await self.read(lambda c: players.require_no_block(c, guest, others, asker, excuse))

    def read_name(self, name: str | None) -> str | None:
        return user_text.read_name(name, self.limits)


class PlayerCaller(Caller):
    player: Guest

    async def signed_in(self, token: str | None, may_be_banned: bool) -> Self:
        guest = await self.guest(token, may_be_banned)
        if guest is None:
            raise Refusal("bad-guest")
        self.player = guest
        return self


class TableCaller(Caller):
    def __init__(self, request: Request, table_id: str, token: str | None, since: int | None):
        super().__init__(request)
        self.room: Room = self.rooms.room(table_id)
        self.token_hash = None if token is None else tokens.hashed(token)
        self.since = since

    def state(self, table: Table) -> Response:
        moment = self.room.time.now()
        return json_response(reports.state_for(table, self.token_hash, self.since, moment))

    async def as_seat(self, command: access.SeatCommand) -> Response:
        return await self.room.do(partial(access.as_seat, self.token_hash, command), self.state)

    async def as_host(self, command: Command) -> Response:
        return await self.room.do(partial(access.as_host, self.token_hash, command), self.state)

    async def people(self) -> set[str]:
        """The players at the table, and its host."""
        async with self.room.visit() as table:
            return table.players

    async def is_help_free(self) -> bool:
        async with self.room.visit() as table:
            learner = verdict.learner_at(table)
        if learner is None:
            return False
        return learner.has_free_help(await self.read(lambda c: ratings.of_guest(c, learner.guest)))


async def _caller(request: Request) -> Caller:
    return Caller(request)


async def _player_caller(request: Request, token: GuestToken = None) -> PlayerCaller:
    return await PlayerCaller(request).signed_in(token, may_be_banned=False)


async def _even_if_banned(request: Request, token: GuestToken = None) -> PlayerCaller:
    return await PlayerCaller(request).signed_in(token, may_be_banned=True)


async def _table_caller(
    request: Request,
    table_id: str,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
    since: Annotated[int | None, Query(ge=0, description="Adds the events since then")] = None,
) -> TableCaller:
    return TableCaller(request, table_id, bearer.credentials if bearer else None, since)


Anyone = Annotated[Caller, Depends(_caller)]
AtTable = Annotated[TableCaller, Depends(_table_caller)]
AsPlayer = Annotated[PlayerCaller, Depends(_player_caller)]
# A banned player may still export and erase their data.
EvenIfBanned = Annotated[PlayerCaller, Depends(_even_if_banned)]
