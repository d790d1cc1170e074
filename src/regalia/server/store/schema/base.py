"""The metadata to which every SQL table belongs."""

from sqlalchemy import ForeignKey, MetaData

metadata = MetaData()


def owner() -> ForeignKey:
    """Marks a column that holds a player's id, in a row that is deleted with that player."""
    return ForeignKey("guests.id", ondelete="CASCADE")
