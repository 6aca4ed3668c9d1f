"""Groups. Each roster becomes a class, with its challenge's id and its players' ids and codes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _create_tables()
    _add_link("challenges", "group_id", sa.String(), "groups", "CASCADE")
    _add_link("users", "managed_by", sa.String(), "groups", "SET NULL")
    _change_players()
    _turn_rosters_into_classes()

    op.drop_index("ix_challenge_players_code")
    for name in ("code", "start_key", "start_request"):
        op.drop_column("challenge_players", name)
    op.drop_index("ix_users_seat_of")
    with op.batch_alter_table("users") as users:
        users.drop_constraint("fk_users_seat_of", type_="foreignkey")
        users.drop_column("seat_of")


def _change_players() -> None:
    """SQLite rebuilds the table, and by itself would lose AUTOINCREMENT and an index's DESC."""
    table = "challenge_players"
    op.drop_index(f"ix_{table}_standings")
    _add_link(table, "member_id", SERIAL, "members", "CASCADE", sqlite_autoincrement=True)
    best_first: list[Any] = ["challenge_id", "listed", sa.text("points DESC"), "milliseconds", "id"]
    op.create_index(f"ix_{table}_standings", table, best_first)
    op.add_column(table, _flag("arrived", True))
    op.add_column(table, _flag("excused"))


def _flag(name: str, default: bool = False) -> sa.Column[bool]:
    value = sa.true() if default else sa.false()
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=value)


def _index_where(where: str, name: str, table: str, *columns: str, unique: bool = False) -> None:
    clause = sa.text(where)
    op.create_index(
        name, table, columns, unique=unique, sqlite_where=clause, postgresql_where=clause
    )


def _add_link(
    table: str, column: str, kind: Any, target: str, on_delete: str, **options: bool
) -> None:
    with op.batch_alter_table(table, table_kwargs=options) as batch:
        batch.add_column(sa.Column(column, kind))
        name = f"fk_{table}_{column}"
        batch.create_foreign_key(name, target, [column], ["id"], ondelete=on_delete)
    _index_where(f"{column} IS NOT NULL", f"ix_{table}_{column}", table, column)


def _create_tables() -> None:
    op.create_table(
        "groups",
        sa.Column("start_key", sa.String()),
        sa.Column("start_request", sa.String()),
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("owner_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("code", sa.String()),
        _flag("gentle"),
        _flag("one_off"),
        _flag("deleted"),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["owner_id"], ["users.id"], ondelete="CASCADE"),
    )
    op.create_index("ix_groups_owner_id", "groups", ["owner_id"])
    keys = "ix_groups_start_key_owner_id", "groups", "start_key", "owner_id"
    _index_where("start_key IS NOT NULL", *keys, unique=True)
    _index_where("code IS NOT NULL", "ix_groups_code", "groups", "code", unique=True)
    _index_where("deleted = TRUE", "ix_groups_deleted", "groups", "id")
    op.create_table(
        "members",
        sa.Column("start_key", sa.String()),
        sa.Column("start_request", sa.String()),
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("group_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String()),
        sa.Column("code", sa.String()),
        _flag("removed"),
        _flag("may_return"),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], ondelete="CASCADE"),
        sa.UniqueConstraint("user_id", "group_id"),
        sa.UniqueConstraint("group_id", "name_key"),
        sqlite_autoincrement=True,
    )
    _index_where("code IS NOT NULL", "ix_members_code", "members", "code", unique=True)
    op.create_table(
        "ended_codes",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("replaced", sa.Boolean(), nullable=False),
    )


def _turn_rosters_into_classes() -> None:
    op.execute("""
        INSERT INTO groups (id, owner_id, name, kind, gentle, one_off, deleted, created_at)
        SELECT id, author_id, COALESCE(title, 'Class list'), 'class', TRUE, TRUE, deleted,
            created_at
        FROM challenges WHERE by_roster
    """)
    on_a_roster = "challenge_id IN (SELECT id FROM groups)"
    op.execute(f"""
        INSERT INTO members
            (id, group_id, user_id, name, name_key, code, removed, start_key, start_request)
        SELECT id, challenge_id, user_id, name, name_key, code, removed, start_key, start_request
        FROM challenge_players WHERE {on_a_roster}
    """)
    op.execute(f"""
        UPDATE challenge_players SET member_id = id, name_key = NULL, arrived = (begun > 0)
        WHERE {on_a_roster}
    """)
    op.execute("UPDATE challenges SET group_id = id WHERE by_roster")
    op.execute("UPDATE users SET managed_by = seat_of WHERE seat_of IS NOT NULL")
    if op.get_bind().dialect.name == "postgresql":
        op.execute("SELECT setval('members_id_seq', (SELECT MAX(id) FROM members))")
