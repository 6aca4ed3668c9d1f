"""The zone in which a daily was begun, each player's skill, and codes for a second device."""

from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("game_sessions", sa.Column("utc_offset", sa.Integer()))
    op.add_column("game_sessions", _flag("outside_skill"))
    op.create_table(
        "device_codes",
        sa.Column("user_id", sa.String(), primary_key=True),
        sa.Column("digest", sa.String(), nullable=False, unique=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("used_by", sa.String()),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], ondelete="CASCADE"),
    )
    _change_tallies()
    _work_out_skill()


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _change_tallies() -> None:
    op.add_column("tallies", sa.Column("kind", sa.String()))
    op.add_column("tallies", sa.Column("recent", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("tallies", sa.Column("skill", sa.Double()))
    op.add_column("tallies", _flag("from_guest"))
    op.execute("UPDATE tallies SET kind = (SELECT kind FROM users WHERE id = tallies.user_id)")
    with op.batch_alter_table("tallies") as tallies:
        tallies.alter_column("kind", nullable=False)
        tallies.drop_constraint("fk_tallies_user_id", type_="foreignkey")
        link = "fk_tallies_user_id_kind", "users", ["user_id", "kind"], ["id", "kind"]
        tallies.create_foreign_key(*link, ondelete="CASCADE", onupdate="CASCADE")
    has_skill, ladder = sa.text("skill IS NOT NULL"), ["game", "level", "kind", "skill", "user_id"]
    op.create_index(
        "ix_tallies_ladder", "tallies", ladder, sqlite_where=has_skill, postgresql_where=has_skill
    )


def _work_out_skill() -> None:
    latest = sa.text("""
        SELECT user_id, game, level, id, score FROM (
            SELECT user_id, game, level, id, score, ROW_NUMBER() OVER (
                PARTITION BY user_id, game, level ORDER BY created_at DESC, id DESC
            ) AS age FROM game_sessions WHERE ranked
        ) AS games WHERE age <= 51 ORDER BY user_id, game, level, age DESC
    """)
    store = sa.text("""
        UPDATE tallies SET recent = :recent, skill = :skill
        WHERE user_id = :user AND game = :game AND level = :level AND ranked
    """).bindparams(sa.bindparam("recent", type_=sa.JSON))
    run, tallies = op.get_bind().execute, []
    for (user, game, level), games in groupby(run(latest), key=lambda row: tuple(row[:3])):
        recent: list[Any] = [row.id if row.score is None else row.score for row in games]
        counted = (recent[:-1] if isinstance(recent[-1], str) else recent)[-50:]
        total = sum(each for each in counted if isinstance(each, int))
        skill = total / len(counted) if len(counted) >= 10 else None
        tallies.append(
            {"user": user, "game": game, "level": level, "recent": recent, "skill": skill}
        )
    if tallies:
        run(store, tallies)
