"""A SQLite database as files: who may read them, who has them open, and emptying the log."""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import Connection

log = logging.getLogger(__name__)

MAX_LOG_BYTES = 4 * 1024 * 1024


def set_up(connection: sqlite3.Connection, _: object = None) -> None:
    connection.execute("PRAGMA wal_autocheckpoint = 0")  # See `checkpoint_if_due`.
    connection.execute(f"PRAGMA journal_size_limit = {MAX_LOG_BYTES}")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def connect(file: Path) -> closing[sqlite3.Connection]:
    """For work that goes round SQLAlchemy. Its user sends BEGIN."""
    connection = sqlite3.connect(file, isolation_level=None)
    try:
        set_up(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return closing(connection)


def driver_of(core: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, core.connection.driver_connection)


def files_of(file: Path) -> tuple[Path, Path, Path]:
    """The database, its write-ahead log and the log's index."""
    return file, Path(f"{file}-wal"), Path(f"{file}-shm")


def size_of(file: Path) -> int:
    return sum(each.stat().st_size for each in files_of(file) if each.exists())


def create_private(file: Path) -> None:
    """SQLite gives the other two files the mode of this one."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)


def make_private(file: Path) -> None:
    for each in files_of(file):
        try:
            if each.stat().st_mode & 0o077:
                each.chmod(0o600)
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("Others can read %s, and it cannot be changed: %s", each, error.strerror)


def is_in_use(file: Path) -> bool:
    """A connection in WAL mode holds a shared lock while it is open, also that of any release."""
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def checkpoint_if_due(writer: Connection, log_file: Path) -> None:
    """Copy a long log into the database, while holding the write lock of every process.

    Up to 3.51.2, SQLite can lose a commit that comes as another connection begins a checkpoint.
    Its own checkpoints do not keep writers out, and even a FULL one goes ahead without the lock
    when it has waited too long. So they are off, and one connection locks while another copies.
    """
    try:
        if log_file.stat().st_size <= MAX_LOG_BYTES:  # The write after a checkpoint cuts it back.
            return
    except FileNotFoundError:
        return
    lock = driver_of(writer)
    lock.execute("BEGIN IMMEDIATE")
    try:
        # If the disk is full, the log still holds everything.
        with writer.engine.connect() as other, suppress(sqlite3.OperationalError):
            driver_of(other).execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    finally:
        lock.rollback()
