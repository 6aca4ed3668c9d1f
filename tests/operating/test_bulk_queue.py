"""Batches take turns, and give way to other writes. The benchmark has the times."""

import pytest

from parlour.kit.database import bulk
from parlour.kit.fair_queue import Requester
from support.api import run_async


@pytest.mark.parametrize(
    ("writes", "always_gap", "gap"), [(1, False, 0), (2, False, 0.75), (1, True, 0.75)]
)
def test_a_batch_leaves_a_gap_only_when_somebody_else_may_be_writing(
    monkeypatch, writes, always_gap, gap
):
    now, pauses = [100.0], []

    async def sleep(seconds):
        pauses.append(max(0, seconds))

    async def two_batches():
        queue = bulk.BulkQueue()
        for _ in range(2):
            async with queue.turn(Requester("bot"), always_gap=always_gap):
                for _ in range(writes):
                    queue.note_write()
                now[0] += 0.25

    monkeypatch.setattr(bulk, "monotonic", lambda: now[0])
    monkeypatch.setattr(bulk, "sleep", sleep)
    run_async(two_batches())
    assert pauses == [0, gap]
