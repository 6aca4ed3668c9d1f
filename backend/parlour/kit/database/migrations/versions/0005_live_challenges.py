"""Live challenges, and the challenge that follows one."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    with op.batch_alter_table("challenges") as challenges:
        challenges.add_column(sa.Column("live_round", sa.Integer()))
        challenges.add_column(sa.Column("seconds", sa.Integer()))
        challenges.add_column(sa.Column("round_opened_at", sa.DateTime(timezone=True)))
        challenges.add_column(sa.Column("round_ends_at", sa.DateTime(timezone=True)))
        challenges.add_column(sa.Column("next_id", sa.String()))
        challenges.create_foreign_key(
            "fk_challenges_next_id", "challenges", ["next_id"], ["id"], ondelete="SET NULL"
        )
    is_set = sa.text("next_id IS NOT NULL")
    op.create_index(
        "ix_challenges_next_id",
        "challenges",
        ["next_id"],
        unique=True,
        sqlite_where=is_set,
        postgresql_where=is_set,
    )
