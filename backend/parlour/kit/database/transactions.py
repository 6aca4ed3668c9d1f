"""Units of work. Each opens, commits and closes within one call on a database thread."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from copy import copy
from datetime import date, datetime, timedelta
from typing import Self, TypeVar, TypeVarTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, event
from sqlalchemy.exc import IntegrityError, InterfaceError, InternalError, OperationalError
from sqlalchemy.orm.exc import StaleDataError
from sqlmodel import Session, SQLModel

from parlour.errors import Refusal
from parlour.kit.clock import Clock, system_clock
from parlour.kit.database.background import Background
from parlour.kit.database.bulk import BulkQueue
from parlour.kit.database.engine import open_engine, read_url, sqlite_file
from parlour.kit.database.runners import GroupCommit, Job, TransactionRunner
from parlour.kit.database.soft_deletion import leave_out_deleted
from parlour.kit.i18n import LANGUAGE, _
from parlour.settings import Settings

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Row = TypeVar("Row", bound=SQLModel)
Arguments = TypeVarTuple("Arguments")

READERS = 4
WRITERS = 4  # on PostgreSQL
TIMEOUT_SECONDS = 10
# Or, behind a long queue, all work would start just in time to be abandoned.
START_WITHIN = 0.8  # of the timeout
RERUNS = 3
DEADLOCK = "40P01"  # PostgreSQL's code
OUTAGES = (OperationalError, InterfaceError, InternalError, sqlite3.OperationalError, TimeoutError)


class Transaction(Session):
    """A SQLModel session, with the moment, the time zone and the settings that its work goes by.

    `core` is the same transaction without the ORM, for the paths where speed was measured.
    """

    def __init__(self, core: Connection, now: datetime, zone: ZoneInfo, settings: Settings) -> None:
        # A flush that fails rolls its session back, and on SQLite others share the transaction.
        shared = core.dialect.name == "sqlite"
        super().__init__(
            core,
            join_transaction_mode="create_savepoint" if shared else "rollback_only",
            expire_on_commit=False,
        )
        self.core = core
        self.now = now
        self.zone = zone  # the caller's, or else the server's
        self.settings = settings

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def utc_offset(self) -> int:
        """In minutes."""
        return (self.now.astimezone(self.zone).utcoffset() or timedelta()) // timedelta(minutes=1)

    def insert(self, row: Row) -> Row:
        self.add(row)
        self.flush()
        return row

    def run(self, work: Callable[["Transaction"], Result]) -> Result:
        """Do the work and flush it. Whoever gave the connection commits."""
        try:
            result = work(self)
            if self.in_transaction():
                self.commit()
            return result
        except StopIteration as error:  # A future cannot carry it to the caller.
            raise RuntimeError("The work ran an iterator dry.") from error
        finally:
            if self.in_transaction():  # A move never uses the ORM, and is spared closing it.
                self.close()


event.listen(Transaction, "do_orm_execute", leave_out_deleted)

Work = Callable[[Transaction, *Arguments], Result]


def unavailable() -> Refusal:
    return Refusal("unavailable", _("The database is not answering. Try again."), retry_after=1)


def unconfirmed() -> Refusal:
    detail = _("The database stopped answering while it saved this, so it may have been saved.")
    return Refusal("unavailable", detail, retry_after=1)


def lost_a_race(error: Exception) -> bool:
    """If so, the work that is run again sees what the winner wrote."""
    code = getattr(getattr(error, "orig", None), "sqlstate", None)
    return isinstance(error, IntegrityError | StaleDataError) or code == DEADLOCK


class Database:
    def __init__(self, settings: Settings, clock: Clock = system_clock) -> None:
        url = read_url(settings.database_url)
        self.settings = settings
        self.clock = clock
        self.zone = settings.time_zone
        self.bulk = BulkQueue()
        self.background = Background()
        self._engine = open_engine(url, READERS + WRITERS, TIMEOUT_SECONDS)
        self._readers = TransactionRunner(self._engine, READERS)
        self._writers = (
            GroupCommit(self._engine, file)
            if (file := sqlite_file(url))
            else TransactionRunner(self._engine, WRITERS)
        )

    def in_zone(self, zone: ZoneInfo) -> Self:
        """The same database, for a caller whose day turns there."""
        same = copy(self)
        same.zone = zone
        return same

    async def read(self, work: Work[*Arguments, Result], *arguments: *Arguments) -> Result:
        return await self._run(self._readers, lambda tx: work(tx, *arguments))

    async def write(self, work: Work[*Arguments, Result], *arguments: *Arguments) -> Result:
        """Returns once the work is on disk. Work may be run again, so it touches only `tx`."""
        self.bulk.note_write()
        return await self._run(self._writers, lambda tx: work(tx, *arguments))

    def close(self) -> None:
        self._readers.close()
        self._writers.close()
        self._engine.dispose()

    async def _run(
        self, runner: TransactionRunner, work: Callable[[Transaction], Result]
    ) -> Result:
        language = LANGUAGE.get()

        def transact(core: Connection) -> Result:
            LANGUAGE.set(language)  # A thread has its own context, and some work writes JSON.
            return Transaction(core, self.clock(), self.zone, self.settings).run(work)

        job = Job(transact, start_by=time.monotonic() + TIMEOUT_SECONDS * START_WITHIN)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                for _rerun in range(RERUNS):
                    try:
                        return await runner.run(job)
                    except Exception as error:
                        if not lost_a_race(error):
                            raise
                        job.committing = False
                return await runner.run(job)
        except OUTAGES as error:
            job.abandoned = True
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            log.warning("The database is unavailable: %s", cause or "it took too long")
            in_doubt = job.committing and runner is self._writers
            raise (unconfirmed() if in_doubt else unavailable()) from None
