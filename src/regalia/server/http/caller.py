"""Who is asking, and the parts of the server that a route needs."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Header, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from regalia.server import tokens, user_text
from regalia.server.http.limits import Gate, address_of
from regalia.server.http.responses import json_response
from regalia.server.live.registry import RoomRegistry
from regalia.server.live.room import Command, Room, now
from regalia.server.refusal import Refusal
from regalia.server.store import queries, studies
from regalia.server.table import playing, reports, waiting
from regalia.server.table.entries import Step
from regalia.server.table.table import Table

_BEARER = HTTPBearer(auto_error=False, description="A seat's token, or the host's")


class Caller:
    def __init__(self, request: Request) -> None:
        self.rooms: RoomRegistry = request.app.state.rooms
        self.gate: Gate = request.app.state.gate
        self.address = address_of(request.scope)
        self.limits = self.rooms.settings.limits

    async def guest(self, token: str | None) -> queries.Guest | None:
        if token is None:
            return None
        guest = await self.rooms.database.read(
            lambda c: queries.find_guest(c, tokens.hashed(token))
        )
        if guest is None:
            raise Refusal("bad-guest")
        return guest

    async def record_of(self, study_id: str) -> str:
        """A finished table's record, or one that was uploaded. A running table has none."""
        if not tokens.is_study_id(study_id):
            async with self.rooms.room(study_id).visit() as table:
                playing.require_over(table)
                return reports.record(table)
        record = await self.rooms.database.read(lambda c: studies.find_study(c, study_id))
        if record is None:
            raise Refusal("table-not-found")
        return record

    def read_name(self, name: str | None) -> str | None:
        return user_text.clean(name or "", self.limits.name_length) or None


class TableCaller(Caller):
    def __init__(self, request: Request, table_id: str, token: str | None, since: int | None):
        super().__init__(request)
        self.room: Room = self.rooms.room(table_id)
        self.token_hash = None if token is None else tokens.hashed(token)
        self.since = since

    def state(self, table: Table) -> Response:
        seat = table.seat_of(self.token_hash)
        common = reports.common_state(table, now())
        return json_response(reports.state(table, seat, self.since, common))

    async def as_seat(self, command: Callable[[Table, int], list[Step]]) -> Response:
        def checked(table: Table) -> list[Step]:
            return command(table, playing.require_seat(table, self.token_hash))

        return await self.room.do(checked, self.state)

    async def as_host(self, command: Command) -> Response:
        def checked(table: Table) -> list[Step]:
            waiting.require_host(table, self.token_hash)
            return command(table)

        return await self.room.do(checked, self.state)

    async def take_seat(self, command: Command, token: str) -> Response:
        seat = await self.room.do(command, lambda table: table.seat_of(tokens.hashed(token)))
        return json_response({"seat": seat, "token": token})


async def _caller(request: Request) -> Caller:
    return Caller(request)


async def _table_caller(
    request: Request,
    table_id: str,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
    since: Annotated[int | None, Query(ge=0, description="Adds the events since then")] = None,
) -> TableCaller:
    return TableCaller(request, table_id, bearer.credentials if bearer else None, since)


Anyone = Annotated[Caller, Depends(_caller)]
AtTable = Annotated[TableCaller, Depends(_table_caller)]
GuestToken = Annotated[str | None, Header(alias="Regalia-Guest")]
