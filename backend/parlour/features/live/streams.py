"""One reader's stream of a challenge's events."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field

from fastapi.sse import ServerSentEvent

from parlour.features.accounts.limits import Visitor, network_of
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service
from parlour.features.live import snapshots
from parlour.features.live.snapshots import Standings
from parlour.kit.database.transactions import Transaction


@dataclass(eq=False)
class Stream:
    """It holds only the latest state, so a slow reader has no queue."""

    challenge_id: str
    me: Identity | None
    visitor: Visitor
    challenge_json: str
    standings: Standings | None  # None if it wants none
    standings_cost: float
    has_ended: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, challenge_json: str, standings: Standings | None) -> None:
        if challenge_json != self.challenge_json:
            self.challenge_json = challenge_json
            self.changed.set()
        if self.standings and standings and standings is not self.standings:
            self.standings = standings
            self.changed.set()

    def end(self) -> None:
        self.has_ended = True
        self.changed.set()

    async def events(self, pause_after: Callable[[str], float]) -> AsyncIterator[ServerSentEvent]:
        challenge: str | None = None
        standings: str | None = None
        while not self.has_ended:
            self.changed.clear()
            if self.challenge_json != challenge:
                challenge = self.challenge_json
                yield ServerSentEvent(event="challenge", raw_data=challenge)
            if self.standings:
                before, standings = standings, self.standings.json_for(self.me)
                if standings and standings != before:
                    yield ServerSentEvent(event="standings", raw_data=standings)
                    await asyncio.sleep(pause_after(standings))
            await self.changed.wait()


def new_stream(
    tx: Transaction, me: Identity | None, visitor: Visitor, challenge_id: str, with_standings: bool
) -> Stream:
    """Its first state is read for it alone, since the watcher's may be a moment old."""
    visitor = Visitor(network_of(visitor.address), me.user_id if me else visitor.id)
    for row, author in snapshots.read_challenges(tx, [challenge_id]):
        snapshot, began = snapshots.of_challenge(tx, row, author, None), time.thread_time()
        standings = snapshots.of_standings(tx, row, snapshot, None) if with_standings else None
        cost = time.thread_time() - began
        return Stream(challenge_id, me, visitor, snapshot.challenge_json, standings, cost)
    raise service.not_found()
