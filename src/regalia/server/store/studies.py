"""Reads and writes of studies."""

from sqlalchemy import Connection, insert, select

from regalia.server.store.schema.study import studies


def find_study(connection: Connection, study_id: str) -> str | None:
    columns = studies.c
    record: str | None = connection.scalar(select(columns.record).where(columns.id == study_id))
    return record


def add_study(connection: Connection, study_id: str, record: str) -> None:
    connection.execute(insert(studies), {"id": study_id, "record": record})
