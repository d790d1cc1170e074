"""The tables of ratings."""

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, Table, Text

from regalia.server.store.schema.base import metadata, owner

# `host/table/elo.py` explains `rating` and `certainty`.
ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, owner(), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rating", Float, nullable=False),
    Column("certainty", Float, nullable=False),
    Column("games", Integer, nullable=False),
    Column("wins", Float, nullable=False),
    Column("is_settled", Boolean, nullable=False),
    Index("ratings_by_rank", "game", "is_settled", "rating"),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("before", Integer, nullable=False),
    Column("after", Integer, nullable=False),
)

# A player's rating after each game, with what the game added, so that it can be annulled.
rating_history = Table(
    "rating_history",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player", Text, owner(), primary_key=True),
    Column("game", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("gain", Float, nullable=False),
    Column("certainty", Float, nullable=False),
    Column("wins", Float, nullable=False),
    Index("rating_history_by_player", "player", "game", "at", "rating"),
)
