"""The club's results of the daily deals. Only the first table that a player begins counts."""

from collections.abc import Callable, Iterator
from functools import partial

import orjson
from sqlalchemy import Connection, delete, select, update

from regalia.host.schemas.answers import DailyResult
from regalia.host.schemas.tables import ChallengeOutcome
from regalia.host.table import challenge_results, challenges
from regalia.host.table.entries import Close, Entry, Start, Verdict
from regalia.host.table.table import Table
from regalia.server.store.people import players
from regalia.server.store.schema.club import guests
from regalia.server.store.schema.play import daily_attempts as attempts
from regalia.server.store.statements import upsert


def writes_for(table: Table, entry: Entry) -> Iterator[Callable[[Connection], object]]:
    """What an entry at a daily deal's table adds to the results."""
    assert table.challenge
    date, guest = table.challenge["date"], table.seats[challenge_results.own_seat(table)].guest
    if isinstance(entry.step, Start) and guest and challenges.is_current(date, entry.at):
        row = {"game": table.game_name, "date": date, "guest": guest, "table_id": table.id}
        yield partial(_begin, row=row)
    # A table whose request was taken back before any move was no attempt.
    if isinstance(entry.step, Close) and not table.verdict:
        yield partial(_forget, table_id=table.id)
    if isinstance(entry.step, Verdict) and (outcome := challenge_results.counted_outcome(table)):
        yield partial(_finish, table_id=table.id, outcome=outcome)


def _begin(connection: Connection, row: dict[str, str]) -> None:
    if players.living(connection, [row["guest"]]):
        connection.execute(upsert(connection, attempts).on_conflict_do_nothing(), row)


def _forget(connection: Connection, table_id: str) -> None:
    connection.execute(delete(attempts).where(attempts.c.table_id == table_id))


def _finish(connection: Connection, table_id: str, outcome: ChallengeOutcome) -> None:
    at_table = update(attempts).where(attempts.c.table_id == table_id)
    connection.execute(at_table.values(outcome=orjson.dumps(outcome).decode()))


def results(connection: Connection, game: str, date: str) -> list[DailyResult]:
    query = (
        select(attempts.c.guest, attempts.c.outcome, guests.c.name)
        .join_from(attempts, guests)
        .where(attempts.c.game == game, attempts.c.date == date, attempts.c.outcome.is_not(None))
        .where(guests.c.standing == "active")
        .order_by(attempts.c.guest)
    )
    rows = connection.execute(query).all()
    outcomes = {row.guest: orjson.loads(row.outcome) for row in rows}
    return challenge_results.in_order(outcomes, {row.guest: row.name for row in rows})


def first_table(connection: Connection, game: str, date: str, guest: str) -> str | None:
    is_theirs = attempts.c.game == game, attempts.c.date == date, attempts.c.guest == guest
    table_id: str | None = connection.scalar(select(attempts.c.table_id).where(*is_theirs))
    return table_id


def attempts_of(connection: Connection, guest: str) -> list[dict[str, object]]:
    rows = connection.execute(select(attempts).where(attempts.c.guest == guest)).mappings()
    return [{**row, "outcome": orjson.loads(row["outcome"] or "null")} for row in rows]
