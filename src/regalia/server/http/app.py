"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from regalia.core.errors import RegaliaError
from regalia.host.refusal import Refusal, bad_request
from regalia.server.club.club import Club, signing_key
from regalia.server.http.api import Api
from regalia.server.http.club_code import ClubCodeCheck
from regalia.server.http.limits import LimitsMiddleware
from regalia.server.http.metrics import Measured, Metrics
from regalia.server.http.pages import Pages
from regalia.server.http.rate_limits import RateLimits
from regalia.server.http.responses import refusal_response
from regalia.server.http.thinking import CallerMiddleware
from regalia.server.live.registry import RoomRegistry
from regalia.server.settings import Settings
from regalia.server.store import channel, upgrades
from regalia.server.store.database import Conflict, Database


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
    # Two processes changed the same rows at once, and trying again will do.
    is_passing = isinstance(error, Conflict)
    return refusal_response(Refusal("storage-unavailable" if is_passing else "server-error"))


def make_app(settings: Settings) -> FastAPI:
    database = Database(settings.database)
    # Every check that can stop the start comes before the upgrade, which cannot be undone.
    database.claim()
    database.require_unicode()
    if database.is_shared:
        channel.require_news(database)
    metrics = settings.metrics_address and Metrics(*settings.metrics_address)
    database.make_private()
    upgrades.upgrade(database)
    key = signing_key(database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.rooms = rooms = RoomRegistry(settings, database)
        app.state.club = club = Club(rooms, key)
        rooms.open()
        await club.open()
        if metrics:
            rooms.spawn(metrics.watch(club))
        yield
        await club.close()
        await rooms.close()

    app = Api(settings.path_prefix, lifespan)
    app.state.rate_limits = rate_limits = RateLimits(settings)
    pages = Pages(settings.path_prefix, settings.offers_engine)
    pages.add_to(app)
    app.state.club_code_check = club_code_check = ClubCodeCheck(settings, key, rate_limits, pages)
    for kind in (RegaliaError, RequestValidationError, HTTPException, Conflict, Exception):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(CallerMiddleware)
    app.add_middleware(
        LimitsMiddleware,
        rate_limits=rate_limits,
        club_code_check=club_code_check,
        settings=settings,
    )
    if metrics:
        app.add_middleware(Measured, metrics=metrics)
    return app
