"""Batches take turns, and give way to other writes. The benchmark has the times."""

import pytest

from parlour.database import bulk
from parlour.errors import Refusal
from support.api import run_async


def test_a_batch_that_waits_too_long_for_its_turn_is_refused_and_the_queue_goes_on(monkeypatch):
    monkeypatch.setattr(bulk, "MAX_WAIT_SECONDS", 0.01)

    async def three_batches():
        queue = bulk.BulkQueue()
        async with queue.turn():
            with pytest.raises(Refusal, match="Too many batches"):
                await queue.turn().__aenter__()
        async with queue.turn():
            return "ran"

    assert run_async(three_batches()) == "ran"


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
            async with queue.turn(always_gap=always_gap):
                for _ in range(writes):
                    queue.note_write()
                now[0] += 0.25

    monkeypatch.setattr(bulk, "monotonic", lambda: now[0])
    monkeypatch.setattr(bulk, "sleep", sleep)
    run_async(two_batches())
    assert pauses == [0, gap]
