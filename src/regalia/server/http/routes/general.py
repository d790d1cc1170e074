"""The games on offer, guests, ratings, and small services for the pages."""

import io
from typing import Literal

import segno
from fastapi import APIRouter, Response

from regalia import registry
from regalia.host import catalog, tokens
from regalia.host.schemas import answers, requests
from regalia.host.table import challenges
from regalia.host.wall_clock import now
from regalia.server.http.caller import Anyone, AsPlayer, Before, GuestToken
from regalia.server.http.responses import json_response
from regalia.server.store.people import names, players, ratings
from regalia.server.store.play import daily, queries

router = APIRouter(prefix="/api", tags=["general"])
_SVG = "image/svg+xml"


@router.get("/games")
async def list_games(caller: Anyone) -> answers.ServerInfo:
    settings = caller.rooms.settings
    return catalog.describe(settings.limits, settings.expiry, settings.public_url)


@router.post("/games/{game}/options")
async def check_options(game: str, body: requests.OptionsQuery) -> answers.CheckedOptions:
    return catalog.check_options(game, body)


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
    guest, name, token = tokens.new_id(), caller.read_name(body.name), tokens.new_token()
    caller.rate_limits.guests.use(caller.address)
    label = await caller.device_label()
    await caller.write(
        lambda c: players.add_guest(c, guest, name, tokens.hashed(token), label, now())
    )
    return {"id": guest, "name": name, "token": token}


@router.get("/me")
async def get_me(caller: AsPlayer) -> answers.Me:
    rated = await caller.read(lambda c: ratings.of_guest(c, caller.player.id))
    return {"id": caller.player.id, "name": caller.player.name, "ratings": rated}


@router.patch("/me")
async def rename_me(caller: AsPlayer, body: requests.Named) -> answers.Me:
    caller.require_voice(caller.player)
    name = caller.read_name(body.name)
    await caller.write(lambda c: names.rename(c, caller.player.id, name))
    await caller.rooms.show_new_name(caller.player.id)
    return {**await get_me(caller), "name": name}


@router.get("/me/tables", response_model=answers.TableList)
async def list_my_tables(
    caller: AsPlayer, status: Literal["active", "over"] = "active", before: Before = None
) -> Response:
    guest, is_over = caller.player.id, status == "over"
    return json_response(
        await caller.read(lambda c: queries.tables_of_guest(c, guest, is_over, before))
    )


@router.get("/daily/{game}/{date}")
async def get_daily_deal(
    caller: Anyone, game: str, date: str, token: GuestToken = None
) -> answers.DailyDeal:
    deal, reader = challenges.daily_deal(game, date, now()), await caller.guest(token)
    name = registry.find(game).name
    deal["results"] = await caller.read(lambda c: daily.results(c, name, date))
    if reader:
        deal["own"] = await caller.read(lambda c: daily.first_table(c, name, date, reader.id))
    return deal


@router.get("/leaderboard/{game}")
async def get_leaderboard(caller: Anyone, game: str) -> answers.Leaderboard:
    variants = [
        variant for name in registry.NAMES for variant in registry.find(name).rated_variants
    ]
    name = game if game in variants else registry.find(game).name
    return {"players": await caller.rooms.database.read(lambda c: ratings.leaderboard(c, name))}
