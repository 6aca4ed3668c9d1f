"""What challenges cost: lists of many players, and a course that plays and is reported on."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from random import Random

from benchmarks.server.load import in_turns, memory_mb, read
from benchmarks.server.seeding import (
    NOW,
    game_columns,
    game_row,
    halved,
    insert,
    opening,
)

from parlour.features.accounts.tables import UserRow
from parlour.features.challenges.tables import PlayerRow
from parlour.features.sessions.tables import SessionRow
from support.api import ApiUser, ok
from support.apps import connected
from support.challenges import Challenge
from support.postgresql import running_cluster
from support.servers import running_server

SEATS, ROUNDS = 40, 2000


def seed_players(database: str, challenge: Challenge, count: int) -> None:
    """Each has finished every round."""
    rng, rounds = Random(1), challenge.made["rounds"]
    endings = [game_columns(halved(opening(secret))) for secret in range(1, 101)]
    ids = [secrets.token_hex(8) for _ in range(count)]
    games = (
        game_row(id, rng.choice(endings), NOW - timedelta(seconds=rng.random() * 99))
        | {"challenge_id": challenge.id, "round": number}
        for id in ids
        for number in range(1, rounds + 1)
    )
    players = (
        {"challenge_id": challenge.id, "user_id": id, "name": id, "name_key": id}
        | {"begun": rounds, "played": rounds, "points": rng.choice(endings)["score"]}
        | {"milliseconds": rng.randrange(99_000)}
        for id in ids
    )
    guest = {"kind": "guest", "created_at": NOW}
    with connected(database) as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        insert(
            connection, UserRow, ({"id": i, "username": i, "username_key": i} | guest for i in ids)
        )
        insert(connection, PlayerRow, players)
        insert(connection, SessionRow, games)
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")  # as autovacuum would have, along the way


def standings(folder: str) -> None:
    with running_cluster() as cluster:
        for kind, new_database in {
            "SQLite": lambda: f"sqlite:///{folder}/{secrets.token_hex(4)}.db",
            "PostgreSQL": cluster.new_database,
        }.items():
            loads = {}
            with ExitStack() as stack:
                for size in (2000, 200_000):
                    url = stack.enter_context(running_server(database := new_database())).url
                    challenge = Challenge(ApiUser(url).as_guest(), "number")
                    seed_players(database, challenge, size)
                    for name in ("standings", "results"):
                        address = f"{url}/api/v1{challenge.path}/{name}"
                        loads[f"{name}, {size:,}"] = partial(read, address, "", 4, 2)
                rates = in_turns(dict(sorted(loads.items())))
            for name in ("standings", "results"):
                ratio = rates[f"{name}, 2,000"] / rates[f"{name}, 200,000"]
                print(f"{kind}, {name}: {ratio:.2f} times slower")


def report(folder: str) -> None:
    with running_server(database := f"sqlite:///{folder}/parlour.db") as server:
        author = ApiUser(server.url).sign_up()
        exam = Challenge(author, "number", rounds=ROUNDS, separate=True)
        seed_players(database, exam, SEATS)
        began, sizes = time.monotonic(), []
        with author.stream("GET", f"{exam.path}/report.csv") as answer:
            for rows, _ in enumerate(answer.iter_lines()):
                if rows % 10_000 == 0:
                    sizes.append(round(memory_mb(server.process.pid), 1))
        print(f"{rows:,} games in {time.monotonic() - began:.1f} s")
        print(f"MB after each 10,000: {sizes}")


def course(folder: str) -> None:
    """Every seat starts every round from one address, with the rate limits on."""
    limited = {"PARLOUR_RATE_LIMITS": "true"}
    with running_server(f"sqlite:///{folder}/parlour.db", env=limited) as server:
        names = [f"Bot {number}" for number in range(SEATS)]
        author = ApiUser(server.url).sign_up()
        exam = Challenge(author, "number", rounds=ROUNDS, separate=True, roster=names)

        def start_every_round(name: str) -> None:
            seat = exam.pupil(name)
            for first in range(1, ROUNDS, 200):
                ok(exam.start_many(seat, first, 200))

        began = time.monotonic()
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(start_every_round, names))
        print(f"{SEATS * ROUNDS:,} games started in {time.monotonic() - began:.0f} s, none refused")
