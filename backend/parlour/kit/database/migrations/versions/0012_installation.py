"""The installation's id and last backup, and the browsers in which an account has logged in."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    installation = op.create_table(
        "installation",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("last_backup", sa.String()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.bulk_insert(installation, [{"id": secrets.token_hex(4)}])
    op.create_table(
        "known_devices",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("device", sa.String(), nullable=False),
        sa.Column("logged_in_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("user_id", "device"),
    )
