"""The tables of players, notices, moderation, seeks and tournaments."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from regalia.server.store.schema.base import metadata, owner

# Ordered by code point, so that the texts with one prefix lie together.
_Searchable = Text().with_variant(Text(collation="C"), "postgresql")

# Erasing a player deletes their row. Logs, summaries and tournaments keep the bare id.
guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("name_key", _Searchable, nullable=False, server_default=""),
    Column("standing", Text, nullable=False, server_default="active"),
    Column("is_admin", Boolean, nullable=False, server_default="0"),
    Column("muted_until", BigInteger, nullable=False, server_default="0"),
    Column("created_at", BigInteger, nullable=False, server_default="0"),
    Column("seen_at", BigInteger, nullable=False, server_default="0"),
    # The form of address. It is null for wording that needs no gender.
    Column("form", Text),
    Index("guests_by_name", "name_key"),
    Index("guests_by_seen_at", "seen_at"),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("guest", Text, owner(), nullable=False),
    Column("token_hash", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Index("devices_by_token", "token_hash", unique=True),
    Index("devices_by_guest", "guest"),
)

# Codes that link a device or recover a player, and passkeys' challenges.
codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("guest", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger),
    # The device that made it, which may be gone. It is null if that is not known.
    Column("device", Text),
    Index("codes_by_guest", "guest"),
    Index("codes_by_expiry", "expires_at"),
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("guest", Text, owner(), nullable=False),
    Column("site", Text, nullable=False),
    Column("public_key", Text, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The device that added the passkey, which may be gone. It is null if that is not known.
    Column("device", Text),
    Index("passkeys_by_guest", "guest"),
)

# The server's own keys, which all of its processes share.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("guest", Text, owner(), nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Index("subscriptions_by_guest", "guest"),
    Index("subscriptions_by_endpoint", "endpoint", unique=True),
)

# Notices still to send. The process that deletes a row sends it.
notices = Table(
    "notices",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("device", Text, primary_key=True),
    Column("due_at", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),
    Index("notices_by_due_at", "due_at"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("guest", Text, owner(), primary_key=True),
    Column("blocked", Text, owner(), primary_key=True),
    Index("blocks_by_blocked", "blocked"),
)

# The players who are looking for someone to play. A row lasts only while its player renews it.
seeks = Table(
    "seeks",
    metadata,
    Column("guest", Text, owner(), primary_key=True),
    Column("game", Text, primary_key=True),
    # A player who is not ready is only told that there is a rival.
    Column("is_ready", Boolean, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("table_id", Text),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("reporter", Text, owner(), nullable=False),
    Column("player", Text, owner(), nullable=False),
    Column("table_id", Text),
    Column("text", Text, nullable=False),
    Index("reports_by_time", "at"),
)

# What admins have done. `admin` is null for a command on the server's machine.
acts = Table(
    "acts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("admin", Text),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Index("acts_by_subject", "subject"),
)

# Work at tables that follows from a change to a player, or from an admin's act.
chores = Table(
    "chores",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("device", Text),
    Column("due_at", BigInteger, nullable=False),
    Column("is_done", Boolean, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("organiser", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("terms", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # When the next round may be paired, once every game of this one has its result.
    Column("due_at", BigInteger),
    Column("listed_at", BigInteger),
    Index("tournaments_by_due_at", "due_at"),
    Index("tournaments_by_listed_at", "listed_at"),
    Index("tournaments_by_organiser", "organiser", "created_at"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("guest", Text, primary_key=True),
    Column("joined_at", BigInteger, nullable=False),
    Column("first_round", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Index("entrants_by_guest", "guest", "joined_at"),
)

# One table of a round. A bye or a walkover has no table, and has its places from the start.
pairings = Table(
    "pairings",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("table_id", Text),
    Column("players", Text, nullable=False),
    Column("places", Text),
    # Until when its players may come. It is null once the places are in.
    Column("deadline", BigInteger),
    Index("pairings_by_deadline", "deadline"),
)
