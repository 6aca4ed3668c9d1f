"""Slow work, kept off the event loop and out of transactions, and shared out among users."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from parlour.fair_queue import FairQueue, Requester, busy

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class FairExecutor:
    """Its workers are started when first needed, and again after one has died."""

    def __init__(self, factory: Callable[[int], Executor], workers: int = 1) -> None:
        self._factory = factory
        self._workers = workers
        self._executor: Executor | None = None
        self._jobs = FairQueue(workers)
        self._series = FairQueue(workers)

    async def run(
        self, requester: Requester, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        async with self._jobs.turn(requester):
            executor = self._executor = self._executor or self._factory(self._workers)
            try:
                return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)
            except BrokenExecutor:
                if self._executor is executor:
                    self._executor = None
                raise busy() from None

    async def run_each(
        self, requester: Requester, jobs: list[Callable[[], Result]]
    ) -> list[Result]:
        """A worker does one such series at a time, and single jobs fit in between its own."""
        async with self._series.turn(requester):
            return [await self.run(requester, job) for job in jobs]

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown()


def child_processes(count: int) -> Executor:
    """For work that would hold the GIL, and so slow down every other player's moves."""
    spawn = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(count, spawn, initializer=_init_child)
    if hasattr(signal, "pthread_sigmask"):
        # The first jobs start the processes. With this mask, Ctrl-C cannot catch one half loaded.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            for _ in range(count):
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
