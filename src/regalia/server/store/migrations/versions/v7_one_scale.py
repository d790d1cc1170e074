"""Ratings are on the bots' Elo scale, and go when their player does.

Each player keeps the number that they were shown, and their history. Bots' ratings are fixed, so
their rows go.
"""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

# A rating was shown as 1500 + 40 * (mu - 25), so its deviation in points was 40 * sigma.
_SIGMA = (
    "(SELECT sigma FROM ratings"
    " WHERE ratings.player = rating_history.player AND ratings.game = rating_history.game)"
)


def _certainty(sigma: str) -> str:
    return f"1 / (1600 * ({sigma}) * ({sigma}))"


def upgrade() -> None:
    op.execute("DELETE FROM ratings WHERE player NOT IN (SELECT id FROM guests)")
    op.execute(f"DELETE FROM rating_history WHERE {_SIGMA} IS NULL")
    # Annulling a game then widens the deviation by as much as the game had narrowed it.
    added = f"{_certainty(_SIGMA)} - {_certainty(f'{_SIGMA} - rating_history.sigma')}"
    op.execute(f"UPDATE rating_history SET mu = 40 * mu, sigma = {added}")
    op.execute(f"UPDATE ratings SET mu = 1500 + 40 * (mu - 25), sigma = {_certainty('sigma')}")
    op.drop_index("ratings_by_rank", "ratings")
    for table, points in (("ratings", "rating"), ("rating_history", "gain")):
        with op.batch_alter_table(table) as batch:
            batch.alter_column("mu", new_column_name=points, existing_type=sa.Float)
            batch.alter_column("sigma", new_column_name="certainty", existing_type=sa.Float)
            if table == "rating_history":
                # Only a bot could count more than one game at a table.
                batch.drop_column("games")
            batch.create_foreign_key(
                f"{table}_player_fkey", "guests", ["player"], ["id"], ondelete="CASCADE"
            )
    op.create_index("ratings_by_rank", "ratings", ["game", "is_settled", "rating"])
