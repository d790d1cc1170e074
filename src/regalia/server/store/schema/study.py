"""The tables for study."""

from sqlalchemy import Column, Table, Text

from regalia.server.store.schema.base import metadata

# Records that were opened from a file, by a hash of their text.
studies = Table(
    "studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("record", Text, nullable=False),
)
