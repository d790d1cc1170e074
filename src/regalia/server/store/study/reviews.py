"""Reads and writes of reviews. `key` is a game's `review_key`, and `viewer` a seat or "all"."""

import orjson
from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, update

from regalia.analysis.schemas import ReviewEntry
from regalia.host.schemas.study import ReviewPart
from regalia.host.study.reviews import stored_part
from regalia.server.store.schema.study import reviews


def find(connection: Connection, key: str, viewer: str, first: int = 0) -> ReviewPart | None:
    query = select(reviews).where(
        reviews.c.study_id == key, reviews.c.viewer == viewer, reviews.c.frame >= first
    )
    rows = connection.execute(query.order_by(reviews.c.frame)).all()
    entries = (orjson.loads(row.entry) for row in rows)
    return stored_part(entries, first, rows[0].frames) if rows else None


def add(connection: Connection, key: str, viewer: str, part: ReviewPart, now: int) -> None:
    query = select(reviews.c.frame).where(reviews.c.study_id == key, reviews.c.viewer == viewer)
    known = set(connection.scalars(query))
    shared = {"study_id": key, "viewer": viewer, "frames": part["total"], "created_at": now}
    rows = [
        {**shared, "frame": entry["frame"], "entry": orjson.dumps(entry).decode()}
        for entry in part["entries"]
        if entry["frame"] not in known
    ]
    if rows:
        connection.execute(insert(reviews), rows)


def _is_entry(key: str, viewer: str, frame: int) -> ColumnElement[bool]:
    return and_(reviews.c.study_id == key, reviews.c.viewer == viewer, reviews.c.frame == frame)


def find_entry(connection: Connection, key: str, viewer: str, frame: int) -> ReviewEntry | None:
    text = connection.scalar(select(reviews.c.entry).where(_is_entry(key, viewer, frame)))
    return orjson.loads(text) if text else None


def replace(connection: Connection, key: str, viewer: str, entry: ReviewEntry) -> None:
    """Changes nothing if no entry is stored for that frame."""
    changed = update(reviews).where(_is_entry(key, viewer, entry["frame"]))
    connection.execute(changed, {"entry": orjson.dumps(entry).decode()})


def forget(connection: Connection, key: str) -> None:
    connection.execute(delete(reviews).where(reviews.c.study_id == key))
