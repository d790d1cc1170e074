"""Codes and passkeys note the device that made them. For those that exist, it is unknown."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    for table in ("codes", "passkeys"):
        op.add_column(table, sa.Column("device", sa.Text))
