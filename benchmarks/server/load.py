"""Running wrk against a server on this machine."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

from support.postgresql import free_port
from support.servers import is_up, wait_until

HERE = Path(__file__).parent
TURNS = 5


@dataclass(frozen=True)
class Run:
    accepted: int
    failed: int
    per_second: float
    median_ms: float
    p95_ms: float
    games_opened: int


def in_turns(loads: dict[str, Callable[[], Run]]) -> dict[str, float]:
    """Takes each load in turn, several times over, so that a slow spell hits them all alike."""
    runs: dict[str, list[Run]] = {name: [] for name in loads}
    for _ in range(TURNS):
        for name, load in loads.items():
            runs[name].append(run := load())
            time.sleep(run.p95_ms / 1000)  # wrk has hung up on requests that are still queued.
    for name, its in runs.items():
        rates = sorted(run.per_second for run in its)
        print(
            f"{name:<34}{median(rates):7,.0f}/s ({rates[0]:,.0f} to {rates[-1]:,.0f})"
            f"  median {median(run.median_ms for run in its):.1f} ms"
            f"  p95 {median(run.p95_ms for run in its):.1f} ms"
            f"  errors {sum(run.failed for run in its)}"
        )
    return {name: median(run.per_second for run in its) for name, its in runs.items()}


@contextmanager
def yardsticks(database: str) -> Iterator[str]:
    port = free_port()
    uvicorn = [sys.executable, "-m", "uvicorn", "benchmarks.server.yardsticks:app"]
    flags = [f"--port={port}", "--log-level=critical"]
    with subprocess.Popen(
        uvicorn + flags, env=os.environ | {"PARLOUR_DATABASE_URL": database}
    ) as process:
        try:
            wait_until(lambda: is_up(f"http://127.0.0.1:{port}/empty"), "the yardsticks")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def wrk(script: str, connections: int, seconds: int, *arguments: str) -> Run:
    load = ["--threads=1", f"--connections={connections}", f"--duration={seconds}", "--timeout=30"]
    output = subprocess.check_output(["wrk", *load, "--script", HERE / script, *arguments])
    accepted, failed, microseconds, p50, p95, opened = map(int, output.splitlines()[-1].split())
    return Run(accepted, failed, accepted / microseconds * 1e6, p50 / 1e3, p95 / 1e3, opened)


def read(url: str, token: str, connections: int, seconds: int) -> Run:
    return wrk("reads.lua", connections, seconds, f"--header=Authorization: Bearer {token}", url)


def guess(url: str, games: list[str], connections: int, seconds: int) -> Run:
    """Takes the games that it played out of the list."""
    with NamedTemporaryFile("w") as file:
        print(*games, sep="\n", file=file, flush=True)
        run = wrk("guesses.lua", connections, seconds, url, "--", file.name)
    del games[: run.games_opened]
    return run


def memory_mb(pid: int, figure: str = "VmRSS") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{figure}:")[2].split()[0]) / 1024


def children_of(pid: int) -> list[int]:
    listings = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listing in listings for child in listing.read_text().split()]
