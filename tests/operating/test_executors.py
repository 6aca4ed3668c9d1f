import os
from contextlib import closing

import pytest

from parlour.errors import Refusal
from parlour.executors import BoundedExecutor, child_process
from support.api import run_async


def test_when_the_solvers_process_dies_its_caller_is_told_to_retry_and_a_new_one_starts():
    async def crash_and_retry(pool):
        with pytest.raises(Refusal) as refusal:
            await pool.run(os._exit, 1)
        return refusal.value.code, await pool.run(abs, -7)

    with closing(BoundedExecutor(child_process, max_jobs=1)) as pool:
        assert run_async(crash_and_retry(pool)) == ("unavailable", 7)
