"""Each player's first attempt at a daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.create_table(
        "daily_attempts",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("date", sa.Text, primary_key=True),
        sa.Column(
            "guest", sa.Text, sa.ForeignKey("guests.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("outcome", sa.Text),
    )
    op.create_index("daily_attempts_by_guest", "daily_attempts", ["guest"])
    op.create_index("daily_attempts_by_table", "daily_attempts", ["table_id"])
