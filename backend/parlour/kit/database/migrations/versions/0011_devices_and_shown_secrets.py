"""A browser's guests, who has been shown a secret, and live rounds that close by themselves."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("device", sa.String()))
    where = sa.text("device IS NOT NULL")
    op.create_index(
        "ix_tokens_device", "tokens", ["device"], sqlite_where=where, postgresql_where=where
    )
    for table, name in (
        ("challenges", "author_saw"),
        ("challenges", "auto_close"),
        ("game_sessions", "seen_before"),
    ):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("challenges", sa.Column("close_due_at", sa.DateTime(timezone=True)))
    op.add_column("challenge_players", sa.Column("barred_key", sa.String()))
    op.add_column(
        "challenge_players",
        sa.Column("seen_before", sa.Integer(), nullable=False, server_default="0"),
    )
    op.create_table(
        "shown_secrets",
        sa.Column("challenge_id", sa.String(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("device", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["challenge_id"], ["challenges.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("challenge_id", "round", "device"),
    )
    _count_games_under_way()


def _count_games_under_way() -> None:
    """Standings read a game's tries and hints from its columns, also before its end."""
    games = sa.text("""
        SELECT id, game, play FROM game_sessions
        WHERE challenge_id IS NOT NULL AND finished_at IS NULL AND version > 0
    """).columns(play=sa.JSON)
    counts = [
        {"id": id, "tries": _tries(game, play), "hints": len(play.get("hints", ()))}
        for id, game, play in op.get_bind().execute(games)
    ]
    if counts:
        update = "UPDATE game_sessions SET tries_used = :tries, hints_used = :hints WHERE id = :id"
        op.get_bind().execute(sa.text(update), counts)


def _tries(game: str, play: dict[str, Any]) -> int:
    return sum(
        game != "wheel" or not turn["feedback"]["positions"] for turn in play.get("turns", ())
    )
