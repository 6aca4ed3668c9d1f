"""Slow work, kept off the event loop and out of transactions, a bounded amount at a time."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from parlour.errors import Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


def busy() -> Refusal:
    return Refusal("unavailable", "The house has its hands full. Try again shortly.", retry_after=2)


class BoundedExecutor:
    """An executor, started when first needed, with a queue that turns callers away when full."""

    def __init__(self, factory: Callable[[], Executor], max_jobs: int) -> None:
        self._factory = factory
        self._executor: Executor | None = None
        self._free_slots = max_jobs

    @contextmanager
    def _slot(self) -> Iterator[Executor]:
        if not self._free_slots:
            raise busy()
        executor = self._executor = self._executor or self._factory()
        self._free_slots -= 1
        try:
            yield executor
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise busy() from None
        finally:
            self._free_slots += 1

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with self._slot() as executor:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)

    async def run_each(self, jobs: list[Callable[[], Result]]) -> list[Result]:
        """One job after another, in one slot, so that other callers' jobs fit in between."""
        loop = asyncio.get_running_loop()
        with self._slot() as executor:
            return [await loop.run_in_executor(executor, job) for job in jobs]

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown()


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
