"""Logs, summaries and chat refer to players by id, and a verdict alone gives a game's result."""

import sqlalchemy as sa
from alembic import op

from regalia.server.store.migrations.sql import run
from regalia.server.store.migrations.v6_logs import convert_tables

revision = "6"
down_revision = "5"

# The rows that go when their player does, by table and column.
_OWNED = (
    ("devices", "guest"),
    ("passkeys", "guest"),
    ("subscriptions", "guest"),
    ("blocks", "guest"),
    ("blocks", "blocked"),
    ("reports", "reporter"),
    ("reports", "player"),
    ("sittings", "guest"),
    ("rivalries", "guest"),
    ("boards", "player"),
    ("reviewed_games", "player"),
    ("mistakes", "player"),
)


def upgrade() -> None:
    _delete_erased_players()
    _create_tables()
    convert_tables()
    _finish_chat()
    _move_reviews_to_tables()
    for table, column in _OWNED:
        run(f"DELETE FROM {table} WHERE {column} NOT IN (SELECT id FROM guests)")
        with op.batch_alter_table(table) as batch:
            batch.create_foreign_key(
                f"{table}_{column}_fkey", "guests", [column], ["id"], ondelete="CASCADE"
            )
    op.create_index("blocks_by_blocked", "blocks", ["blocked"])
    op.create_index("acts_by_subject", "acts", ["subject"])


def _delete_erased_players() -> None:
    erased = "(SELECT id FROM guests WHERE standing = 'erased')"
    for table in ("ratings", "rating_history"):
        run(f"DELETE FROM {table} WHERE player IN {erased}")
    run("DELETE FROM guests WHERE standing = 'erased'")


def _create_tables() -> None:
    def key_to(target: str) -> sa.ForeignKey:
        return sa.ForeignKey(target, ondelete="CASCADE")

    op.create_table(
        "labels",
        sa.Column("sitter", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, key_to("tables.id"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("author", sa.Text, key_to("guests.id")),
        sa.Column("is_own", sa.Boolean, nullable=False),
    )
    op.create_index("labels_by_author", "labels", ["author"])
    op.create_index("labels_by_table", "labels", ["table_id"])
    op.create_table(
        "replays",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, key_to("tables.id"), nullable=False),
    )
    op.create_index("replays_by_table", "replays", ["table_id"], unique=True)
    for name in ("sitter", "guest", "holder", "key", "text"):
        op.add_column("chat", sa.Column(name, sa.Text))
    op.add_column("chat", sa.Column("at", sa.BigInteger))


def _finish_chat() -> None:
    # A damaged line stays as an erased one does, and holds its number.
    run("UPDATE chat SET text = '', at = 0 WHERE text IS NULL")
    with op.batch_alter_table("chat") as chat:
        chat.drop_column("message")
        chat.alter_column("text", existing_type=sa.Text, nullable=False)
        chat.alter_column("at", existing_type=sa.BigInteger, nullable=False)
        for column in ("guest", "holder"):
            name = f"chat_{column}_fkey"
            chat.create_foreign_key(name, "guests", [column], ["id"], ondelete="SET NULL")
    for column in ("guest", "holder"):
        op.create_index(f"chat_by_{column}", "chat", [column])


def _move_reviews_to_tables() -> None:
    """Stores each review under its table's id.

    A game used to have a second one under its replay's.
    """
    table_id = "(SELECT table_id FROM replays WHERE replays.id = reviews.study_id)"
    of_replay = "study_id IN (SELECT id FROM replays)"
    is_twin = f"twin.study_id = {table_id} AND twin.viewer = reviews.viewer"
    has_twin = f"EXISTS (SELECT 1 FROM reviews AS twin WHERE {is_twin})"
    run(f"DELETE FROM reviews WHERE {of_replay} AND {has_twin}")
    run(f"UPDATE reviews SET study_id = {table_id} WHERE {of_replay}")
