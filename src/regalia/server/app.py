"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from regalia import __version__
from regalia.core.errors import RegaliaError
from regalia.server.guards import Gate, Guard, refusal_response
from regalia.server.hall import Hall
from regalia.server.pages import Pages
from regalia.server.refusal import Refusal, bad_request
from regalia.server.routes import general, live, lobby, play, shapes, study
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
        app.state.hall = hall = Hall(settings, database)
        hall.open()
        yield
        await hall.close()

    app = FastAPI(
        title="Regalia",
        version=__version__,
        lifespan=lifespan,
        servers=[{"url": settings.path_prefix or "/"}],
        # FastAPI's documentation pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": shapes.Error}, "5XX": {"model": shapes.Error}},
    )
    app.state.gate = gate = Gate(settings)
    for routes in (play, lobby, general, study, live):
        app.include_router(routes.router)
    Pages(settings.path_prefix).add_to(app)
    for kind in (RegaliaError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, gate=gate, settings=settings)
    return app
