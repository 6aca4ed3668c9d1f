"""One reader's stream of events."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field

from fastapi.sse import ServerSentEvent

from parlour.features.accounts.limits import Visitor, network_of
from parlour.features.accounts.tokens import Identity
from parlour.features.watching.subjects import Message, Snapshot, Subject
from parlour.kit.database.transactions import Transaction


@dataclass(eq=False)
class Stream:
    """It holds only the latest state, so a slow reader has no queue."""

    subject: Subject
    id: str
    me: Identity | None  # None unless what it is sent depends on that
    visitor: Visitor
    snapshot: Snapshot
    standings: Message | None  # None if it wants none
    standings_cost: float
    has_ended: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, snapshot: Snapshot, standings: Message | None) -> None:
        if snapshot is not self.snapshot:
            self.snapshot = snapshot
            self.changed.set()
        if self.standings and standings and standings is not self.standings:
            self.standings = standings
            self.changed.set()

    def end(self) -> None:
        self.has_ended = True
        self.changed.set()

    async def events(self, pause_after: Callable[[str], float]) -> AsyncIterator[ServerSentEvent]:
        state: str | None = None
        standings: str | None = None
        while not self.has_ended:
            self.changed.clear()
            before, state = state, self.snapshot.json_for(self.me)
            if state != before:
                yield ServerSentEvent(event=self.subject.event, raw_data=state)
            if self.standings:
                before, standings = standings, self.standings.json_for(self.me)
                if standings and standings != before:
                    yield ServerSentEvent(event="standings", raw_data=standings)
                    await asyncio.sleep(pause_after(standings))
            await self.changed.wait()


def new_stream(
    tx: Transaction,
    me: Identity | None,
    visitor: Visitor,
    subject: Subject,
    id: str,
    with_standings: bool,
) -> Stream:
    """Its first state is read for it alone, since the watcher's may be a moment old."""
    visitor = Visitor(network_of(visitor.address), me.user_id if me else visitor.id)
    snapshot = subject.read(tx, [id], {}).get(id)
    if snapshot is None:
        raise subject.not_found()
    began, standings = time.thread_time(), None
    if with_standings and subject.read_standings:
        standings = subject.read_standings(tx, snapshot, None)
    reader = me if standings or subject.is_personal else None
    return Stream(subject, id, reader, visitor, snapshot, standings, time.thread_time() - began)
