"""Reads and writes of reviews. `key` is a game's `review_key`, and `viewer` a seat or "all"."""

import orjson
from sqlalchemy import Connection, delete, insert, select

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


def forget(connection: Connection, key: str) -> None:
    connection.execute(delete(reviews).where(reviews.c.study_id == key))
