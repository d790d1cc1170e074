"""The games on offer, and the player."""

from functools import partial

from regalia.device import ratings, tables
from regalia.device.calls import Call, route
from regalia.device.documents import PLAYER, SECRET
from regalia.host import catalog, user_text
from regalia.host.limits import Expiry, Limits
from regalia.host.schemas import answers, requests
from regalia.host.table import challenges
from regalia.host.wall_clock import now


def describe() -> answers.ServerInfo:
    """The site's build also writes this to a file, so that the home page waits for no engine."""
    return catalog.describe(Limits(), Expiry(), public_url=None)


@route("GET", "/games")
async def list_games(_: Call) -> answers.ServerInfo:
    return describe()


@route("POST", "/games/{game}/options")
async def check_options(call: Call) -> answers.CheckedOptions:
    return catalog.check_options(call.path["game"], call.body(requests.OptionsQuery))


@route("GET", "/daily/{game}/{date}")
async def get_daily_deal(call: Call) -> answers.DailyDeal:
    return challenges.daily_deal(call.path["game"], call.path["date"], now())


@route("POST", "/guests")
async def find_player(call: Call) -> answers.NewGuest:
    """It always gives the one player, so a browser that has lost its token still has its games."""
    name = await tables.player_name(call.store.reader())
    return {"id": PLAYER.player, "name": name, "token": SECRET}


@route("GET", "/me")
async def get_me(call: Call) -> answers.Me:
    reader = call.store.reader()
    name, history = await tables.player_name(reader), await ratings.history(reader)
    return {"id": PLAYER.player, "name": name, "ratings": history.ratings}


@route("PATCH", "/me")
async def rename_me(call: Call) -> answers.Me:
    name = user_text.read_name(call.body(requests.Named).name, call.limits)
    await call.store.change(partial(tables.rename_player, name=name))
    me: answers.Me = await get_me(call)
    return me


@route("GET", "/me/tables")
async def list_my_tables(call: Call) -> answers.TableList:
    is_over = call.query.get("status") == "over"
    return await tables.own_tables(call.store.reader(), is_over, call.query.get("before"))
