"""Store a level's tries, hints and stake with each game and challenge."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

COLUMNS = ("max_tries", "max_hints", "stake")
# As release 1.0.0 had them.
LEVELS = {
    "number normal": (5, 2, 100),
    "number hard": (5, 0, 150),
    "wheel normal": (6, 2, 100),
    "wheel hard": (6, 0, 150),
    "mastermind beginner": (12, 1, 100),
    "mastermind intermediate": (12, 3, 200),
    "mastermind advanced": (12, 5, 400),
}


def upgrade() -> None:
    level = sa.column("game", sa.String) + " " + sa.column("level", sa.String)
    values = {
        name: sa.case({key: terms[index] for key, terms in LEVELS.items()}, value=level)
        for index, name in enumerate(COLUMNS)
    }
    for table in ("game_sessions", "challenges"):
        for name in COLUMNS:
            op.add_column(table, sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
        op.execute(sa.table(table, *map(sa.column, COLUMNS)).update().values(values))
