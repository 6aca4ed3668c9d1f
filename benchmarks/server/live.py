"""Live play: how soon a room hears, and what open streams cost."""

import asyncio
import json
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from random import Random
from statistics import quantiles
from threading import Thread
from urllib.parse import urlsplit

from benchmarks.server.load import Run, children_of, guess, in_turns, memory_mb
from sqlalchemy import Engine, event

from support.api import ApiUser, ok
from support.apps import running_app
from support.challenges import Challenge
from support.postgresql import running_cluster
from support.servers import running_server

ROOM, ROUNDS, GUESSES = 200, 5, 3
CHALLENGES, STREAMS = 20, 1000


def live(folder: str) -> None:
    with running_cluster() as cluster:
        for kind, database, workers in (
            ("SQLite", f"sqlite:///{folder}/parlour.db", 1),
            ("PostgreSQL, 2 workers", cluster.new_database(), 2),
        ):
            print(kind)
            with running_server(database, "--workers", workers) as server:
                time.sleep(3 * workers)  # The first worker has answered. Let any other get up too.
                latency(server.url)
                guesses_beside_streams(server.url)
                memory_after_streams(server.url, server.process.pid)
    for kind in ("phones", "screens"):
        reads_for_watching(f"sqlite:///{folder}/{kind}.db", with_standings=kind == "screens")


# The room speaks bare HTTP, since 200 real clients would take more CPU than the server does.


def request(method: str, path: str, token: str = "", body: object = None) -> bytes:
    content = "" if body is None else json.dumps(body)
    return (
        f"{method} /api/v1{path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}"
    ).encode()


async def call(url: str, *parts):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
    writer.write(request(*parts))
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert head.startswith(b"HTTP/1.1 2"), body
    return json.loads(body)


async def events(url: str, path: str, token: str = ""):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port, limit=2**20)
    writer.write(request("GET", path, token))
    try:
        async for line in reader:
            if line.startswith(b"data: "):
                yield time.monotonic(), json.loads(line[6:])
    finally:
        writer.close()


def latency(url: str) -> None:
    """As each round opens every phone starts its game, and then guesses every 3 s or so."""
    night = Challenge(ApiUser(url).as_guest(), "number", pace="live", secrets=[100] * ROUNDS)
    tokens = {f"Phone {n}": night.guest(f"Phone {n}").token for n in range(ROOM)}
    opened, sent, to_phones, to_boards, to_screen, rng = {}, {}, [], [], [], Random(1)

    async def phone(name: str, token: str) -> None:
        async for heard, challenge in events(url, f"{night.path}/events"):
            if number := (challenge["round"] or {}).get("number"):
                to_phones.append(heard - opened[number])
                game = await call(url, "POST", f"{night.path}/sessions", token, {})
                to_boards.append(time.monotonic() - opened[number])
                for tries in range(1, GUESSES + 1):
                    await asyncio.sleep(rng.uniform(1, 5))
                    sent[name, number, tries] = time.monotonic()
                    path = f"/sessions/{game['id']}/guesses"
                    await call(url, "POST", path, token, {"guess": tries})

    async def screen() -> None:
        async for heard, standings in events(url, f"{night.path}/events?standings=true"):
            for row in standings.get("items", ()):
                game = row["live_game"] or {"tries": 0}
                for tries in range(1, game["tries"] + 1):
                    if began := sent.pop((row["name"], game["round"], tries), None):
                        to_screen.append(heard - began)

    async def host() -> None:
        room = [
            asyncio.create_task(each) for each in (screen(), *map(phone, tokens, tokens.values()))
        ]
        await asyncio.sleep(3)
        for number in range(1, ROUNDS + 1):
            opened[number] = time.monotonic()
            await call(url, "POST", f"{night.path}/rounds/{number}/open", night.author.token)
            while len(to_screen) < number * ROOM * GUESSES:
                await asyncio.sleep(rng.uniform(0.1, 0.5))
                for task in filter(asyncio.Task.done, room):
                    task.result()

    asyncio.run(host())
    for name, waits in {
        "opening to a phone": to_phones,
        "opening to its game": to_boards,
        "move to the screen": to_screen,
    }.items():
        cuts = quantiles(waits, n=20)
        print(f"  {name}: median {cuts[9]:.2f} s, p95 {cuts[18]:.2f} s, of {len(waits):,}")


@contextmanager
def open_streams(url: str, paths: list[str]) -> Iterator[None]:
    """Those with standings are read to the end. The others get too little to fill a buffer."""

    def drain(wire: socket.socket) -> None:
        with suppress(OSError):
            while wire.recv(2**20):
                pass

    with ExitStack() as stack:
        for path in paths:
            wire = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
            stack.callback(wire.shutdown, socket.SHUT_RDWR)
            wire.sendall(request("GET", path))
            assert wire.recv(2**16).startswith(b"HTTP/1.1 200")
            if "standings" in path:
                Thread(target=drain, args=(wire,)).start()
        yield


def rooms(nights: list[Challenge], streams: int, with_screens: bool = True) -> list[str]:
    """The first stream of each challenge is its big screen."""
    paths = [f"{nights[n % len(nights)].path}/events" for n in range(streams)]
    screens = len(nights) if with_screens else 0
    return [f"{path}?standings=true" for path in paths[:screens]] + paths[screens:]


def guesses_beside_streams(url: str) -> None:
    """Every guess is in a watched challenge, so every screen has news each time it is read for."""
    host = ApiUser(url).as_guest()
    nights = [Challenge(host, "number", pace="live", rounds=10) for _ in range(CHALLENGES)]
    tokens = [ApiUser(url).as_guest().token for _ in range(STREAMS // CHALLENGES)]
    numbers = iter(range(1, 11))

    async def start_games() -> list[str]:
        return [
            f"{game['id']} {token}"
            for token in tokens
            for game in await asyncio.gather(
                *(call(url, "POST", f"{night.path}/sessions", token, {}) for night in nights)
            )
        ]

    def play_round(streams: int) -> Run:
        number = next(numbers)
        for night in nights:
            ok(night.open_round(number))
        games = asyncio.run(start_games())
        with open_streams(url, rooms(nights, streams)):
            return guess(url, games, 32, 2)

    alone, watched = in_turns(
        {f"  guesses, {n:,} streams": partial(play_round, n) for n in (0, STREAMS)}
    ).values()
    print(f"  {watched / alone:.0%} of the rate with none")


def memory_after_streams(url: str, pid: int) -> None:
    host, sizes = ApiUser(url).as_guest(), []
    for _ in range(10):
        nights = [Challenge(host, "number", pace="live") for _ in range(CHALLENGES)]
        with open_streams(url, rooms(nights, STREAMS)):
            time.sleep(0.5)
        time.sleep(1)
        sizes.append(round(sum(map(memory_mb, [pid, *children_of(pid)]))))
    print(f"  MB after each {STREAMS:,} streams have come and gone: {sizes}")


def reads_for_watching(database: str, with_standings: bool) -> None:
    statements, rates = [], {}

    def count(*_: object) -> None:
        statements.append(None)

    event.listen(Engine, "before_cursor_execute", count)
    with running_app(database, rate_limits=False) as app:
        nights = [Challenge(app.guest(), "number", pace="live") for _ in range(CHALLENGES)]
        for streams in (CHALLENGES, STREAMS):
            with open_streams(app.url, rooms(nights, streams, with_standings)):
                statements.clear()
                time.sleep(3)
                rates[f"{streams:,} streams"] = round(len(statements) / 3)
    event.remove(Engine, "before_cursor_execute", count)
    print(f"reads a second for {CHALLENGES} challenges, {with_standings=}: {rates}")
