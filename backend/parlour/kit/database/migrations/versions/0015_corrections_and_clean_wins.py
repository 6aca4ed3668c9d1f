"""Games that stop counting, a player's own deadline, and wins with no hint and no misspelling."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column(
        "challenges", sa.Column("void_rounds", sa.JSON(), nullable=False, server_default="[]")
    )
    for table, name in (
        ("challenges", "corrections"),
        ("challenge_players", "clean"),
        ("challenge_players", "retries"),
    ):
        op.add_column(table, sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column("challenge_players", sa.Column("ends_at", sa.DateTime(timezone=True)))
    op.add_column("game_sessions", sa.Column("discounted", sa.String()))
    op.add_column("game_sessions", sa.Column("former_round", sa.Integer()))
    op.add_column(
        "game_sessions", sa.Column("clean", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    _find_clean_wins()


def _find_clean_wins() -> None:
    """Only among the games of challenges that have an author, since no others are marked."""
    marked = "challenge_id IN (SELECT id FROM challenges WHERE author_id IS NOT NULL)"
    op.execute(
        f"UPDATE game_sessions SET clean = TRUE WHERE {marked} "
        "AND status = 'won' AND hints_used = 0"
    )
    run = op.get_bind().execute
    with_misses = f"{marked} AND clean AND game = 'wheel' AND tries_used > 0"
    games = sa.text(f"SELECT id, play FROM game_sessions WHERE {with_misses}").columns(play=sa.JSON)
    if misspelt := [{"id": id} for id, play in run(games) if _has_wrong_phrase(play)]:
        run(sa.text("UPDATE game_sessions SET clean = FALSE WHERE id = :id"), misspelt)
    op.execute(f"""
        UPDATE challenge_players SET clean = (
            SELECT COUNT(*) FROM game_sessions AS game
            WHERE game.challenge_id = challenge_players.challenge_id
            AND game.user_id = challenge_players.user_id AND game.clean AND NOT game.late
        ) WHERE won > 0 AND {marked}
    """)


def _has_wrong_phrase(play: dict[str, Any]) -> bool:
    return any(len(t["guess"]) > 1 and not t["feedback"]["positions"] for t in play["turns"])
