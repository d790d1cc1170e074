"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from regalia.core.errors import RegaliaError
from regalia.server.http.api import Api
from regalia.server.http.limits import Gate, Guard
from regalia.server.http.pages import Pages
from regalia.server.http.responses import refusal_response
from regalia.server.live.registry import RoomRegistry
from regalia.server.refusal import Refusal, bad_request
from regalia.server.settings import Settings
from regalia.server.store.database import Database


async def _refuse(_request: Request, error: Exception) -> Response:
    if isinstance(error, RegaliaError):
        return refusal_response(error)
    if isinstance(error, RequestValidationError):
        return refusal_response(bad_request(error.errors()))
    if isinstance(error, HTTPException):
        code = "wrong-method" if error.status_code == 405 else "not-found"
        response = refusal_response(Refusal(code))
        response.headers.update(error.headers or {})
        return response
    return refusal_response(Refusal("server-error"))


def make_app(settings: Settings) -> FastAPI:
    database = Database(settings.database)
    database.migrate()
    database.claim()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.rooms = rooms = RoomRegistry(settings, database)
        rooms.open()
        yield
        await rooms.close()

    app = Api(settings.path_prefix, lifespan)
    app.state.gate = gate = Gate(settings)
    Pages(settings.path_prefix).add_to(app)
    for kind in (RegaliaError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, gate=gate, settings=settings)
    return app
