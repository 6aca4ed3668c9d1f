"""Users and challenges can be marked as deleted, and a pack takes its recent draws with it."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    where = sa.text("deleted = TRUE")
    for table in ("users", "challenges"):
        op.add_column(
            table, sa.Column("deleted", sa.Boolean(), nullable=False, server_default=sa.false())
        )
        op.create_index(
            f"ix_{table}_deleted", table, ["id"], sqlite_where=where, postgresql_where=where
        )
    # An uploaded pack's id has 16 characters. The other rows are of the house's phrases.
    op.execute("""
        DELETE FROM recent_draws
        WHERE length(pack_id) = 16 AND substr(pack_id, 1, 6) != 'house-'
          AND NOT EXISTS (SELECT 1 FROM packs WHERE packs.id = recent_draws.pack_id)
    """)
    op.create_index("ix_recent_draws_pack_id", "recent_draws", ["pack_id"])
