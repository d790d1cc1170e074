"""Codes and passkeys note the device that made them, and players have a form of address.

For the codes and passkeys that exist, the device is unknown.
"""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    for table in ("codes", "passkeys"):
        op.add_column(table, sa.Column("device", sa.Text))
    op.add_column("guests", sa.Column("form", sa.Text))
