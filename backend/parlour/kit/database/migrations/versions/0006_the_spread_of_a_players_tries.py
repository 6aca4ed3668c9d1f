"""The sums behind a player's mean tries and its standard error."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

CHARGED = "CASE WHEN status = 'won' THEN tries_used ELSE max_tries END"


def upgrade() -> None:
    for name, amount in (
        ("charged_tries", CHARGED),
        ("charged_tries_squared", f"{CHARGED} * {CHARGED}"),
    ):
        op.add_column(
            "challenge_players", sa.Column(name, sa.Integer(), nullable=False, server_default="0")
        )
        op.execute(f"""
            UPDATE challenge_players SET {name} = (
                SELECT coalesce(sum({amount}), 0) FROM game_sessions AS game
                WHERE game.challenge_id = challenge_players.challenge_id
                  AND game.user_id = challenge_players.user_id
                  AND finished_at IS NOT NULL AND NOT game.late
            ) WHERE played > 0
        """)
