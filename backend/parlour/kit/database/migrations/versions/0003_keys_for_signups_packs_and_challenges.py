"""Idempotency keys for signups, packs and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("users", sa.Column("signup_key", sa.String()))
    _index_where_set("users", "signup_key")
    for table, owner in (("packs", "owner_id"), ("challenges", "author_id")):
        op.add_column(table, sa.Column("start_key", sa.String()))
        op.add_column(table, sa.Column("start_request", sa.String()))
        _index_where_set(table, "start_key", owner)


def _index_where_set(table: str, *columns: str) -> None:
    is_set = sa.text(f"{columns[0]} IS NOT NULL")
    name = "_".join(["ix", table, *columns])
    op.create_index(name, table, columns, unique=True, sqlite_where=is_set, postgresql_where=is_set)
