"""Slow work, kept off the event loop and out of transactions, a bounded amount at a time."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from parlour.errors import Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MAX_JOBS_A_USER = 50


def busy() -> Refusal:
    return Refusal("unavailable", "The house has its hands full. Try again shortly.", retry_after=2)


class LazyExecutor:
    """An executor that is started when first needed, and again after its process has died."""

    def __init__(self, factory: Callable[[], Executor]) -> None:
        self._factory = factory
        self._executor: Executor | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        executor = self._executor = self._executor or self._factory()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise busy() from None

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown()


class BoundedExecutor(LazyExecutor):
    """One queue for everybody, which turns callers away when full."""

    def __init__(self, factory: Callable[[], Executor], max_jobs: int) -> None:
        super().__init__(factory)
        self._free_slots = max_jobs

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if not self._free_slots:
            raise busy()
        self._free_slots -= 1
        try:
            return await super().run(job, *arguments)
        finally:
            self._free_slots += 1


class FairExecutor:
    """One worker, shared out by user: each has one request in the queue, however many they send."""

    def __init__(self, factory: Callable[[], Executor], max_jobs: int) -> None:
        self._executor = LazyExecutor(factory)
        self._max_jobs = max_jobs
        self._requests: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._series = asyncio.Lock()

    async def run(
        self, user_id: str, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        async with self._turn_of(user_id):
            return await self._executor.run(job, *arguments)

    async def run_each(self, user_id: str, jobs: list[Callable[[], Result]]) -> list[Result]:
        """One such series runs at a time, and single jobs fit in between its own."""
        async with self._turn_of(user_id), self._series:
            return [await self._executor.run(job) for job in jobs]

    def close(self) -> None:
        self._executor.close()

    @asynccontextmanager
    async def _turn_of(self, user_id: str) -> AsyncIterator[None]:
        own = self._requests[user_id]
        # A user's first request counts only others' first, so that their many cannot shut it out.
        waiting = self._requests.total() if own else len(self._requests)
        if own >= MAX_JOBS_A_USER or waiting >= self._max_jobs:
            raise busy()
        self._requests[user_id] += 1
        try:
            async with self._turns.setdefault(user_id, asyncio.Lock()):
                yield
        finally:
            self._requests -= Counter([user_id])  # This drops a count of zero.


def child_process() -> Executor:
    """For work that would hold the GIL, and so slow down every other player's moves."""
    spawn = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(1, spawn, initializer=_init_child)
    if hasattr(signal, "pthread_sigmask"):
        # The first job starts the process. With this mask, Ctrl-C cannot catch it half loaded.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            executor.submit(int)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return executor


def _init_child() -> None:
    # Signals to the whole process group are for the server, which finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
