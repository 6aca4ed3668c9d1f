"""The threads on which transactions run.

Every thread has a connection waiting for it, so neither pool can starve the other.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from parlour.kit.database.engine import LOCK_TIMEOUT_SECONDS, POSTGRESQL_BEGIN
from parlour.kit.database.sqlite import checkpoint_if_due, driver_of, files_of

Result = TypeVar("Result")

MAX_GROUP_SIZE = 64
BEGIN_TIMEOUT_SECONDS = 3


@dataclass
class Job(Generic[Result]):
    """The thread sets `committing` and then reads `abandoned`, and the caller does the reverse.

    So a caller who gives up either stops the commit or learns that it may happen.
    """

    work: Callable[[Connection], Result]
    start_by: float
    abandoned: bool = False
    committing: bool = False

    def check_start(self) -> None:
        if time.monotonic() > self.start_by:
            raise TimeoutError

    def start_commit(self) -> None:
        self.committing = True
        if self.abandoned:
            raise TimeoutError


class TransactionRunner:
    """Runs each job in a transaction of its own."""

    def __init__(self, engine: Engine, threads: int) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(threads, "database")

    def run(self, job: Job[Result]) -> Awaitable[Result]:
        return asyncio.wrap_future(self._threads.submit(self._transact, job))

    def close(self) -> None:
        self._threads.shutdown()

    def _transact(self, job: Job[Result]) -> Result:
        job.check_start()
        with self._engine.connect() as core:
            if core.dialect.name == "sqlite":
                _begin_sqlite(core, "BEGIN")
            else:
                _begin_postgresql(core)
            result = job.work(core)
            job.start_commit()
            core.commit()
            return result


class GroupCommit(TransactionRunner):
    """SQLite's one writer. Jobs that queue up during a commit share the next, and so its sync.

    Each has a savepoint, so one that fails does so alone. None is answered before the commit.
    """

    def __init__(self, engine: Engine, file: Path) -> None:
        super().__init__(engine, threads=1)
        _, self._log_file, _ = files_of(file)
        self._waiting: deque[tuple[Job[Any], asyncio.Future[Any]]] = deque()
        self._committer: asyncio.Task[None] | None = None

    def run(self, job: Job[Result]) -> Awaitable[Result]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._drain_queue())
        return future

    async def _drain_queue(self) -> None:
        while size := min(len(self._waiting), MAX_GROUP_SIZE):
            jobs, futures = zip(*(self._waiting.popleft() for _ in range(size)), strict=True)
            try:
                outcomes = await asyncio.wrap_future(self._threads.submit(self._commit_group, jobs))
            except Exception as error:
                outcomes = [error] * size
            for future, outcome in zip(futures, outcomes, strict=True):
                _resolve(future, outcome)

    def _commit_group(self, jobs: tuple[Job[Any], ...]) -> list[Any]:
        with self._engine.connect() as core:
            checkpoint_if_due(core, self._log_file)
            _begin_sqlite(core, "BEGIN IMMEDIATE")
            outcomes = _attempt_each(jobs, core)
            done = [
                job
                for job, outcome in zip(jobs, outcomes, strict=True)
                if not isinstance(outcome, Exception)
            ]
            try:
                for job in done:
                    job.start_commit()
            except TimeoutError:  # Its savepoint is gone, so the whole group is undone.
                for job in done:
                    job.committing = False
                raise
            core.commit()
            return outcomes


def _begin_sqlite(core: Connection, statement: str) -> None:
    core.begin()
    driver_of(core).execute(statement)


def _begin_postgresql(core: Connection) -> None:
    """BEGIN also tests the connection, which may have been dropped while it was idle."""
    driver: Any = core.connection.driver_connection
    timeout = driver.timeout
    statement = (
        f"{POSTGRESQL_BEGIN}; SET LOCAL lock_timeout = '{LOCK_TIMEOUT_SECONDS}s'; "
        # It frees the locks of a transaction whose worker has been cut off.
        f"SET LOCAL idle_in_transaction_session_timeout = '{timeout}s'"
    )
    driver.timeout = BEGIN_TIMEOUT_SECONDS  # A firewall drops it without a word.
    try:
        core.exec_driver_sql(statement)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
        core.rollback()
        core.exec_driver_sql(statement)
    finally:
        driver.timeout = timeout


def _attempt_each(jobs: tuple[Job[Any], ...], core: Connection) -> list[Any]:
    """Each job's result, or the exception that it raised."""
    driver = driver_of(core)
    execute = driver.execute
    outcomes = []
    for job in jobs:
        execute("SAVEPOINT job")
        try:
            job.check_start()
            result = job.work(core)
            if job.abandoned:
                raise TimeoutError
            outcomes.append(result)
        except Exception as error:
            if not driver.in_transaction:  # SQLite has undone the whole group, as on a full disk.
                raise
            execute("ROLLBACK TO job")
            outcomes.append(error)
        execute("RELEASE job")
    return outcomes


def _resolve(future: asyncio.Future[Any], outcome: Any) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
