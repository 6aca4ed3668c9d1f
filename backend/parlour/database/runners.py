"""The threads on which transactions run.

Every thread has a connection waiting for it, so neither pool can starve the other.
"""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, Engine

Result = TypeVar("Result")
Job = Callable[[Connection], Result]

MAX_GROUP_SIZE = 64


class TransactionRunner:
    """Runs each job in a transaction of its own."""

    def __init__(self, engine: Engine, threads: int, sqlite_begin: str = "BEGIN") -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(threads, "database")
        self._sqlite_begin = sqlite_begin

    def run(self, job: Job[Result]) -> Awaitable[Result]:
        return asyncio.wrap_future(self._threads.submit(self._transact, job))

    def close(self) -> None:
        self._threads.shutdown()

    def _transact(self, job: Job[Result]) -> Result:
        with self._engine.begin() as core:
            if core.dialect.name == "sqlite":
                _driver(core).execute(self._sqlite_begin)
            return job(core)


class GroupCommit(TransactionRunner):
    """SQLite's one writer. Jobs that queue up during a commit share the next, and so its sync.

    Each has a savepoint, so one that fails does so alone. None is answered before the commit.
    """

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, threads=1, sqlite_begin="BEGIN IMMEDIATE")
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
                outcomes = await super().run(partial(_attempt_each, jobs))
            except Exception as error:
                outcomes = [error] * size
            for future, outcome in zip(futures, outcomes, strict=True):
                _resolve(future, outcome)


def _attempt_each(jobs: tuple[Job[Any], ...], core: Connection) -> list[Any]:
    """Each job's result, or the exception that it raised."""
    driver = _driver(core)
    execute = driver.execute
    outcomes = []
    for job in jobs:
        execute("SAVEPOINT job")
        try:
            outcomes.append(job(core))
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


def _driver(core: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, core.connection.driver_connection)
