"""The games on offer, guests, ratings, and small services for the pages."""

import io
from typing import Annotated, Literal, cast

import segno
from fastapi import APIRouter, Query, Response

from regalia import registry
from regalia.analysis import shipped
from regalia.bots import levels
from regalia.schemas import Catalog
from regalia.server import tokens
from regalia.server.http.caller import Anyone, Caller, GuestToken
from regalia.server.http.responses import json_response
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas import answers, requests
from regalia.server.store import queries, ratings
from regalia.server.table.waiting import resolve_options

router = APIRouter(prefix="/api", tags=["general"])
_SVG = "image/svg+xml"


@router.get("/games")
async def list_games(caller: Anyone) -> answers.ServerInfo:
    games: list[answers.GameInfo] = [
        {
            "name": definition.name,
            "min_players": definition.min_players,
            "max_players": definition.max_players,
            "default_players": definition.default_players,
            "rated_variants": [*definition.rated_variants],
            "puzzles": len(shipped.puzzles(definition.name)),
            "catalog": cast(Catalog, definition.catalog()),
        }
        for definition in map(registry.find, registry.NAMES)
    ]
    url = caller.rooms.settings.public_url
    return {"games": games, "bots": [*levels.NAMES], "limits": caller.limits, "public_url": url}


@router.post("/games/{game}/options")
async def check_options(game: str, body: requests.OptionsQuery) -> answers.CheckedOptions:
    options = resolve_options(game, body.players, body.options)
    return {"options": options, "standard": registry.find(game).is_standard(options)}


@router.post("/qr", response_class=Response, responses={200: {"content": {_SVG: {}}}})
def draw_qr_code(body: requests.QrText) -> Response:
    image = io.BytesIO()
    segno.make_qr(body.text).save(image, kind="svg", light="white", omitsize=True)
    return Response(image.getvalue(), media_type=_SVG)


@router.get("/health")
async def check_health(caller: Anyone) -> answers.Health:
    """Fails whenever a move would."""
    await caller.rooms.database.write(queries.try_writing)
    return {"now": now()}


@router.post("/guests")
async def make_guest(caller: Anyone, body: requests.Named) -> answers.NewGuest:
    guest, token = queries.Guest(tokens.new_id(), caller.read_name(body.name)), tokens.new_token()
    caller.gate.guests.use(caller.address)
    await caller.rooms.database.write(lambda c: queries.add_guest(c, guest, tokens.hashed(token)))
    return {"id": guest.id, "name": guest.name, "token": token}


async def _known_guest(caller: Caller, token: str | None) -> queries.Guest:
    guest = await caller.guest(token)
    if guest is None:
        raise Refusal("bad-guest")
    return guest


@router.get("/me")
async def get_me(caller: Anyone, token: GuestToken = None) -> answers.Me:
    guest = await _known_guest(caller, token)
    own = await caller.rooms.database.read(lambda c: ratings.of_guest(c, guest.id))
    return {"id": guest.id, "name": guest.name, "ratings": own}


@router.patch("/me")
async def rename_me(caller: Anyone, body: requests.Named, token: GuestToken = None) -> answers.Me:
    guest, name = await _known_guest(caller, token), caller.read_name(body.name)
    await caller.rooms.database.write(lambda c: queries.name_guest(c, guest.id, name))
    return await get_me(caller, token)


@router.get("/me/tables", response_model=answers.TableList)
async def list_my_tables(
    caller: Anyone,
    token: GuestToken = None,
    status: Literal["active", "over"] = "active",
    before: Annotated[str | None, Query(pattern="^[a-z0-9-]{1,64}$")] = None,
) -> Response:
    guest, is_over = await _known_guest(caller, token), status == "over"
    read = caller.rooms.database.read
    return json_response(
        await read(lambda c: queries.tables_of_guest(c, guest.id, is_over, before))
    )


@router.get("/leaderboard/{game}")
async def get_leaderboard(caller: Anyone, game: str) -> answers.Leaderboard:
    variants = [own for name in registry.NAMES for own in registry.find(name).rated_variants]
    name = game if game in variants else registry.find(game).name
    return {"players": await caller.rooms.database.read(lambda c: ratings.leaderboard(c, name))}
