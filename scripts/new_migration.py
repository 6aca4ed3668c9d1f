"""Draft a migration from what the tables have that the migrations lack. Read it before you commit.

python scripts/new_migration.py 0002 "Add a column for ..."
"""

import sys

from alembic import command
from sqlalchemy import create_engine

import parlour.app  # noqa: F401 (importing it defines every table)
from parlour.kit.database.migrate import alembic_config

if __name__ == "__main__":
    revision, message = sys.argv[1:]
    with create_engine("sqlite://").begin() as connection:
        config = alembic_config(connection)
        command.upgrade(config, "head")
        command.revision(config, message, autogenerate=True, rev_id=revision)
