"""The language of a pack, a challenge and a group. A day has a daily phrase in each."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    for table in ("packs", "challenges", "groups"):
        language = sa.Column("language", sa.String(), nullable=False, server_default="en")
        op.add_column(table, language)
    with op.batch_alter_table("challenges") as challenges:
        challenges.drop_constraint("uq_challenges_day_game", type_="unique")
        challenges.create_unique_constraint(
            "uq_challenges_day_game_language", ["day", "game", "language"]
        )
