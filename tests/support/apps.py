"""A server in the test's own process, for tests that set its clock or look in its database."""

from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import NullPool, create_engine, inspect, text

from parlour.app import create_app
from parlour.kit.database.engine import read_url
from parlour.server import serving_in_thread
from parlour.settings import Settings
from support.api import ApiUser


class Clock:
    """It runs on from wherever it is set."""

    def __init__(self):
        self._offset = timedelta()

    def __call__(self):
        return datetime.now(UTC) + self._offset

    def set(self, moment):
        self._offset = datetime.fromisoformat(moment) - datetime.now(UTC)

    def advance(self, **span):
        self._offset += timedelta(**span)


@contextmanager
def connected(database_url):
    with create_engine(read_url(database_url), poolclass=NullPool).begin() as connection:
        yield connection


def rows_by_table(database_url):
    with connected(database_url) as connection:
        names = set(inspect(connection).get_table_names()) - {"alembic_version", "installation"}
        return {name: connection.execute(text(f"SELECT * FROM {name}")).all() for name in names}


@dataclass
class RunningApp:
    url: str
    database_url: str
    clock: Clock

    def anonymous(self, **options):
        return ApiUser(self.url, **options)

    def guest(self):
        return self.anonymous().as_guest()

    def member(self, username=None, **more):
        return self.anonymous().sign_up(username, **more)


@contextmanager
def running_app(database_url, processes=False, **settings):
    """Solvers and the list reader run in threads, which start sooner, unless `processes`."""
    clock = Clock()
    app = create_app(Settings(database_url=database_url, **settings), clock, processes=processes)
    with serving_in_thread(app) as url:
        yield RunningApp(url, database_url, clock)
