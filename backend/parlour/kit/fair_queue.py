"""The one way in which requests wait for something that everybody shares."""

from asyncio import Lock, Semaphore, sleep
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from parlour.errors import Refusal
from parlour.kit.i18n import _

MAX_WAITING_A_USER = 500


async def _never() -> bool:
    return False


@dataclass(frozen=True)
class Requester:
    """Whose turn it is, and whether they have hung up."""

    id: str
    has_gone: Callable[[], Awaitable[bool]] = _never


def busy() -> Refusal:
    return Refusal(
        "unavailable", _("The house has its hands full. Try again shortly."), retry_after=2
    )


class FairQueue:
    """Users take turns: each has one request in the queue, however many they send.

    Work whose requester has gone is dropped when its turn comes.
    """

    def __init__(self, at_once: int = 1) -> None:
        self._places = Semaphore(at_once)
        self._own_turns: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()

    @asynccontextmanager
    async def turn(self, requester: Requester, delay: float = 0) -> AsyncIterator[None]:
        """`delay` is a pause before joining the queue, which holds up this user alone."""
        if self._waiting[requester.id] >= MAX_WAITING_A_USER:
            raise busy()
        self._waiting[requester.id] += 1
        try:
            async with self._own_turns.setdefault(requester.id, Lock()):
                await _require_present(requester)  # Or each would wait for all the other users.
                if delay:
                    await sleep(delay)
                async with self._places:
                    await _require_present(requester)
                    yield
        finally:
            self._waiting[requester.id] -= 1
            if not self._waiting[requester.id]:
                del self._waiting[requester.id]


async def _require_present(requester: Requester) -> None:
    if await requester.has_gone():
        raise busy()
