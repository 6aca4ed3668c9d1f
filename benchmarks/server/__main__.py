"""Measure the server: python -m benchmarks.server [PART ...]. It needs Linux and wrk."""

import resource
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event

from benchmarks.server.batches import batches
from benchmarks.server.challenges import course, report, standings
from benchmarks.server.ladder import ladder
from benchmarks.server.lists import lists
from benchmarks.server.live import live
from benchmarks.server.load import Run, children_of, guess, in_turns, memory_mb, read, yardsticks
from benchmarks.server.markbook import markbook
from benchmarks.server.seeding import seed
from benchmarks.server.shows import shows
from benchmarks.server.stalls import ROWS, fairness, prune, stalls
from benchmarks.server.visitors import visitors

from support.api import ApiUser, ok
from support.postgresql import running_cluster
from support.servers import running_server

SECONDS = 8
READS = {
    "scoreboard": "/users/me/scores",
    "history": "/sessions",
    "activity": "/users/me/activity",
    "leaderboard": "/leaderboards/number",
}


def speed(folder: str) -> None:
    ours, theirs = (f"sqlite:///{folder}/{name}.db" for name in ("ours", "theirs"))
    games, their_games = seed(ours, 0, 100_000)[0], seed(theirs, 0, 10_000)[0]
    with running_server(ours) as server, yardsticks(theirs) as url:
        loads = {
            f"Parlour, {n} connections": partial(guess, server.url, games, n, SECONDS)
            for n in (32, 256, 1000)
        }
        ceiling, baseline, at_32, at_256, at_1000 = in_turns(
            {
                "ceiling": partial(read, f"{url}/empty", "", 32, SECONDS),
                "baseline": partial(guess, url, their_games, 32, SECONDS),
                **loads,
            }
        ).values()
    print(f"{at_32 / baseline:.1f} times the baseline, {at_32 / ceiling:.1%} of the ceiling")
    print(f"{at_256 / at_32:.0%} of that at 256 connections, {at_1000 / at_32:.0%} at 1,000")


def memory(folder: str) -> None:
    games, _ = seed(database := f"sqlite:///{folder}/parlour.db", 0, 40_000)
    with running_server(database) as server:
        moves = 0
        while moves < 100_000:
            moves += guess(server.url, games, 32, SECONDS).accepted
            print(f"after {moves:7,} moves: {memory_mb(server.process.pid):.1f} MB")


def growth(folder: str) -> None:
    loads: dict[str, Callable[[], Run]] = {}
    with ExitStack() as stack:
        for size in (100_000, 1_000_000):
            games, token = seed(database := f"sqlite:///{folder}/{size}.db", size, 20_000)
            print(f"{size:,} games: {Path(folder, f'{size}.db').stat().st_size / 1e6:,.0f} MB")
            url = stack.enter_context(running_server(database)).url
            loads[f"guess, {size:,}"] = partial(guess, url, games, 32, 4)
            for name, path in READS.items():
                loads[f"{name}, {size:,}"] = partial(read, f"{url}/api/v1{path}", token, 8, 2)
        rates = in_turns(dict(sorted(loads.items())))
    for name in ("guess", *READS):
        print(f"{name}: {rates[f'{name}, 100,000'] / rates[f'{name}, 1,000,000']:.2f} times slower")


def postgresql(_: str) -> None:
    with running_cluster() as cluster:
        games, _ = seed(database := cluster.new_database(), 0, 60_000)
        with running_server(database, "--workers", 2) as server:
            time.sleep(3)  # The first worker has answered. Let the second get up too.
            in_turns(
                {
                    f"2 workers, {n} connections": partial(guess, server.url, games, n, SECONDS)
                    for n in (32, 256)
                }
            )


def solvers(folder: str) -> None:
    games, token = seed(database := f"sqlite:///{folder}/parlour.db", 0, 40_000)
    with running_server(database) as server:
        player, reviews = ApiUser(server.url, token), []

        def keep_asking(enough: Event) -> None:
            while not enough.is_set():
                game = player.forfeit(player.play(player.start("mastermind", level="a"), *ROWS))
                began = time.monotonic()
                ok(player.get(f"/sessions/{game['id']}/review"))
                reviews.append(time.monotonic() - began)

        def beside_reviews() -> Run:
            with ThreadPoolExecutor() as threads:
                enough = Event()
                callers = [threads.submit(keep_asking, enough) for _ in range(2)]
                run = guess(server.url, games, 4, SECONDS)
                enough.set()
            for caller in callers:
                caller.result()
            return run

        in_turns(
            {
                "guesses alone": partial(guess, server.url, games, 4, SECONDS),
                "beside two reviewers": beside_reviews,
            }
        )
        print(f"{len(reviews)} reviews of {len(ROWS)} turns, median {median(reviews):.1f} s each")
        for options in (
            {"game": "wheel", "template": "_____ ___ _______"},
            {"game": "mastermind", "level": "m"},
        ):
            player.start(mode="nightmare", **options)
        family = [server.process.pid, *children_of(server.process.pid)]
        peaks = [round(memory_mb(pid, "VmHWM")) for pid in family]
        print(f"peak memory of the worker and its child processes: {peaks}, {sum(peaks)} MB")


PARTS = {
    part.__name__: part
    for part in (
        speed,
        memory,
        growth,
        postgresql,
        solvers,
        standings,
        report,
        course,
        markbook,
        ladder,
        live,
        shows,
        batches,
        lists,
        stalls,
        prune,
        fairness,
        visitors,
    )
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of: {', '.join(PARTS)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in parser.parse_args().parts:
        print(f"\n{name}")
        # Not in /tmp, which may be in memory, where a sync costs nothing.
        with TemporaryDirectory(dir=".", prefix=".bench-") as folder:
            PARTS[name](str(Path(folder).resolve()))
