"""Players' reports, and the log of what admins have done."""

from typing import Any

from sqlalchemy import Connection, delete, insert, select

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.server.schemas.players import ActKind, Acts, OpenReport, Report
from regalia.server.store.people import players
from regalia.server.store.play import ids
from regalia.server.store.play.queries import PAGE, chat_at
from regalia.server.store.schema.club import acts, reports


def add_report(
    connection: Connection, reporter: str, player: str, table_id: str | None, text: str, now: int
) -> None:
    """Stores a report, unless the same one is open already. So it is safe to send again."""
    players.require(connection, player)
    row = {"reporter": reporter, "player": player, "table_id": table_id, "text": text}
    if not connection.execute(select(reports.c.id).filter_by(**row)).first():
        connection.execute(insert(reports), {"id": tokens.new_id(), "at": now, **row})


def _reports(connection: Connection, rows: list[Any]) -> list[Report]:
    names = players.named(
        connection, (player for row in rows for player in (row.reporter, row.player))
    )
    return [
        {
            "id": row.id,
            "at": row.at,
            "reporter": names[row.reporter],
            "player": names[row.player],
            "table": row.table_id,
            "text": row.text,
        }
        for row in rows
    ]


def open_reports(connection: Connection) -> list[OpenReport]:
    """The open reports, oldest first. One that was made from a replay names that replay's table."""
    query = select(reports).order_by(reports.c.at).limit(PAGE)
    found: list[OpenReport] = []
    for report in _reports(connection, [*connection.execute(query)]):
        table_id = ids.table_named(connection, report["table"] or "")
        lines = chat_at(connection, table_id) if table_id else []
        found.append({**report, "table": table_id, "chat": lines})
    return found


def reports_by(connection: Connection, reporter: str) -> list[Report]:
    query = select(reports).where(reports.c.reporter == reporter).order_by(reports.c.at)
    return _reports(connection, [*connection.execute(query)])


def dismiss_report(connection: Connection, report_id: str) -> str:
    """Deletes the report, and returns the player whom it was about."""
    this = reports.c.id == report_id
    player: str | None = connection.scalar(select(reports.c.player).where(this))
    if player is None:
        raise Refusal("not-found")
    connection.execute(delete(reports).where(this))
    return player


def log_act(
    connection: Connection,
    admin: str | None,
    kind: ActKind,
    subject: str,
    detail: str,
    reason: str,
    now: int,
) -> None:
    # The id sorts by time, so it also serves as the cursor for paging through the log.
    row = {"id": f"{now:015}{tokens.new_id()}", "at": now, "admin": admin, "kind": kind}
    connection.execute(insert(acts), row | {"subject": subject, "detail": detail, "reason": reason})


def read_log(connection: Connection, before: str | None = None, subject: str | None = None) -> Acts:
    """The admins' acts, newest first. Those about one subject are not split into pages."""
    query = select(acts).order_by(acts.c.id.desc())
    query = query.where(acts.c.id < before) if before else query
    rows = connection.execute(
        query.where(acts.c.subject == subject) if subject else query.limit(PAGE)
    ).all()
    names = players.named(
        connection, (player or "" for row in rows for player in (row.admin, row.subject))
    )
    return {
        "acts": [
            {
                "id": row.id,
                "at": row.at,
                "admin": names[row.admin] if row.admin else None,
                "kind": row.kind,
                "subject": row.subject,
                "name": names[row.subject]["name"],
                "detail": row.detail,
                "reason": row.reason,
            }
            for row in rows
        ],
        "next": rows[-1].id if len(rows) == PAGE and not subject else None,
    }
