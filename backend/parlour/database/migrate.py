"""Bringing a database up to this release's schema, or leaving it alone and saying why."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.exc import DBAPIError, OperationalError

from parlour.database.engine import POSTGRESQL_BEGIN, describe, open_engine, read_url, sqlite_file
from parlour.errors import SetupError

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = int.from_bytes(b"parlour")
TIMEOUT_SECONDS = 60
NOT_OURS = "it belongs to another program. It was left untouched."


def migrate(database_url: str) -> None:
    """Safe to call from many servers at once: one migrates while the others wait."""
    url = read_url(database_url)
    engine = open_engine(url, connections=1)
    try:
        if file := sqlite_file(url):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with engine.connect() as connection:
            (_migrate_sqlite if file else _migrate_postgresql)(connection)
    except (DBAPIError, OSError, SetupError) as error:
        reason = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise SetupError(f"Cannot use the database {describe(url)}: {reason}") from None
    finally:
        engine.dispose()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _migrate_postgresql(connection: Connection) -> None:
    run = connection.exec_driver_sql
    run(f"{POSTGRESQL_BEGIN}; SET LOCAL lock_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    encoding = run("SHOW server_encoding").scalar()
    # One that an earlier release has filled still opens.
    if encoding != "UTF8" and not inspect(connection).has_table("alembic_version"):
        raise SetupError(
            f"its encoding is {encoding}, and Parlour needs UTF8. "
            "Make one with: createdb --encoding UTF8 --template template0 NAME"
        )
    _upgrade(connection)
    connection.commit()


def _migrate_sqlite(connection: Connection) -> None:
    run = connection.exec_driver_sql
    run(f"PRAGMA busy_timeout = {TIMEOUT_SECONDS * 1000}")
    # SQLite alters a table by rebuilding it, and dropping the old one would cascade.
    run("PRAGMA foreign_keys = OFF")
    run("BEGIN IMMEDIATE")
    tables = inspect(connection).get_table_names()
    if tables and "alembic_version" not in tables:
        raise SetupError(NOT_OURS)
    if _upgrade(connection) and run("PRAGMA foreign_key_check").first():
        raise SetupError("the upgrade would break links between its rows. It was left untouched.")
    connection.commit()
    _switch_to_wal(connection)


def _switch_to_wal(connection: Connection) -> None:
    # This one statement does not wait for a lock that another starting server holds.
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _upgrade(connection: Connection) -> bool:
    """Whether there was anything to do."""
    has_table = inspect(connection).has_table
    # Many programs use Alembic, and some number their versions as Parlour does.
    if has_table("alembic_version") and not has_table("game_sessions"):
        raise SetupError(NOT_OURS)
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    version = MigrationContext.configure(connection).get_current_revision()
    if version == scripts.get_current_head():
        return False
    if version and version not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError("a newer Parlour made it. Upgrade Parlour. It was left untouched.")
    command.upgrade(config, "head")
    return True
