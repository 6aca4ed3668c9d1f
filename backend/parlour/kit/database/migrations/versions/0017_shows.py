"""Shows, the phrases that a host or a group has met, and how much a game has uncovered."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("game_sessions", sa.Column("uncovered", sa.Float()))
    op.create_table(
        "phrases_met",
        sa.Column("id", sa.String(), primary_key=True),
        _link("user_id", "users", index=True),
        _link("group_id", "groups", index=True),
        sa.Column("checksums", sa.LargeBinary(), nullable=False),
    )
    _create_shows()
    op.create_table(
        "show_players",
        _link("show_id", "shows", primary_key=True),
        _link("user_id", "users", primary_key=True, index=True),
        sa.Column("seat_id", sa.String(), nullable=False),
        sa.Column("name", sa.String()),
        sa.Column("bank", sa.Integer()),
        sa.Column("won", sa.Boolean(), nullable=False),
    )


def _link(name: str, table: str, ondelete: str = "CASCADE", **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(), sa.ForeignKey(f"{table}.id", ondelete=ondelete), **options)


def _create_shows() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "shows",
        sa.Column("id", sa.String(), primary_key=True),
        _link("host_id", "users", nullable=False),
        _link("group_id", "groups"),
        _link("next_id", "shows", "SET NULL", index=True),
        *(sa.Column(n, sa.String()) for n in ("start_key", "start_request", "code", "pack_id")),
        sa.Column("seconds", sa.Integer()),
        sa.Column("version", sa.Integer(), nullable=False),
        *(sa.Column(n, sa.Boolean(), nullable=False) for n in ("hurry", "deleted", "is_over")),
        *(sa.Column(n, sa.JSON(), nullable=False) for n in ("state", "move_keys")),
        *(sa.Column(n, moment, nullable=False) for n in ("created_at", "moved_at", "settles_at")),
        sa.Column("due_at", moment),
    )
    for owner in ("host_id", "group_id"):
        op.create_index(f"ix_shows_{owner}_created_at_id", "shows", [owner, "created_at", "id"])
    for columns in (["start_key", "host_id"], ["code"]):
        is_set, name = sa.text(f"{columns[0]} IS NOT NULL"), "_".join(["ix_shows", *columns])
        op.create_index(
            name, "shows", columns, unique=True, sqlite_where=is_set, postgresql_where=is_set
        )
