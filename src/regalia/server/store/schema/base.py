"""The catalogue that every table enters itself in."""

from sqlalchemy import ForeignKey, MetaData

metadata = MetaData()


def owner() -> ForeignKey:
    """Marks a column that holds a player's id, in a row that is deleted with that player."""
    return ForeignKey("guests.id", ondelete="CASCADE")
