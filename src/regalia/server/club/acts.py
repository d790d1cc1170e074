"""What an admin can do, from the page or from a command. Each act is logged with its effect."""

from typing import assert_never

from sqlalchemy import Connection

from regalia.host import user_text
from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.server.club.tournaments import entering
from regalia.server.schemas.club_requests import NewAct
from regalia.server.store.club import chores, erasure, moderation, tournaments
from regalia.server.store.club.chores import Chore
from regalia.server.store.people import names, players
from regalia.server.store.play import ids, queries

_HOUR = 3_600_000


def erase(connection: Connection, guest: str, now: int) -> Chore:
    tournaments.expel(connection, guest)
    tournaments.keep_ban(connection, guest)
    erasure.erase_player(connection, guest)
    return chores.add(connection, "erase", guest, now)


def perform(
    connection: Connection, act: NewAct, admin: str | None, limits: Limits, now: int
) -> Chore | None:
    """Returns what is left to do at tables. `admin` is None for a command."""
    subject, detail, chore = act.subject, "", None
    reason = user_text.clean(act.reason, limits.chat_length)
    if act.kind not in ("close", "annul", "dismiss", "cancel"):
        player = players.lock(connection, subject)
        # This keeps any admin from locking the others out.
        if admin and (player["is_admin"] or act.kind == "promote"):
            raise Refusal("command-only")
    match act.kind:
        case "mute":
            players.change(connection, subject, muted_until=now + act.hours * _HOUR)
            detail = str(act.hours)
        case "unmute":
            players.change(connection, subject, muted_until=0)
        case "ban":
            players.change(connection, subject, standing="banned")
            tournaments.expel(connection, subject)
            chore = chores.add(connection, "ban", subject, now)
        case "unban":
            players.change(connection, subject, standing="active")
        case "promote" | "demote":
            players.change(connection, subject, is_admin=act.kind == "promote")
        case "rename":
            name = user_text.required(act.name or "", limits.name_length)
            names.rename(connection, subject, name, by_admin=True)
            detail, chore = player["name"] or "", chores.add(connection, "rename", subject, now)
        case "erase":
            chore = erase(connection, subject, now)
        case "close" | "annul":
            subject = _table_of(connection, act)
            chore = chores.add(connection, act.kind, subject, now)
        case "dismiss":
            subject = moderation.dismiss_report(connection, subject)
        case "cancel":
            entering.cancel(connection, subject)
        case _:
            assert_never(act.kind)
    moderation.log_act(connection, admin, act.kind, subject, detail, reason, now)
    return chore


def _table_of(connection: Connection, act: NewAct) -> str:
    """The id of the table that the act names, by its own id or its replay's.

    It refuses a table to which the act cannot apply.
    """
    table_id = ids.table_named(connection, act.subject) or ""
    table = queries.summaries(connection, [table_id]).get(table_id)
    if table is None:
        raise Refusal("table-not-found")
    if act.kind == "annul" and not table["rated"]:
        raise Refusal("not-rated")
    if act.kind == "close" and table["status"] in ("over", "closed"):
        raise Refusal("table-finished" if table["status"] == "over" else "table-closed")
    return table_id
