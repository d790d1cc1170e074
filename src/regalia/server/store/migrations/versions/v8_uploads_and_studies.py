"""The tables are named for what they hold: `studies` becomes `uploads`, and `boards` `studies`."""

from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.drop_index("boards_by_player", "boards")
    for old, new in (("studies", "uploads"), ("boards", "studies")):
        op.rename_table(old, new)
        # PostgreSQL names a primary key for its table, and does not rename it with the table.
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"ALTER INDEX IF EXISTS {old}_pkey RENAME TO {new}_pkey")
    op.create_index("studies_by_player", "studies", ["player", "updated_at"])
