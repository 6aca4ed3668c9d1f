"""A game of a daily puzzle carries its day, so that a player's dailies are one run of an index."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("game_sessions", sa.Column("day", sa.Date()))
    op.execute("""
        UPDATE game_sessions SET day = (SELECT day FROM challenges WHERE id = challenge_id)
        WHERE challenge_id IN (SELECT id FROM challenges WHERE day IS NOT NULL)
    """)
    where = sa.text("day IS NOT NULL")
    op.create_index(
        "ix_game_sessions_user_id_day",
        "game_sessions",
        ["user_id", "day"],
        sqlite_where=where,
        postgresql_where=where,
    )
