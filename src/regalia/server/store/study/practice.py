"""Reads and writes of a player's reviewed games, and of the mistakes that they practise."""

from collections import Counter
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, update

from regalia import registry
from regalia.analysis.practice import days_until_due
from regalia.analysis.review import totals
from regalia.analysis.schemas import ReviewEntry
from regalia.host.schemas.study import Exercise, FinishedGame, Progress, ReviewedGame
from regalia.host.table.clock import DAY
from regalia.server.store.schema.play import sittings, tables
from regalia.server.store.schema.ratings import rating_changes
from regalia.server.store.schema.study import mistakes, reviewed_games
from regalia.server.store.summaries import readable

_MOST_GAMES = 200
_MOST_EXERCISES = 30
# A mistake is due a little early, so that it is there for the same evening's practice.
_EARLY = DAY // 6


class Lessons(NamedTuple):
    """What one seat can learn from a reviewed game."""

    game: str
    seat: int
    entries: list[ReviewEntry]
    # By frame, the record that ends just before each mistake.
    records: dict[int, str]


class KeptMistake(NamedTuple):
    record: str
    entry: ReviewEntry
    due_at: int | None


def add_game(
    connection: Connection, player: str, study_id: str, found: Lessons, played_at: int, now: int
) -> None:
    """Each seat's mistakes are kept once, and a game's figures are those of the first seat."""
    shared = {"player": player, "study_id": study_id, "game": found.game, "created_at": now}
    games = reviewed_games.c
    is_known = and_(games.player == player, games.study_id == study_id)
    known_seat = connection.scalar(select(games.seat).where(is_known))
    if known_seat is None:
        row = {**shared, **_figures(found), "seat": found.seat, "played_at": played_at}
        connection.execute(insert(reviewed_games), row)
    elif known_seat == found.seat:
        connection.execute(update(reviewed_games).where(is_known), _figures(found))
    foreign = mistakes.c.frame.in_([e["frame"] for e in found.entries if "played_by" in e])
    of_game = and_(mistakes.c.player == player, mistakes.c.study_id == study_id)
    connection.execute(delete(mistakes).where(of_game, foreign))
    for frame, record in found.records.items():
        if find_mistake(connection, player, study_id, frame):
            continue
        entry = found.entries[frame]
        if earlier := _game_with_mistake(connection, player, record, entry):
            moved = update(mistakes).where(_is(player, earlier, frame))
            connection.execute(moved, {"study_id": study_id})
        else:
            row = {**shared, "frame": frame, "record": record, "streak": 0, "due_at": now}
            connection.execute(insert(mistakes), {**row, "entry": orjson.dumps(entry).decode()})


def _figures(found: Lessons) -> dict[str, object]:
    total = totals(found.entries, found.seat)
    criticised = [e for e in found.entries if "critique" in e and e["seat"] == found.seat]
    kinds = orjson.dumps(Counter(entry["critique"]["kind"] for entry in criticised)).decode()
    return {"moves": total["moves"], "loss": total["loss"], "kinds": kinds}


def _game_with_mistake(
    connection: Connection, player: str, record: str, entry: ReviewEntry
) -> str | None:
    """One mistake may come under two ids, such as a table's and that of its file."""
    columns = mistakes.c
    query = select(columns.study_id, columns.entry).where(
        columns.player == player, columns.frame == entry["frame"], columns.record == record
    )
    rows = connection.execute(query).all()
    same = (row.study_id for row in rows if orjson.loads(row.entry)["move"] == entry["move"])
    return next(same, None)


def _is(player: str, study_id: str, frame: int) -> ColumnElement[bool]:
    own = mistakes.c
    return and_(own.player == player, own.study_id == study_id, own.frame == frame)


def find_mistake(
    connection: Connection, player: str, study_id: str, frame: int
) -> KeptMistake | None:
    row = connection.execute(select(mistakes).where(_is(player, study_id, frame))).first()
    return KeptMistake(row.record, orjson.loads(row.entry), row.due_at) if row else None


def exercises(
    connection: Connection, player: str, study_id: str | None, now: int
) -> list[Exercise]:
    """All of one game's, or those that are due."""
    own = mistakes.c
    query = select(own.study_id, own.game, own.entry).where(own.player == player)
    query = query.where(own.study_id == study_id if study_id else own.due_at <= now)
    order = (own.frame,) if study_id else (own.due_at, own.study_id, own.frame)
    rows = connection.execute(query.order_by(*order).limit(_MOST_EXERCISES))
    return [
        {"study": row.study_id, "game": row.game, "entry": orjson.loads(row.entry)} for row in rows
    ]


def note_answer(
    connection: Connection, player: str, study_id: str, frame: int, is_right: bool, now: int
) -> int | None:
    """Gives when it is next due. Only the first answer once it is due counts."""
    wanted = _is(player, study_id, frame)
    row = connection.execute(select(mistakes.c.streak, mistakes.c.due_at).where(wanted)).first()
    if row is None or row.due_at is None or row.due_at > now:
        return row.due_at if row else None
    streak = row.streak + 1 if is_right else 0
    days = days_until_due(streak)
    due_at = None if days is None else now + days * DAY - _EARLY
    connection.execute(update(mistakes).where(wanted), {"streak": streak, "due_at": due_at})
    return due_at


def _finished(connection: Connection, player: str) -> list[FinishedGame]:
    query = (
        select(tables.c.summary)
        .join_from(sittings, tables, tables.c.id == sittings.c.table_id)
        .where(sittings.c.guest == player, sittings.c.is_over)
    )
    texts = connection.scalars(query.order_by(sittings.c.sort_key.desc()).limit(_MOST_GAMES))
    summaries = readable(texts)
    listed = rating_changes.c.table_id.in_([own["id"] for own in summaries])
    changes = connection.execute(select(rating_changes).where(listed))
    ratings = {(row.table_id, row.seat): row.after for row in changes}
    found: list[FinishedGame] = []
    for own in reversed(summaries):
        seats = [at for at, seat in enumerate(own["seats"]) if seat["guest"] == player]
        if seats:
            found.append(
                {
                    "study": own["id"],
                    "game": own["game"],
                    "seat": seats[0],
                    "played_at": own["updated_at"],
                    "rated_as": registry.find(own["game"]).rated_as(own["options"]),
                    "rating": ratings.get((own["id"], seats[0])),
                }
            )
    return found


def _reviewed(connection: Connection, player: str) -> list[ReviewedGame]:
    query = select(reviewed_games).where(reviewed_games.c.player == player)
    rows = connection.execute(query.order_by(reviewed_games.c.played_at.desc()).limit(_MOST_GAMES))
    return [
        {
            "study": row.study_id,
            "game": row.game,
            "seat": row.seat,
            "played_at": row.played_at,
            "moves": row.moves,
            "loss_per_move": round(row.loss / max(1, row.moves), 4),
            "kinds": orjson.loads(row.kinds),
        }
        for row in reversed(rows.all())
    ]


def progress(connection: Connection, player: str, now: int) -> Progress:
    dates = connection.scalars(select(mistakes.c.due_at).where(mistakes.c.player == player)).all()
    later = [own for own in dates if own is not None and own > now]
    return {
        "finished": _finished(connection, player),
        "reviewed": _reviewed(connection, player),
        "due": len(dates) - len(later) - dates.count(None),
        "waiting": len(later),
        "learnt": dates.count(None),
        "next_due_at": min(later, default=None),
    }
