"""Bringing a database up to this release's schema, or leaving it alone and saying why."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlmodel import select

from parlour.errors import SetupError
from parlour.kit.database import sqlite
from parlour.kit.database.backup import backup_folder, dated_name, draft_of
from parlour.kit.database.engine import (
    POSTGRESQL_BEGIN,
    describe,
    open_engine,
    read_url,
    sqlite_file,
)
from parlour.kit.database.tables import InstallationRow

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = int.from_bytes(b"parlour")
TIMEOUT_SECONDS = 60
NOT_OURS = "it belongs to another program. It was left untouched."
BROKEN_LINKS = "the upgrade would break links between its rows. It was left untouched."
ONLY_SERVE_UPGRADES = (
    "an older Parlour made it, and it was left untouched. To upgrade it, stop any server that "
    "uses it, and start this release's `parlour serve` on the same database."
)


def migrate(database_url: str, backups: bool | Path = True, may_upgrade: bool = True) -> str:
    """Returns the installation's id. Many servers may call it at once: one migrates, and all wait.

    Without `may_upgrade` it still makes a new database, which no older server can be using.
    """
    with connect(database_url) as connection:
        if file := sqlite_file(connection.engine.url):
            _migrate_sqlite(connection, file, backup_folder(file, backups), may_upgrade)
        else:
            _migrate_postgresql(connection, may_upgrade)
        return connection.scalars(select(InstallationRow.id)).one()


@contextmanager
def connect(database_url: str) -> Iterator[Connection]:
    """One connection with no time limit, whose faults name the database."""
    url = read_url(database_url)
    engine = open_engine(url, connections=1)
    try:
        if file := sqlite_file(url):
            sqlite.create_private(file)
        with engine.connect() as connection:
            yield connection
    except (DBAPIError, OSError, SetupError, sqlite3.Error) as error:
        reason = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise SetupError(f"Cannot use the database {describe(url)}: {reason}") from None
    finally:
        engine.dispose()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


@cache
def known_versions() -> list[str]:
    """This release's comes first."""
    return [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]


def is_current(connection: Connection) -> bool:
    stored = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return stored == known_versions()[0]


def _migrate_postgresql(connection: Connection, may_upgrade: bool) -> None:
    run = connection.exec_driver_sql
    run(f"{POSTGRESQL_BEGIN}; SET LOCAL lock_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    encoding = run("SHOW server_encoding").scalar()
    version = _usable_version(connection, may_upgrade)
    # One that an earlier release has filled still opens.
    if encoding != "UTF8" and version is None:
        raise SetupError(
            f"its encoding is {encoding}, and Parlour needs UTF8. "
            "Make one with: createdb --encoding UTF8 --template template0 NAME"
        )
    if version != known_versions()[0]:
        command.upgrade(alembic_config(connection), "head")
    connection.commit()


def _migrate_sqlite(connection: Connection, file: Path, backups: Path, may_upgrade: bool) -> None:
    run = connection.exec_driver_sql
    run(f"PRAGMA busy_timeout = {TIMEOUT_SECONDS * 1000}")
    # SQLite alters a table by rebuilding it, and dropping the old one would cascade.
    run("PRAGMA foreign_keys = OFF")
    run("BEGIN IMMEDIATE")
    tables = inspect(connection).get_table_names()
    if tables and "alembic_version" not in tables:
        raise SetupError(NOT_OURS)
    version = _usable_version(connection, may_upgrade)
    sqlite.make_private(file)
    if version != known_versions()[0]:
        with _copy_kept(file, backups) if version else nullcontext():
            command.upgrade(alembic_config(connection), "head")
            if run("PRAGMA foreign_key_check").first():
                raise SetupError(BROKEN_LINKS)
    connection.commit()
    _switch_to_wal(connection)


@contextmanager
def _copy_kept(file: Path, folder: Path) -> Iterator[None]:
    """An upgrade that fails changes nothing, so it keeps no copy, however often it is tried."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy = folder / dated_name(file, "before-upgrade")
    with draft_of(file, copy) as draft:
        yield
        draft.replace(copy)
    log.warning("Upgrading the database %s. A copy from before is at %s", file, copy)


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


def _usable_version(connection: Connection, may_upgrade: bool) -> str | None:
    """None for an empty database."""
    has_table = inspect(connection).has_table
    # Many programs use Alembic, and some number their versions as Parlour does.
    if has_table("alembic_version") and not has_table("game_sessions"):
        raise SetupError(NOT_OURS)
    version = MigrationContext.configure(connection).get_current_revision()
    if version and version not in known_versions():
        raise SetupError("a newer Parlour made it. Upgrade Parlour. It was left untouched.")
    if version and version != known_versions()[0] and not may_upgrade:
        raise SetupError(ONLY_SERVE_UPGRADES)
    return version
