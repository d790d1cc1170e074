"""The database's tables. A change here needs a migration."""

from regalia.server.store.schema import club, play, ratings, study
from regalia.server.store.schema.base import metadata

__all__ = ["club", "metadata", "play", "ratings", "study"]
