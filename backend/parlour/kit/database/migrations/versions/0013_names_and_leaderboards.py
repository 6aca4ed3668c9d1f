"""A nickname is its player's alone, names share one key, and leaderboards get their own name."""

import sqlalchemy as sa
from alembic import op

from parlour.kit.text import name_key

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.execute("ALTER TABLE game_sessions DROP COLUMN nickname")
    op.add_column(
        "packs", sa.Column("deleted", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute(
        "UPDATE packs SET deleted = TRUE WHERE owner_id IN (SELECT id FROM users WHERE deleted)"
    )
    op.drop_index("ix_standings_board")
    op.rename_table("standings", "leaderboards")
    board = ["game", "level", "period", "since", "kind", "points", "user_id"]
    op.create_index("ix_leaderboards_board", "leaderboards", board)
    _rekey_usernames()


def _rekey_usernames() -> None:
    """A name that now looks like another account's gets its exact spelling as its key."""
    run = op.get_bind().execute
    users = run(sa.text("SELECT username, username_key FROM users WHERE kind != 'guest'")).all()
    taken = {key for _, key in users}
    update = sa.text("UPDATE users SET username_key = :new WHERE username_key = :old")
    for username, old in users:
        if (new := name_key(username)) != old:
            new = username if new in taken else new
            taken.add(new)
            run(update, {"new": new, "old": old})
