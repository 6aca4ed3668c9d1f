"""A consistent copy of a SQLite database that is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import mkstemp

from parlour.database.engine import read_url, require_existing, sqlite_file
from parlour.errors import SetupError


def back_up(database_url: str, target: Path) -> Path:
    """Returns the file that it copied."""
    source = sqlite_file(read_url(database_url))
    if source is None:
        raise SetupError("This copies SQLite databases. Back up PostgreSQL with pg_dump.")
    require_existing(database_url)
    if target.exists():
        raise SetupError(f"{target} exists already. Choose another name, or remove it first.")
    try:
        _copy(source, target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot copy {source} to {target}: {reason}") from None
    return source


def _copy(source: Path, target: Path) -> None:
    # The copy gets its name last, so that half a backup never passes for a whole one.
    handle, draft = mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)
