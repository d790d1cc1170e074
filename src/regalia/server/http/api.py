"""The routes and their OpenAPI description. Run as a program, it prints the description."""

import json
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter
from starlette.types import Lifespan

from regalia._version import __version__
from regalia.host.schemas import answers, requests
from regalia.host.schemas.tables import Presence
from regalia.schemas import Position
from regalia.server.http.routes import (
    account,
    admin,
    brought,
    general,
    live,
    lobby,
    passkeys,
    play,
    players,
    seeks,
    study,
    tournament_news,
    tournaments,
)
from regalia.server.schemas import club_requests
from regalia.server.schemas.tournaments import Call, TournamentChanges

# No route answers with these. Positions are files, and the rest go over sockets.
_OTHER_TYPES: Any = (
    Position
    | Presence
    | requests.Hello
    | requests.SocketMove
    | requests.Ping
    | club_requests.PlayerHello
    | Call
    | TournamentChanges
)
# If this were given as a `model`, FastAPI would describe a refusal in each route's own media type,
# which may not be JSON.
_REFUSAL: dict[str, Any] = {
    "description": "A refusal, or a failure",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
}


class Api(FastAPI):
    def __init__(self, path_prefix: str = "", lifespan: Lifespan[FastAPI] | None = None) -> None:
        super().__init__(
            title="Regalia",
            version=__version__,
            lifespan=lifespan,
            servers=[{"url": path_prefix or "/"}],
            # FastAPI's documentation pages load scripts from another host.
            docs_url=None,
            redoc_url=None,
            responses={"4XX": _REFUSAL, "5XX": _REFUSAL},
        )
        club = (account, brought, passkeys, players, seeks, tournaments, tournament_news, admin)
        for routes in (live, play, lobby, general, study, *club):
            self.include_router(routes.router)

    def openapi(self) -> dict[str, Any]:
        if not self.openapi_schema:
            published = super().openapi()["components"]["schemas"]
            others = TypeAdapter(_OTHER_TYPES | answers.Error).json_schema(
                ref_template="#/components/schemas/{model}"
            )
            published.update(others["$defs"] | published)
        return super().openapi()


if __name__ == "__main__":
    print(json.dumps(Api().openapi()))
