"""Work on the database that goes on after its request has been answered."""

import logging
from asyncio import Task, create_task, gather, sleep
from collections.abc import Awaitable, Callable

from parlour.errors import Refusal

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class Background:
    def __init__(self) -> None:
        self._tasks: set[Task[None]] = set()

    def start(self, work: Callable[[], Awaitable[None]]) -> Task[None]:
        """The work is begun again after each outage, until it ends or the server stops."""
        task = create_task(_keep_trying(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await gather(*self._tasks, return_exceptions=True)


async def _keep_trying(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await work()
        except Refusal as refusal:
            log.warning("Work in the background will be tried again: %s", refusal.detail)
        except Exception:
            log.exception("Work in the background has failed.")
            return None
        await sleep(RETRY_SECONDS)
