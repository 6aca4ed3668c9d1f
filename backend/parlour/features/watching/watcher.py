"""Push, as polling that is done once: a worker's one watcher reads for all its streams."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field

from fastapi.sse import ServerSentEvent

from parlour.errors import Refusal
from parlour.features.accounts import tokens
from parlour.features.accounts.callers import Caller
from parlour.features.watching.shares import ReadingSchedule, who_gives_way
from parlour.features.watching.streams import Stream, new_stream
from parlour.features.watching.subjects import Message, Snapshot, Subject
from parlour.kit.database.transactions import Database, Transaction
from parlour.kit.executors import Executor
from parlour.kit.fair_queue import FairQueue
from parlour.kit.i18n import _

log = logging.getLogger(__name__)

POLL_SECONDS = 0.15
# However much is watched, moves keep most of the worker: past these, events come less often.
SHARE_OF_CPU = 0.05  # for snapshots, and as much again for standings
STANDINGS_BYTES_PER_SECOND = 50_000_000


@dataclass
class Reading:
    snapshots: dict[str, Snapshot] = field(default_factory=dict)
    standings: dict[str, Message] = field(default_factory=dict)
    snapshot_cost: float = 0
    standings_costs: dict[str, float] = field(default_factory=dict)
    revoked_tokens: set[str] = field(default_factory=set)


class Watcher:
    def __init__(self, database: Database, executor: Executor) -> None:
        self._database = database
        self._executor = executor
        self._due: dict[str, asyncio.Task[None]] = {}
        self._streams: dict[Stream, None] = {}  # oldest first
        self._streams_changed = False
        self._screens: Counter[str] = Counter()
        self._latest = Reading()
        self._snapshots = ReadingSchedule(POLL_SECONDS * SHARE_OF_CPU)
        self._standings = ReadingSchedule(POLL_SECONDS * SHARE_OF_CPU)
        self._first_standings = FairQueue()
        self._news: asyncio.Queue[str] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    def close(self) -> None:
        """Ends every stream in a moment. Any thread may call it, or a signal's handler."""
        self._closed = True

    def read_now(self, id: str) -> None:
        """Spares this worker's streams the wait for the next poll."""
        if self._streams:
            self._news.put_nowait(id)

    def do_what_is_due(self, subject: Subject, id: str) -> asyncio.Task[None]:
        """Once, however many ask at the same time, and beside the polling, which never waits."""

        async def run() -> None:
            with suppress(Refusal):  # The next to look tries again.
                await subject.do_what_is_due(self._database, self._executor, id)
                self.read_now(id)

        if id not in self._due:
            self._due[id] = self._database.background.start(run)
            self._due[id].add_done_callback(lambda _task: self._due.pop(id))
        return self._due[id]

    @asynccontextmanager
    async def watching(
        self, caller: Caller, subject: Subject, id: str, with_standings: bool = False
    ) -> AsyncIterator[Stream]:
        requester = caller.as_requester(caller.token)
        async with self._first_standings.turn(requester) if with_standings else nullcontext():
            stream = await caller.read_as_anyone(
                new_stream, caller.visitor, subject, id, with_standings
            )
        self._add(stream)
        try:
            yield stream
        finally:
            self._end(stream)

    def events(self, stream: Stream) -> AsyncIterator[ServerSentEvent]:
        def pause_after(standings: str) -> float:
            return len(standings) * self._screens[stream.id] / STANDINGS_BYTES_PER_SECOND

        return stream.events(pause_after)

    def _add(self, stream: Stream) -> None:
        most = self._database.settings.max_streams
        if len(self._streams) >= most:
            greediest = who_gives_way([each.visitor for each in self._streams], stream.visitor)
            if greediest:
                self._end(next(each for each in self._streams if each.visitor == greediest))
        if self._closed or len(self._streams) >= most:
            detail = _("I can take no more streams. Ask for the thing itself, now and then.")
            raise Refusal("unavailable", detail, retry_after=10)
        self._streams[stream], self._streams_changed = None, True
        if stream.standings:
            self._standings.note_cost(stream.id, stream.standings_cost)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._poll_while_watched())

    def _end(self, stream: Stream) -> None:
        self._streams.pop(stream, None)
        self._streams_changed = True
        stream.end()

    async def _poll_while_watched(self) -> None:
        due_at = time.monotonic() + POLL_SECONDS
        while self._streams:
            ids: set[str] = set()
            of_standings: list[str] = []
            with suppress(TimeoutError):
                async with asyncio.timeout(due_at - time.monotonic()):
                    ids.add(await self._news.get())
            while not self._news.empty():
                ids.add(self._news.get_nowait())
            scheduled: list[str] = []
            if not ids or time.monotonic() >= due_at:
                due_at = time.monotonic() + POLL_SECONDS
                self._share_out()
                scheduled, of_standings = self._snapshots.next_poll(), self._standings.next_poll()
            try:
                await self._poll({*ids, *scheduled, *of_standings}, scheduled, of_standings)
            except Refusal:  # The database is away, so nothing can change.
                await asyncio.sleep(1)
            except Exception:  # The streams end, so that their readers do not wait in vain.
                log.exception("Watching failed.")
                self._end_all()
        self._latest = Reading()

    def _end_all(self) -> None:
        for stream in list(self._streams):
            self._end(stream)

    def _share_out(self) -> None:
        if not self._streams_changed:
            return
        self._streams_changed = False
        screens = [(each.visitor, each.id) for each in self._streams if each.standings]
        self._screens = Counter(id for _visitor, id in screens)
        self._standings.set_watchers(screens)
        self._snapshots.set_watchers((each.visitor, each.id) for each in self._streams)
        watched, latest = {each.id for each in self._streams}, self._latest
        latest.snapshots = {id: each for id, each in latest.snapshots.items() if id in watched}
        latest.standings = {
            id: each for id, each in latest.standings.items() if id in self._screens
        }

    async def _poll(self, ids: set[str], scheduled: list[str], of_standings: list[str]) -> None:
        if self._closed:
            return self._end_all()
        # A stream that comes during the read has a newer state than this will find.
        streams = [stream for stream in self._streams if stream.id in ids]
        subjects = {stream.id: stream.subject for stream in streams}
        logins = {stream.me.token_id for stream in streams if stream.me}
        new = await self._database.read(_read, subjects, of_standings, logins, self._latest)
        for stream in streams:
            snapshot = new.snapshots.get(stream.id)
            if snapshot is None or (stream.me and stream.me.token_id in new.revoked_tokens):
                self._end(stream)
            else:
                stream.offer(snapshot, new.standings.get(stream.id))
        self._latest.snapshots |= new.snapshots
        self._latest.standings |= new.standings
        for id in scheduled:  # One that is read alone, for its news, would seem dearer than it is.
            fixed = subjects[id].cost if id in subjects else None
            self._snapshots.note_cost(id, fixed or new.snapshot_cost)
        for id, cost in new.standings_costs.items():
            self._standings.note_cost(id, cost)
        for id, snapshot in new.snapshots.items():
            if snapshot.is_due:
                self.do_what_is_due(subjects[id], id)
        return None


def _read(
    tx: Transaction,
    subjects: dict[str, Subject],
    of_standings: Collection[str],
    token_ids: set[str],
    earlier: Reading,
) -> Reading:
    new, began = Reading(), time.thread_time()
    for subject in set(subjects.values()):
        ids = [id for id, its in subjects.items() if its is subject]
        new.snapshots |= subject.read(tx, ids, earlier.snapshots)
    new.snapshot_cost = (time.thread_time() - began) / max(len(subjects), 1)
    for id in new.snapshots.keys() & of_standings:
        began, read = time.thread_time(), subjects[id].read_standings
        if read:
            new.standings[id] = read(tx, new.snapshots[id], earlier.standings.get(id))
        new.standings_costs[id] = time.thread_time() - began
    new.revoked_tokens = tokens.revoked_among(tx, token_ids)
    return new
