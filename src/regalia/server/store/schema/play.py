"""The tables of games, players and ratings."""

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, Table, Text

from regalia.server.store.schema.base import metadata

# The truth about a table. The key also settles races: only one writer can add a version.
entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What lists and timers need of each table, derived from its entries.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("open_since", BigInteger),
    Column("due_at", BigInteger),
    Column("summary", Text, nullable=False),
    Index("tables_by_open_since", "open_since"),
    Index("tables_by_due_at", "due_at"),
)

sittings = Table(
    "sittings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("guest", Text, primary_key=True),
    Column("is_over", Boolean, nullable=False),
    Column("sort_key", Text, nullable=False),
    Index("sittings_by_guest", "guest", "is_over", "sort_key"),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("message", Text, nullable=False),
)

guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False),
    Column("name", Text),
    Index("guests_by_token", "token_hash", unique=True),
)

# `player` is a guest's id, or "bot:" and a bot's name.
ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mu", Float, nullable=False),
    Column("sigma", Float, nullable=False),
    Column("games", Integer, nullable=False),
    Column("wins", Float, nullable=False),
    Column("is_settled", Boolean, nullable=False),
    Index("ratings_by_rank", "game", "is_settled", "mu"),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("before", Integer, nullable=False),
    Column("after", Integer, nullable=False),
)
