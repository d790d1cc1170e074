"""Reads and writes of a player's reviewed games, and of the mistakes that they practise."""

from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Row, and_, delete, insert, or_, select, update

from regalia.host.schemas.study import Exercise, FinishedGame, Progress, ReviewedGame
from regalia.host.study import practice
from regalia.host.study.practice import MOST_EXERCISES, MOST_GAMES, Figures, Findings, Mistake
from regalia.server.store.schema.play import sittings, tables
from regalia.server.store.schema.ratings import rating_changes
from regalia.server.store.schema.study import mistakes, reviewed_games
from regalia.server.store.summaries import readable


def _mistake(row: Row[Any]) -> Mistake:
    return Mistake(row.study_id, row.record, orjson.loads(row.entry), row.streak, row.due_at)


def _is_mistake(player: str, study_id: str, *frames: int) -> ColumnElement[bool]:
    columns = mistakes.c
    return and_(columns.player == player, columns.study_id == study_id, columns.frame.in_(frames))


def add_game(
    connection: Connection, player: str, study_id: str, found: Findings, played_at: int, now: int
) -> None:
    is_game = and_(reviewed_games.c.player == player, reviewed_games.c.study_id == study_id)
    known_seat = connection.scalar(select(reviewed_games.c.seat).where(is_game))
    is_akin = or_(mistakes.c.study_id == study_id, mistakes.c.record.in_([*found.records.values()]))
    kept = connection.execute(select(mistakes).where(mistakes.c.player == player, is_akin))
    change = practice.add_game(study_id, found, known_seat, [*map(_mistake, kept)], now)

    shared = {"player": player, "study_id": study_id, "game": found.game, "created_at": now}
    if change.figures:
        figures = change.figures._asdict() | {"kinds": orjson.dumps(change.figures.kinds).decode()}
        if known_seat is None:
            game = {"seat": found.seat, "played_at": played_at}
            connection.execute(insert(reviewed_games), shared | game | figures)
        else:
            connection.execute(update(reviewed_games).where(is_game), figures)
    is_dropped = _is_mistake(player, study_id, *change.dropped_frames)
    connection.execute(delete(mistakes).where(is_dropped))
    for mistake in change.moved:
        is_moved = _is_mistake(player, mistake.study_id, mistake.frame)
        changed = {"study_id": study_id, "entry": orjson.dumps(mistake.entry).decode()}
        connection.execute(update(mistakes).where(is_moved), changed)
    for mistake in change.added:
        entry = {"frame": mistake.frame, "entry": orjson.dumps(mistake.entry).decode()}
        connection.execute(insert(mistakes), shared | mistake._asdict() | entry)


def find_mistake(connection: Connection, player: str, study_id: str, frame: int) -> Mistake | None:
    row = connection.execute(select(mistakes).where(_is_mistake(player, study_id, frame))).first()
    return _mistake(row) if row else None


def exercises(
    connection: Connection, player: str, study_id: str | None, now: int
) -> list[Exercise]:
    """All the mistakes of one game, or without `study_id` those that are due."""
    columns = mistakes.c
    query = select(columns.study_id, columns.game, columns.entry).where(columns.player == player)
    query = query.where(columns.study_id == study_id if study_id else columns.due_at <= now)
    order = (columns.frame,) if study_id else (columns.due_at, columns.study_id, columns.frame)
    rows = connection.execute(query.order_by(*order).limit(MOST_EXERCISES))
    return [
        {"study": row.study_id, "game": row.game, "entry": orjson.loads(row.entry)} for row in rows
    ]


def note_answer(
    connection: Connection, player: str, study_id: str, frame: int, is_right: bool, now: int
) -> int | None:
    """Stores an answer to an exercise, and returns when its mistake is next due."""
    before = find_mistake(connection, player, study_id, frame)
    if before is None:
        return None
    after = before.after_answer(is_right, now)
    if after != before:
        answered = update(mistakes).where(_is_mistake(player, study_id, frame))
        connection.execute(answered, {"streak": after.streak, "due_at": after.due_at})
    return after.due_at


def _finished(connection: Connection, player: str) -> list[FinishedGame]:
    query = (
        select(tables.c.summary)
        .join_from(sittings, tables, tables.c.id == sittings.c.table_id)
        .where(sittings.c.guest == player, sittings.c.is_over)
    )
    texts = connection.scalars(query.order_by(sittings.c.sort_key.desc()).limit(MOST_GAMES))
    summaries = readable(texts)[::-1]
    listed = rating_changes.c.table_id.in_([summary["id"] for summary in summaries])
    changes = connection.execute(select(rating_changes).where(listed))
    ratings = {(row.table_id, row.seat): row.after for row in changes}
    return practice.finished_games(player, summaries, ratings)


def _reviewed(connection: Connection, player: str) -> list[ReviewedGame]:
    query = select(reviewed_games).where(reviewed_games.c.player == player)
    rows = connection.execute(query.order_by(reviewed_games.c.played_at.desc()).limit(MOST_GAMES))
    found = []
    for row in reversed(rows.all()):
        figures = Figures(row.moves, row.loss, orjson.loads(row.kinds))
        found.append(
            practice.reviewed_game(row.study_id, row.game, row.seat, row.played_at, figures)
        )
    return found


def progress(connection: Connection, player: str, now: int) -> Progress:
    query = select(mistakes.c.due_at).where(mistakes.c.player == player)
    finished, reviewed = _finished(connection, player), _reviewed(connection, player)
    return practice.progress(finished, reviewed, connection.scalars(query).all(), now)
