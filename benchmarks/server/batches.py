"""Many games at once, each beside its yardstick."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from random import Random
from uuid import uuid4

from benchmarks.server.load import Run, guess, in_turns, read, yardsticks
from benchmarks.server.seeding import seed

from parlour.client import Client
from support.api import ApiUser, ok
from support.challenges import Challenge
from support.servers import running_server

GAMES, BATCH = 2000, 200
# A good bot's game: four wrong rows, and then the secret.
ROWS = ["rrgg", "bbyy", "rgcm", "mcyb"]
SECRETS = ["".join(Random(number).choices("gbycm", k=3)) + "r" for number in range(GAMES)]


def batches(folder: str) -> None:
    games, token = seed(database := f"sqlite:///{folder}/parlour.db", 10_000, 40_000)
    with running_server(database) as server, yardsticks(database) as theirs:
        bot = ApiUser(server.url).sign_up()
        stored_guesses(bot, theirs)
        whole_games(bot)
        for connections in (1, 4):
            single_moves_beside(bot, games, connections)
        ours, by_orm = in_turns(
            {
                "50 past games": partial(read, f"{server.url}/api/v1/sessions", token, 1, 2),
                "the same through the ORM": partial(read, f"{theirs}/sessions", token, 1, 2),
            }
        ).values()
        print(f"a page is {ours / by_orm:.1f} times as fast")


def prepare(bot: ApiUser) -> Iterator[str]:
    """The bodies that play 2,000 new games to their ends."""
    exam, bodies = Challenge(bot, "mastermind", secrets=SECRETS), []
    for first in range(1, GAMES, BATCH):
        games = ok(exam.start_many(bot, first, BATCH))["items"]
        for row in [*ROWS, None]:
            guesses = [{"session": g["id"], "guess": row or SECRETS[g["round"] - 1]} for g in games]
            bodies.append(json.dumps({"guesses": guesses}))
    return iter(bodies)


def send(bot: ApiUser, bodies: Iterator[str]) -> Run:
    """One after another, with no pause. It does not parse the answers, as wrk does not."""
    wire, waits = HTTPConnection("127.0.0.1", bot.base_url.port), []
    headers = {"Authorization": f"Bearer {bot.token}", "Content-Type": "application/json"}
    for body in bodies:
        began = time.monotonic()
        wire.request("POST", "/api/v1/guesses", body, headers | {"Idempotency-Key": str(uuid4())})
        assert wire.getresponse().read().count(b'"problem":null') == BATCH
        waits.append(time.monotonic() - began)
    wire.close()
    guesses, middle, high = len(waits) * BATCH, len(waits) // 2, len(waits) * 95 // 100
    waits.sort()
    return Run(guesses, 0, guesses / sum(waits), waits[middle] * 1e3, waits[high] * 1e3, 0)


def stored_guesses(bot: ApiUser, yardstick: str) -> None:
    ceiling, batched = in_turns(
        {
            "an empty route": partial(read, f"{yardstick}/empty", "", 32, 3),
            "guesses in batches": lambda: send(bot, prepare(bot)),
        }
    ).values()
    print(f"{batched / ceiling:.0%} of the empty route")


def whole_games(bot: ApiUser) -> None:
    """Through the Python client, in turns of 200 games."""
    seconds = {"singly": 0.0, "batched": 0.0}
    exams = {way: Challenge(bot, "mastermind", secrets=SECRETS).id for way in seconds}
    with Client(bot.url, bot.token) as parlour:
        for first in range(1, GAMES, BATCH):
            began = time.monotonic()
            for number in range(first, first + BATCH):
                game = parlour.challenges.enter(exams["singly"], round=number)
                for row in [*ROWS, SECRETS[number - 1]]:
                    game = parlour.guess(game, row)
            halfway = time.monotonic()
            games = parlour.challenges.enter_many(exams["batched"], first)
            for row in [*ROWS, None]:
                games = parlour.guess_many((g, row or SECRETS[g.round - 1]) for g in games)
            seconds["singly"] += halfway - began
            seconds["batched"] += time.monotonic() - halfway
        assert [parlour.challenges.my_standing(id).won for id in exams.values()] == [GAMES, GAMES]
    singly, batched = seconds.values()
    print(f"{GAMES:,} games: {singly:.1f} s singly, {batched:.1f} s in batches")
    print(f"{singly / batched:.1f} times faster")


def single_moves_beside(bot: ApiUser, games: list[str], connections: int) -> None:
    p95s: dict[bool, list[float]] = {False: [], True: []}

    def play(beside_batches: bool) -> Run:
        bodies = [body for _ in range(3 * beside_batches) for body in prepare(bot)]
        with ThreadPoolExecutor() as threads:
            sender = beside_batches and threads.submit(send, bot, iter(bodies))
            run = guess(bot.url, games, connections, 2)
            assert not (sender and sender.done()), "The bot ran out of games."
        p95s[beside_batches].append(run.p95_ms)
        return run

    in_turns(
        {
            f"single moves, {connections} at a time": partial(play, False),
            "the same beside batches": partial(play, True),
        }
    )
    alone, beside = (sorted(each)[len(each) // 2] for each in p95s.values())
    print(f"the 95th percentile is {beside / alone:.1f} times as long")
