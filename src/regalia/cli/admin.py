"""`regalia admin`: what the admin page does, from the server's own machine."""

import asyncio
import time
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

import typer

from regalia.cli import common
from regalia.cli.serve import DatabaseUrl, existing_database
from regalia.core.errors import BadOption, quoted
from regalia.host.limits import Limits
from regalia.server.settings import Settings

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from regalia.host.schemas.tables import Player
    from regalia.server.store.club.chores import Chore
    from regalia.server.store.database import Database

Listing = Literal["players", "tables", "reports", "log"]
OnPlayer = Literal["promote", "demote", "mute", "unmute", "ban", "unban", "rename", "erase"]
OnOther = Literal["close", "annul", "dismiss", "cancel"]
_ACTIONS = [*get_args(Listing), *get_args(OnPlayer), *get_args(OnOther)]


def admin(
    action: Annotated[str, typer.Argument(help=", ".join(_ACTIONS))],
    subject: Annotated[
        str,
        typer.Argument(help="A player's name, NAME#TAG or id; or a table, report or tournament."),
    ] = "",
    name: Annotated[str | None, typer.Option(help="The new name, for rename.")] = None,
    hours: Annotated[int, typer.Option(min=1, max=876_000, help="For mute.")] = 24,
    reason: Annotated[str, typer.Option(help="Goes into the log.")] = "",
    db: DatabaseUrl = None,
    as_json: common.AsJson = False,
) -> None:
    """Moderate a server, whether or not it is running."""
    from regalia.host.wall_clock import now
    from regalia.server.club import acts
    from regalia.server.schemas.club_requests import NewAct

    if action not in _ACTIONS:
        raise typer.BadParameter(f"the action is one of {', '.join(_ACTIONS)}")
    with closing(existing_database(db, must_be_current=True)) as database:
        if action in get_args(Listing):
            with database.snapshot() as connection:
                return _print_list(connection, action, subject, as_json)
        with database.writing() as connection:
            is_player = action in get_args(OnPlayer)
            found = _find_player(connection, subject) if is_player else _last_part(subject)
            asked = {"kind": action, "subject": found, "name": name, "hours": hours}
            act = NewAct.model_validate(asked | {"reason": reason})
            chore = acts.perform(connection, act, None, Limits(), now())
        if chore:
            _finish(database, chore)
    return print(f"Done: {action} {found}.")


def _last_part(text: str) -> str:
    """The id in the text, which may be a whole pasted link."""
    from regalia.host import tokens

    found = tokens.read_code(urlsplit(text).path.rstrip("/").rpartition("/")[2])
    if not (found.isascii() and 0 < len(found) <= 40):
        raise typer.BadParameter("say which, by its id or its link")
    return found


def _find_player(connection: "Connection", text: str) -> str:
    """Finds a player by id or whole name. Part of a name is refused, as erasing is final."""
    from regalia.host.user_text import search_key
    from regalia.server.store.people import players

    if not text:
        raise typer.BadParameter("say which player")
    text = _last_part(text) if "/players/" in text else text
    names = (search_key(text), search_key(text.rpartition("#")[0] if "#" in text else text))
    found = [
        player
        for player in players.search(connection, text, ("active", "banned"))
        if player["id"] == text.lower() or search_key(player["name"]) in names
    ]
    if len(found) != 1:
        advice = f"; say which of {', '.join(map(_tagged, found))}" if found else ""
        count = "several players go" if found else "no player goes"
        raise BadOption("bad-value", f"{count} by {quoted(text)}{advice}", field="subject")
    return found[0]["id"]


def _finish(database: "Database", chore: "Chore") -> None:
    """Does the chore, or waits for a running SQLite server, which has the tables in memory."""
    from regalia.server.store.club import chores

    while not database.try_to_claim():
        with database.snapshot() as connection:
            if chores.is_done(connection, chore):
                return
        time.sleep(0.1)
    asyncio.run(_do(database, chore))


async def _do(database: "Database", chore: "Chore") -> None:
    from regalia.server.club.chores import Chores
    from regalia.server.live.registry import RoomRegistry

    rooms = RoomRegistry(Settings(str(database)), database)
    # This command must not move bots or run clocks at the tables that it loads.
    rooms.stop_work()
    await Chores(rooms).start(chore)


def _tagged(player: "Player") -> str:
    return f"{player['name'] or ''}#{player['id'][:4]}"


def _time(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment / 1000):%Y-%m-%d %H:%M}"


def _print_list(connection: "Connection", listing: str, text: str, as_json: bool) -> None:
    from regalia.host.wall_clock import now
    from regalia.server.store.club import moderation
    from regalia.server.store.people import players
    from regalia.server.store.play import queries

    found: list[Any]
    if listing == "players":
        found = players.search(connection, text, ("active", "banned"))
        rows = [
            [player["id"], _tagged(player), f"seen {_time(player['seen_at'])}"]
            + ["admin"] * player["is_admin"]
            + ["banned"] * (player["standing"] == "banned")
            + ["muted"] * ((player["muted_until"] or 0) > now())
            for player in found
        ]
    elif listing == "tables":
        found = queries.unfinished_tables(connection)
        rows = [
            [table["id"], table["game"], table["status"], _time(table["updated_at"])]
            + [seat["name"] or seat["bot"] or "-" for seat in table["seats"]]
            for table in found
        ]
    elif listing == "reports":
        found = moderation.open_reports(connection)
        rows = [
            [
                report["id"],
                _time(report["at"]),
                f"{_tagged(report['reporter'])} on {_tagged(report['player'])}",
                report["table"] or "",
                report["text"],
            ]
            for report in found
        ]
    else:
        pages = [moderation.read_log(connection)]
        while before := pages[-1]["next"]:
            pages.append(moderation.read_log(connection, before))
        found = [act for page in pages for act in page["acts"]]
        rows = [
            [_time(act["at"]), _tagged(act["admin"]) if act["admin"] else "command", act["kind"]]
            + [act[key] or "" for key in ("subject", "name", "detail", "reason")]
            for act in found
        ]
    if as_json:
        return common.print_json(found)
    for row in rows or [["None."]]:
        common.console.print(common.as_text("  ".join(filter(None, row))), soft_wrap=True)
    return None


COMMANDS = (admin,)
