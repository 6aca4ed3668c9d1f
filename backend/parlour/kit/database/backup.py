"""Copies of a SQLite database: on request, before an upgrade, and each day."""

import logging
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from glob import escape
from pathlib import Path
from tempfile import mkstemp
from threading import Thread

from parlour.errors import SetupError
from parlour.kit.database import sqlite
from parlour.kit.database.engine import read_url, require_existing, sqlite_file
from parlour.settings import Settings

log = logging.getLogger(__name__)

DAILY_COPIES = 7
CHECK_SECONDS = 600
SPARE_BYTES = 200 * 10**6  # what a daily copy must leave free, for the database to grow into
PAGES_A_STEP = 256
DATE = "????-??-??"
DRAFT = ".parlour-draft"
ABANDONED_AFTER_SECONDS = 300


def back_up(database_url: str, target: Path) -> Path:
    """Returns the file that it copied."""
    source = sqlite_file(read_url(database_url))
    if source is None:
        raise SetupError("This copies SQLite databases. Back up PostgreSQL with pg_dump.")
    require_existing(database_url)
    if target.exists():
        raise SetupError(f"{target} exists already. Choose another name, or remove it first.")
    _keep(source, target)
    return source


def _keep(source: Path, target: Path) -> None:
    with draft_of(source, target) as draft:
        draft.replace(target)
    # An older release's database has no such table, and the copy is good without the note.
    with suppress(sqlite3.OperationalError), sqlite.connect(source) as live:
        live.execute("UPDATE installation SET last_backup = ?", [str(target.resolve())])


@contextmanager
def draft_of(source: Path, target: Path) -> Iterator[Path]:
    """A private copy beside `target`. It is named last, so that half never passes for a whole."""
    try:
        handle, name = mkstemp(dir=target.parent, prefix=".", suffix=DRAFT)
        try:
            with os.fdopen(handle):
                _copy(source, name, handle)
            yield Path(name)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot copy {source} to {target}: {reason}") from None


def _copy(source: Path, draft: str, handle: int) -> None:
    with sqlite.connect(source) as live, closing(sqlite3.connect(draft)) as copy:
        # One read spans all the steps, or each commit would make the copy begin again.
        live.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        copy.execute("PRAGMA journal_mode = OFF")
        # One sync of it all would hold up the sync of a player's move.
        live.backup(copy, pages=PAGES_A_STEP, progress=lambda *_: os.fsync(handle))
        copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file


def dated_name(file: Path, what: str) -> str:
    return f"{file.stem}-{what}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.db"


def backup_folder(file: Path, setting: bool | Path) -> Path:
    return setting.expanduser() if isinstance(setting, Path) else file.parent / "backups"


def copy_of_missing(settings: Settings) -> Path | None:
    """The latest daily copy of a database that is not there."""
    file = sqlite_file(read_url(settings.database_url))
    if file is None or file.exists():
        return None
    copies = backup_folder(file, settings.backups).glob(f"{escape(file.stem)}-????????-{DATE}.db")
    return max(copies, key=lambda copy: copy.stat().st_mtime, default=None)


def start_daily_copies(settings: Settings, installation: str) -> None:
    """The first is made at once, since a family's server may run for one evening a week."""
    file = sqlite_file(read_url(settings.database_url))
    if not (file and settings.backups):
        return
    folder = backup_folder(file, settings.backups)

    def keep_copying() -> None:
        while True:
            try:
                copy_for_day(file, folder, installation, datetime.now(settings.time_zone).date())
            except (OSError, SetupError) as error:
                log.warning("Today's backup has not been made. %s", error)
            time.sleep(CHECK_SECONDS)

    Thread(target=keep_copying, name="backups", daemon=True).start()


def copy_for_day(file: Path, folder: Path, installation: str, day: date) -> None:
    # With the id in the name, a new and empty database cannot push out a lost one's copies.
    prefix = f"{file.stem}-{installation}-"
    target = folder / f"{prefix}{day}.db"
    if target.exists():
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for draft in folder.glob(f".*{DRAFT}"):  # A server that is stopped mid-copy leaves one.
        if draft.stat().st_mtime < time.time() - ABANDONED_AFTER_SECONDS:
            draft.unlink()
    earlier = sorted(folder.glob(f"{escape(prefix)}{DATE}.db"))
    lacking = sqlite.size_of(file) + SPARE_BYTES - shutil.disk_usage(folder).free
    if lacking > sum(each.stat().st_size for each in earlier[:-1]):
        raise SetupError(f"The disk of {folder} is nearly full. Free it, or set PARLOUR_BACKUPS.")
    while lacking > 0:
        lacking -= earlier[0].stat().st_size
        earlier.pop(0).unlink()
    _keep(file, target)
    for oldest in earlier[: 1 - DAILY_COPIES]:
        oldest.unlink()
