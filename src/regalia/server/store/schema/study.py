"""The tables for study. `player` is a guest's id, and times are in milliseconds."""

from sqlalchemy import BigInteger, Column, Float, Index, Integer, Table, Text

from regalia.server.store.schema.base import metadata, owner

# Records that were opened from a file, by a hash of their text. They belong to nobody.
uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("record", Text, nullable=False),
    # Null for those that schema 2 stored.
    Column("created_at", BigInteger),
)

# Studies that a player keeps and changes. `text` is the study's file.
studies = Table(
    "studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, owner(), nullable=False),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Index("studies_by_player", "player", "updated_at"),
)

# A review's entry for each frame. They are plain data, so they outlast the network that made them.
reviews = Table(
    "reviews",
    metadata,
    Column("study_id", Text, primary_key=True),
    # A seat's number, or "all".
    Column("viewer", Text, primary_key=True),
    Column("frame", Integer, primary_key=True),
    Column("frames", Integer, nullable=False),
    Column("entry", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# How well a player played a game. `kinds` counts the mistakes by kind, as JSON.
reviewed_games = Table(
    "reviewed_games",
    metadata,
    Column("player", Text, owner(), primary_key=True),
    Column("study_id", Text, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("loss", Float, nullable=False),
    Column("kinds", Text, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# A mistake to practise. `record` ends just before it, and `entry` is the review's.
mistakes = Table(
    "mistakes",
    metadata,
    Column("player", Text, owner(), primary_key=True),
    Column("study_id", Text, primary_key=True),
    Column("frame", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("entry", Text, nullable=False),
    # How many times in a row it was put right. `due_at` is null once it is learnt.
    Column("streak", Integer, nullable=False),
    Column("due_at", BigInteger),
    Column("created_at", BigInteger, nullable=False),
)
