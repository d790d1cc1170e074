"""Reads and writes of the records that were opened from files."""

from sqlalchemy import Connection, delete, insert, select, update

from regalia.server.store.schema.study import reviews, uploads


def find(connection: Connection, upload_id: str) -> str | None:
    query = select(uploads.c.record).where(uploads.c.id == upload_id)
    record: str | None = connection.scalar(query)
    return record


def add(connection: Connection, upload_id: str, record: str, now: int) -> None:
    """Stores an upload.

    One that is uploaded again counts as new, so that it does not expire at once.
    """
    if find(connection, upload_id) is None:
        connection.execute(insert(uploads), {"id": upload_id, "record": record, "created_at": now})
    else:
        older = update(uploads).where(uploads.c.id == upload_id, uploads.c.created_at < now)
        connection.execute(older, {"created_at": now})


def expire(connection: Connection, before: int) -> int:
    """Deletes older uploads and reviews, and counts the uploads. What players keep stays."""
    connection.execute(delete(reviews).where(reviews.c.created_at < before))
    return connection.execute(delete(uploads).where(uploads.c.created_at < before)).rowcount
