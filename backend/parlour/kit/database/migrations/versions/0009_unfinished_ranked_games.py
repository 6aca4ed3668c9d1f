"""A scoreboard counts the ranked games that were begun and not finished."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column(
        "tallies", sa.Column("unfinished", sa.Integer(), nullable=False, server_default="0")
    )
    op.execute("""
        INSERT INTO tallies (user_id, game, level, ranked, unfinished,
            played, won, points, current_streak, best_streak, wins_by_tries)
        SELECT user_id, game, level, ranked, count(*), 0, 0, 0, 0, 0, '{}'
        FROM game_sessions WHERE ranked AND status = 'playing'
        GROUP BY user_id, game, level, ranked
        ON CONFLICT (user_id, game, level, ranked) DO UPDATE SET unfinished = excluded.unfinished
    """)
