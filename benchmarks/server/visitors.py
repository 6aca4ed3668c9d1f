"""A small room and an ordinary user, beside one visitor who takes all that they can."""

import asyncio
import json
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from multiprocessing import get_context
from random import Random
from statistics import median
from urllib.parse import urlsplit

from benchmarks.server.live import call, events, request
from benchmarks.server.stalls import ROWS

from support.api import ApiUser, ok
from support.challenges import Challenge
from support.servers import running_server

OPENINGS = 15


async def _send(url: str, data: bytes) -> None:
    with suppress(OSError):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        writer.write(data)
        while await reader.read(2**20):
            pass
        writer.close()


def _keep_sending(url: str, requests: list[bytes]) -> None:
    async def again_and_again(data: bytes) -> None:
        while True:
            await _send(url, data)

    async def all_at_once() -> None:
        await asyncio.gather(*map(again_and_again, requests))

    asyncio.run(all_at_once())


@contextmanager
def flood(url: str, requests: list[bytes]) -> Iterator[None]:
    """Each is sent again as soon as it is answered, from a process of its own."""
    process = get_context("fork").Process(target=_keep_sending, args=(url, requests))
    process.start()
    try:
        time.sleep(3)
        yield
    finally:
        process.kill()
        process.join()


@contextmanager
def sent(url: str, requests: list[bytes], hang_up: bool = False) -> Iterator[None]:
    with ExitStack() as stack:
        for data in requests:
            wire = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
            wire.sendall(data)
            if not hang_up:
                wire.recv(12)
        if hang_up:
            time.sleep(0.2)
            stack.close()
        yield


def _review_path(user: ApiUser) -> str:
    game = user.forfeit(user.play(user.start("mastermind", level="a"), *ROWS))
    return f"/sessions/{game['id']}/review"


def greedy_visitors(url: str) -> dict[str, Callable[[], object]]:
    member, guest = ApiUser(url).sign_up(), ApiUser(url).as_guest()

    def big_rosters():
        names = [f"Seat {n}" for n in range(500)]
        paths = [Challenge(member, roster=names, private=False).path for _ in range(60)]
        return flood(
            url, [request("GET", f"{p}/events?standings=true", guest.token) for p in paths]
        )

    def streams():
        paths = [Challenge(guest, "number").path for _ in range(2000)]
        return sent(url, [request("GET", f"{path}/events", guest.token) for path in paths])

    def batches():
        path = f"{Challenge(member, 'mastermind', rounds=200).path}/sessions/batch"
        return flood(url, [request("POST", path, guest.token, {"first": 1, "count": 200})] * 400)

    def reviews():
        guests = [ApiUser(url).as_guest() for _ in range(40)]
        return sent(url, [request("GET", _review_path(g), g.token) for g in guests], hang_up=True)

    def unknown_keys():
        keys = dict.fromkeys(map("{:x}".format, range(400_000)), 0)
        return flood(url, [request("PATCH", "/packs/x", guest.token, keys)] * 4)

    def copies():
        path = f"{Challenge(member, 'number', rounds=2000).path}/copies"
        return flood(url, [request("POST", path, member.token, {})] * 4)

    return {
        "nobody": nullcontext,
        "60 streams on rosters of 500": big_rosters,
        "2,000 streams on as many challenges": streams,
        "400 batches at once": batches,
        "40 abandoned reviews": reviews,
        "bodies of 400,000 unknown keys": unknown_keys,
        "copies of 2,000 rounds": copies,
    }


async def _hear_rounds(host_url: str, phone_url: str, night: Challenge, token: str) -> float:
    waits, rng = [], Random(1)
    stream = events(phone_url, f"{night.path}/events", token)
    await anext(stream)
    for number in range(1, OPENINGS + 1):
        await asyncio.sleep(rng.uniform(0.05, 0.2))
        began = time.monotonic()
        await call(host_url, "POST", f"{night.path}/rounds/{number}/open", night.author.token)
        heard, challenge = await anext(stream)
        assert challenge["round"]["number"] == number, json.dumps(challenge)
        waits.append(heard - began)
    await stream.aclose()
    return median(waits)


def _timed(ask: Callable[[], object]) -> float:
    began = time.monotonic()
    ask().raise_for_status()
    return time.monotonic() - began


def visitors(folder: str) -> None:
    """Rounds are opened on the phone's worker, which tells it at once, and then on another."""
    database, limits = f"sqlite:///{folder}/parlour.db", {"PARLOUR_RATE_LIMITS": "true"}
    with running_server(database, env=limits) as server, running_server(database) as another:
        user, quiet = ApiUser(server.url).as_guest(), None
        exam, review = Challenge(user, "number", rounds=50), _review_path(user)
        ok(user.get(review))
        asks = {
            "review": lambda: user.get(review),
            "batch": lambda: exam.start_many(user, 1, 50),
            "download": lambda: user.get(f"{exam.path}/report.csv"),
        }
        for name, beside in greedy_visitors(server.url).items():
            nights = [Challenge(user, "number", pace="live", rounds=OPENINGS) for _ in range(2)]
            with beside():
                answers = [f"{what} {_timed(ask):.2f} s" for what, ask in asks.items()]
                waits = [
                    asyncio.run(_hear_rounds(host.url, server.url, night, user.token))
                    for host, night in zip((server, another), nights, strict=True)
                ]
            quiet = quiet or waits
            heard = [f"{w * 1e3:.0f} ms ({w / q:.1f})" for w, q in zip(waits, quiet, strict=True)]
            print(f"{name:<38}heard in {' and '.join(heard)}; {', '.join(answers)}")
