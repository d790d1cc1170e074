"""The tables of games."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, text

from regalia.server.store.schema.base import metadata, owner


def _index_where_set(column: str) -> Index:
    """An index that leaves out nulls.

    Most rows are null in the column, so most moves need not write to the index.
    """
    is_set = text(f"{column} IS NOT NULL")
    return Index(f"tables_by_{column}", column, sqlite_where=is_set, postgresql_where=is_set)


# Each table's log. The key also settles races, since only one writer can add a version.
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
    _index_where_set("open_since"),
    _index_where_set("due_at"),
)

sittings = Table(
    "sittings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("guest", Text, owner(), primary_key=True),
    Column("is_over", Boolean, nullable=False),
    Column("sort_key", Text, nullable=False),
    Index("sittings_by_guest", "guest", "is_over", "sort_key"),
)

# The id by which anyone may replay a table's game. It tells nothing of the table's own id.
replays = Table(
    "replays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    Index("replays_by_table", "table_id", unique=True),
)

# The names that were typed for seats. `host/table/names.py` describes the columns.
labels = Table(
    "labels",
    metadata,
    Column("sitter", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("author", Text, owner()),
    Column("is_own", Boolean, nullable=False),
    Index("labels_by_author", "author"),
    Index("labels_by_table", "table_id"),
)

# `table_id` is the first table of a series of rematches. `host/table/chat.py` has the rest.
chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("sitter", Text),
    Column("guest", Text, ForeignKey("guests.id", ondelete="SET NULL")),
    Column("holder", Text, ForeignKey("guests.id", ondelete="SET NULL")),
    Column("key", Text),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("chat_by_guest", "guest"),
    Index("chat_by_holder", "holder"),
)

# The tables that have no result. They are listed here, since an index would slow each move.
unfinished = Table(
    "unfinished",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Index("unfinished_by_age", "created_at"),
)

# Every table whose log names a player or holds a token of their device. `device` may be empty.
visits = Table(
    "visits",
    metadata,
    Column("guest", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("device", Text, primary_key=True),
    Index("visits_by_table", "table_id"),
    sqlite_with_rowid=False,
)

# Each player's first attempt at a daily deal. `outcome` is JSON, and null unless it counts.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("game", Text, primary_key=True),
    Column("date", Text, primary_key=True),
    Column("guest", Text, owner(), primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    Column("outcome", Text),
    Index("daily_attempts_by_guest", "guest"),
    Index("daily_attempts_by_table", "table_id"),
)

# How often a guest placed ahead of, level with and behind a rival, who may be a bot.
rivalries = Table(
    "rivalries",
    metadata,
    Column("guest", Text, owner(), primary_key=True),
    Column("rival", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Index("rivalries_by_games", "guest", "games"),
)
