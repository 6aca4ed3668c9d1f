import os
from asyncio import create_task, gather, sleep, to_thread, wait_for
from functools import partial
from unittest.mock import patch

import pytest

from parlour.errors import Refusal
from parlour.kit.executors import Executor
from parlour.kit.fair_queue import MAX_WAITING_A_USER, Requester
from support.api import run_async


def test_when_the_solvers_process_dies_its_caller_is_told_to_retry_and_a_new_one_starts():
    async def crash_and_retry(executor):
        with pytest.raises(Refusal) as refusal:
            await executor.in_process(Requester("ada"), os._exit, 1)
        return refusal.value.code, await executor.in_process(Requester("ada"), abs, -7)

    assert run_async(crash_and_retry(Executor())) == ("unavailable", 7)


def test_a_move_does_not_wait_for_anybodys_large_files(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")  # Reading it lasts until the test writes to it.

    async def read_two_and_move(executor):
        reads = [
            create_task(executor.long_in_process(Requester(user), pipe.read_text))
            for user in ("ada", "bo")
        ]
        await sleep(0)
        moved = await wait_for(executor.in_process(Requester("cy"), abs, -7), 60)
        for read in reads:
            await to_thread(pipe.write_text, "done")
            assert await read == "done"
        return moved

    assert run_async(read_two_and_move(Executor())) == 7


def served_in_order(requests, gone=()):
    """Each request is a user and their jobs' names. All arrive at once, in this order."""
    served = []

    async def in_place_of_a_process(_, job, arguments, limiter):
        await sleep(0.001)
        return job(*arguments)

    async def ask(executor, user, names):
        async def has_gone():
            return user in gone and bool(served)

        jobs, asker = [partial(served.append, name) for name in names], Requester(user, has_gone)
        if len(jobs) > 1:
            await executor.each_in_process(asker, jobs)
        else:
            await executor.in_process(asker, *jobs)

    async def ask_all(executor):
        return await gather(*(ask(executor, *each) for each in requests), return_exceptions=True)

    with patch("anyio.to_process.run_sync", in_place_of_a_process):
        return served, [error.code for error in run_async(ask_all(Executor(1))) if error]


def test_a_move_waits_for_one_job_of_somebody_who_asks_for_34_reviews():
    served, refusals = served_in_order([("greedy", ["grade"] * 7)] * 34 + [("other", ["move"])])
    assert (served.index("move"), len(served), refusals) == (1, 34 * 7 + 1, [])


def test_a_review_waits_for_one_of_theirs():
    served, _ = served_in_order([("greedy", ["theirs"] * 2)] * 34 + [("other", ["mine"] * 2)])
    assert served[:4] == ["theirs", "theirs", "mine", "mine"]


def test_a_class_is_served_one_whole_review_after_another_and_a_move_fits_in_between():
    pupils = [(f"pupil {n}", [n, n]) for n in range(100)]
    served, refusals = served_in_order([*pupils, ("other", ["move"])])
    assert (served.pop(1), refusals) == ("move", [])
    assert served == sorted([*range(100)] * 2)


def test_only_the_user_who_asks_too_much_at_once_is_turned_away():
    served, refusals = served_in_order([("greedy", ["theirs"])] * 600 + [("other", ["mine"])])
    assert (served.count("theirs"), served[1]) == (MAX_WAITING_A_USER, "mine")
    assert set(refusals) == {"unavailable"}


def test_forty_reviews_whose_callers_have_gone_are_dropped_even_the_one_under_way():
    pupils = [f"pupil {n}" for n in range(40)]
    requests = [*((pupil, ["theirs"] * 7) for pupil in pupils), ("other", ["mine"] * 2)]
    assert served_in_order(requests, gone=pupils)[0] == ["theirs", "mine", "mine"]
