"""Who is asking, and the parts of the server that a route needs."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Header, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from regalia.server import tokens, user_text
from regalia.server.guards import Gate, address_of, json_response
from regalia.server.hall import Hall
from regalia.server.refusal import Refusal
from regalia.server.room import Command, Room, now
from regalia.server.store import queries
from regalia.server.table import playing, reports, waiting
from regalia.server.table.table import Table
from regalia.server.table.waiting import Step

_BEARER = HTTPBearer(auto_error=False, description="A seat's token, or the host's")


class Caller:
    def __init__(self, request: Request) -> None:
        self.hall: Hall = request.app.state.hall
        self.gate: Gate = request.app.state.gate
        self.address = address_of(request.scope)
        self.limits = self.hall.settings.limits

    async def guest(self, token: str | None) -> queries.Guest | None:
        if token is None:
            return None
        guest = await self.hall.database.read(lambda c: queries.find_guest(c, tokens.hashed(token)))
        if guest is None:
            raise Refusal("bad-guest")
        return guest

    def read_name(self, name: str | None) -> str | None:
        return user_text.clean(name or "", self.limits.name_length) or None


class TableCaller(Caller):
    def __init__(self, request: Request, table_id: str, token: str | None, since: int | None):
        super().__init__(request)
        self.room: Room = self.hall.room(table_id)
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
