"""Shows: how soon a move reaches the big screen, with a hundred under way."""

import asyncio
import time
from random import Random
from statistics import quantiles

from benchmarks.server.live import call, events

from support.api import ApiUser
from support.postgresql import running_cluster
from support.servers import running_server
from support.shows import Show

SHOWS, PHONES, SECONDS = 100, 2, 40
SEATS = "Ann", "Ben", {"name": "Cog", "computer": "hard"}


def shows(folder: str) -> None:
    with running_cluster() as cluster:
        for kind, database, workers in (
            ("SQLite", f"sqlite:///{folder}/parlour.db", 1),
            ("PostgreSQL, 2 workers", cluster.new_database(), 2),
        ):
            with running_server(database, "--workers", workers) as server:
                time.sleep(3 * workers)  # The first worker has answered. Let any other get up too.
                rooms = [
                    Show(ApiUser(server.url).as_guest(), *SEATS, rounds=10) for _ in range(SHOWS)
                ]
                waits = asyncio.run(play(server.url, [room.start() for room in rooms]))
            cuts = quantiles(waits, n=20)
            print(f"{kind}: median {cuts[9]:.2f} s, p95 {cuts[18]:.2f} s, of {len(waits):,} moves")


async def play(url: str, rooms: list[Show]) -> list[float]:
    """Each has a screen and two phones. People move about every 2 s, and so does the computer."""
    rng, waits = Random(1), []

    async def phone(room: Show) -> None:
        async for _ in events(url, f"{room.path}/events"):
            pass

    async def screen(room: Show) -> None:
        token, sent = room.host.token, None
        async for heard, show in events(url, f"{room.path}/events", token):
            if sent:
                waits.append(heard - sent)
            sent = None
            if show["moves"] and show["seats"][show["turn"]]["mine"]:
                await asyncio.sleep(rng.uniform(1, 3))
                move = {"version": show["version"], "move": show["moves"][0]}
                untried = set(show["board"]["keys"]) - {*show["board"]["tried"], *show["vowels"]}
                if move["move"] == "consonant":
                    move["guess"] = rng.choice(sorted(untried))
                elif move["move"] != "spin":
                    move["move"] = "pass"
                sent = time.monotonic()
                moving.append(
                    asyncio.create_task(call(url, "POST", f"{room.path}/moves", token, move))
                )

    moving: list[asyncio.Task] = []
    watching = [asyncio.create_task(w(room)) for room in rooms for w in [screen, *[phone] * PHONES]]
    await asyncio.sleep(SECONDS)
    for task in watching:
        task.result() if task.done() else task.cancel()
    await asyncio.gather(*moving)
    return waits
