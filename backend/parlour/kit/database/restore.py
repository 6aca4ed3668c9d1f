"""Putting a copy in the place of a SQLite database."""

import os
import sqlite3
import time
from pathlib import Path

from parlour.errors import SetupError
from parlour.kit.database import sqlite
from parlour.kit.database.backup import dated_name, draft_of
from parlour.kit.database.engine import read_url, sqlite_file


def restore(database_url: str, backup: Path) -> tuple[Path, Path | None]:
    """Returns the database's file, and where the one that was there has been kept."""
    file = sqlite_file(read_url(database_url))
    if file is None:
        raise SetupError("This restores SQLite databases. Load a dump of PostgreSQL with psql.")
    if not backup.is_file():
        raise SetupError(f"There is no backup at {backup}.")
    if file.exists() and file.samefile(backup):
        raise SetupError(f"{backup} is the database itself. Name a copy of it.")
    _require_whole(backup)
    with draft_of(backup, file) as draft:
        kept = None
        if file.exists():
            if sqlite.is_in_use(file):
                raise SetupError(f"A server or another program has {file} open. Stop it first.")
            if hasattr(os, "chown") and os.geteuid() == 0:  # Or the server could not open it.
                os.chown(draft, file.stat().st_uid, file.stat().st_gid)
        if any(each.exists() for each in sqlite.files_of(file)):
            kept = _move_aside(file)
        draft.replace(file)
    return file, kept


def _require_whole(backup: Path) -> None:
    try:
        with sqlite.connect(backup) as copy:
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        reason = verdict.splitlines()[-1]
        raise SetupError(f"{backup} is damaged or unreadable ({reason}). Nothing was changed.")
    if not {"alembic_version", "game_sessions"} <= tables:
        raise SetupError(f"{backup} is not a copy of a Parlour. Nothing was changed.")


def _move_aside(file: Path) -> Path:
    """As files, since it may be too damaged to read. A log left behind would spoil the copy."""
    while (kept := file.with_name(dated_name(file, "replaced"))).exists():
        time.sleep(0.2)  # The name has the second in it.
    sqlite.make_private(file)
    for old, new in zip(sqlite.files_of(file), sqlite.files_of(kept), strict=True):
        if old.exists():
            old.rename(new)
    return kept
