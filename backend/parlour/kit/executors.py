"""Slow work, kept off the event loop and out of transactions, and shared out among users."""

import os
import signal
from collections.abc import Callable
from functools import cache
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process, to_thread

from parlour.kit.fair_queue import FairQueue, Requester, busy

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Job = Callable[[*Arguments], Result]


class Executor:
    """anyio starts and replaces the threads and processes. This decides whose turn it is."""

    def __init__(self, at_once: int = 2, processes: bool = True) -> None:
        """Without `processes` every job gets a thread, which suits a server with one user."""
        self._uses_processes = processes
        self._threads = FairQueue(at_once)
        self._processes = FairQueue(at_once)
        self._process_limit = CapacityLimiter(at_once)  # anyio's own is the number of cores.
        self._series = FairQueue(at_once)
        self._long_jobs = FairQueue()

    async def in_thread(
        self, requester: Requester, job: Job[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        async with self._threads.turn(requester):
            return await to_thread.run_sync(job, *arguments)

    async def in_process(
        self, requester: Requester, job: Job[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        """For work that would hold the GIL, and so slow down every other request."""
        async with self._processes.turn(requester):
            if not self._uses_processes:
                return await to_thread.run_sync(job, *arguments)
            try:
                return await to_process.run_sync(
                    _run_in_child, job, arguments, limiter=self._process_limit
                )
            except (BrokenWorkerProcess, KeyboardInterrupt):  # Ctrl-C reaches one that is loading.
                raise busy() from None

    async def long_in_process(
        self, requester: Requester, job: Job[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        """Jobs that take seconds go one at a time, which leaves a process for the short ones."""
        async with self._long_jobs.turn(requester):
            return await self.in_process(requester, job, *arguments)

    async def each_in_process(self, requester: Requester, jobs: list[Job[Result]]) -> list[Result]:
        """A process does one such series at a time, and single jobs fit in between its own."""
        async with self._series.turn(requester):
            return [await self.in_process(requester, job) for job in jobs]


def _run_in_child(job: Job[*Arguments, Result], arguments: tuple[*Arguments]) -> Result:
    _set_up_child()
    return job(*arguments)


@cache
def _set_up_child() -> None:
    # Signals to the whole process group are for the server, which finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
