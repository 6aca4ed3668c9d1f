"""Keeping bulk work, such as bots' batches and exports, from crowding out people's single moves."""

from asyncio import sleep
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from parlour.kit.fair_queue import FairQueue, Requester

# While others are writing too, a batch is followed by a gap of so many times its own length.
GAP = 3


class BulkQueue:
    """Batches go one at a time, so that a single move never waits for more than one."""

    def __init__(self) -> None:
        self._queue = FairQueue()
        self._writes = 0
        self._free_at = 0.0

    def note_write(self) -> None:
        self._writes += 1

    @asynccontextmanager
    async def turn(
        self, requester: Requester, writes: int = 1, always_gap: bool = False
    ) -> AsyncIterator[None]:
        """For one piece of work, which makes so many writes of its own.

        `always_gap` is for writers in other processes, which cannot be counted here. On SQLite
        they only try the lock now and then, and would never find it free.
        """
        async with self._queue.turn(requester):
            try:
                await sleep(self._free_at - monotonic())
                began = monotonic()
                yield
                if always_gap or self._writes > writes:
                    ended = monotonic()
                    self._free_at = ended + min(GAP * (ended - began), 1)
            finally:
                self._writes = 0
