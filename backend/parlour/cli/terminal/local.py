"""Play with no server: the same app, in this process. Only this module imports the server."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.app import create_app
from parlour.kit.database import sqlite
from parlour.kit.database.engine import describe, read_url, sqlite_file
from parlour.kit.database.migrate import migrate
from parlour.server import serving_in_thread
from parlour.settings import load_settings


@contextmanager
def serving_locally() -> Iterator[tuple[str, str]]:
    """Yields the app's address, which is new each time, and its database's name, which is not."""
    settings = load_settings()
    database = read_url(settings.database_url)
    file = sqlite_file(database)
    # Somebody who only ever plays here has no server to upgrade their file.
    is_ours_alone = file is not None and not (file.exists() and sqlite.is_in_use(file))
    migrate(settings.database_url, settings.backups, may_upgrade=is_ours_alone)
    with serving_in_thread(create_app(settings, processes=False)) as address:
        yield address, describe(database)
