"""Push, as polling that is done once: a worker's one watcher reads for all its streams."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from fastapi.sse import ServerSentEvent

from parlour.accounts import tokens
from parlour.accounts.tokens import Identity
from parlour.challenges import live, service, snapshots
from parlour.challenges.snapshots import Snapshot
from parlour.database.transactions import Database, Transaction
from parlour.errors import Refusal

log = logging.getLogger(__name__)

POLL_SECONDS = 0.15
# However much is watched, moves keep most of the worker: past these, events come less often.
SHARE_OF_CPU = 0.05
STANDINGS_BYTES_PER_SECOND = 50_000_000


@dataclass(eq=False)
class Stream:
    """It holds only the latest state, so a slow reader has no queue."""

    challenge_id: str
    with_standings: bool
    me: Identity | None
    snapshot: Snapshot | None  # None ends it.
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, snapshot: Snapshot | None) -> None:
        before, self.snapshot = self.snapshot, snapshot
        if snapshot is not before and (
            self.with_standings
            or not (snapshot and before)
            or snapshot.challenge_json != before.challenge_json
        ):
            self.changed.set()


def new_stream(
    tx: Transaction, me: Identity | None, challenge_id: str, with_standings: bool
) -> Stream:
    """Its first state is read for it alone, since the watcher's may be a moment old."""
    ids = [challenge_id]
    snapshot = snapshots.take(tx, ids, ids if with_standings else [], {}).get(challenge_id)
    if snapshot is None:
        raise service.not_found()
    return Stream(challenge_id, with_standings, me, snapshot)


class Watcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._streams: set[Stream] = set()
        self._standings_streams = 0
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    def close(self) -> None:
        """Ends every stream in a moment. Any thread may call it, or a signal's handler."""
        self._closed = True

    def require_room(self) -> None:
        if self._closed or len(self._streams) >= self._database.settings.max_streams:
            detail = "I can take no more streams. Ask for the challenge itself, now and then."
            raise Refusal("unavailable", detail, retry_after=10)

    @contextmanager
    def watching(self, stream: Stream) -> Iterator[None]:
        self.require_room()
        self._streams.add(stream)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._poll_while_watched())
        try:
            yield
        finally:
            self._streams.remove(stream)

    async def events(self, stream: Stream) -> AsyncIterator[ServerSentEvent]:
        challenge: str | None = None
        standings: str | None = None
        while snapshot := stream.snapshot:
            stream.changed.clear()
            if snapshot.challenge_json != challenge:
                challenge = snapshot.challenge_json
                yield ServerSentEvent(event="challenge", raw_data=challenge)
            if stream.with_standings and snapshot.standings:
                before, standings = standings, snapshot.standings.json_for(stream.me)
                if standings and standings != before:
                    yield ServerSentEvent(event="standings", raw_data=standings)
                    sent_to_all = len(standings) * self._standings_streams
                    await asyncio.sleep(sent_to_all / STANDINGS_BYTES_PER_SECOND)
            await stream.changed.wait()

    async def _poll_while_watched(self) -> None:
        latest: dict[str, Snapshot] = {}
        cost = 0.0
        while self._streams:
            await asyncio.sleep(max(POLL_SECONDS, cost / SHARE_OF_CPU - cost))
            # A stream that comes during the read has a newer state than this will find.
            streams = list(self._streams)
            self._standings_streams = sum(stream.with_standings for stream in streams)
            try:
                latest, revoked, cost = (
                    ({}, set(), 0)
                    if self._closed
                    else await self._database.read(_read, streams, latest)
                )
            except Refusal:  # The database is away, so nothing can change.
                await asyncio.sleep(1)
                continue
            except Exception:  # The streams end, so that their readers do not wait in vain.
                log.exception("Watching failed.")
                latest, revoked = {}, set()
            for stream in streams:
                logged_out = stream.me and stream.me.token_id in revoked
                stream.offer(None if logged_out else latest.get(stream.challenge_id))
            for challenge_id in [id for id, snapshot in latest.items() if snapshot.is_due]:
                with suppress(Refusal):  # The next poll tries again.
                    await self._database.write(live.close_if_finished, challenge_id)


def _read(
    tx: Transaction, streams: list[Stream], earlier: dict[str, Snapshot]
) -> tuple[dict[str, Snapshot], set[str], float]:
    """The snapshots, the readers' tokens that have been revoked, and the CPU time that it took."""
    began = time.thread_time()
    of_standings = [stream for stream in streams if stream.with_standings]
    latest = snapshots.take(
        tx,
        {stream.challenge_id for stream in streams},
        {stream.challenge_id for stream in of_standings},
        earlier,
    )
    revoked = tokens.revoked_among(tx, {stream.me.token_id for stream in of_standings if stream.me})
    return latest, revoked, time.thread_time() - began
