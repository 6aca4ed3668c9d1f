"""How long one user's heaviest actions keep another player waiting."""

import json
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count
from select import select
from statistics import median
from threading import Event

from benchmarks.server.heavy_users import add_idle_guests, add_packs, add_password, phrase_file
from benchmarks.server.load import memory_mb
from benchmarks.server.seeding import seed

from support.api import PASSWORD, ApiUser, at_once, ok
from support.challenges import Challenge
from support.processes import PARLOUR
from support.servers import Server, running_server

TURNS = 3
ROWS = ["rrrggbby", "ccmmoowg", "wyrgbcmo", "oowwrrgg", "bybycmcm", "gwgwoyor", "mrcgybwo"]


class Waits:
    """Times somebody's moves, first alone and then beside an action."""

    def __init__(self) -> None:
        self._runs: dict[str, list[tuple[float, float, float]]] = defaultdict(list)

    def beside(self, name: str, move: Callable[[], object], action: Callable[[], object]) -> float:
        """Returns how long the action took."""
        usual, done = median(_timed(move) for _ in range(200)), Event()

        def worst_wait() -> float:
            worst = 0.0
            while not done.wait(0.005):
                worst = max(worst, _timed(move))
            return worst

        with ThreadPoolExecutor() as threads:
            worst = threads.submit(worst_wait)
            try:
                seconds = _timed(action)
            finally:
                done.set()
        self._runs[name].append((worst.result() / usual, usual, seconds))
        return seconds

    def report(self) -> None:
        for name, runs in self._runs.items():
            ratios, usual, seconds = zip(*runs, strict=True)
            print(
                f"{name:<40}{median(ratios):5.0f} times ({min(ratios):.0f} to {max(ratios):.0f})"
                f"  the usual {median(usual) * 1e3:.1f} ms; it took {median(seconds):.1f} s"
            )


def _timed(action: Callable[[], object]) -> float:
    began = time.monotonic()
    action()
    return time.monotonic() - began


@contextmanager
def _copy_with_player(path: str, games: list[str]) -> Iterator[tuple[Server, Callable[[], None]]]:
    """A server on a copy of the database, and a function that makes one move there."""
    copy, numbers = f"{path}.{time.monotonic_ns()}", count()
    shutil.copy(path, copy)
    subprocess.run(["sync", copy], check=True)  # or the server's first sync would write it all
    with running_server(f"sqlite:///{copy}") as server:
        wire = HTTPConnection(server.url.removeprefix("http://"))

        def move() -> None:
            guess, place = divmod(next(numbers), len(games))
            game, token = games[place].split()
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            body = json.dumps({"guess": 1 + guess})
            if wire.sock and select([wire.sock], [], [], 0)[0]:
                wire.close()  # The server has hung up during a pause. A request opens another.
            wire.request("POST", f"/api/v1/sessions/{game}/guesses", body, headers)
            answer = wire.getresponse()
            answer.read()
            assert answer.status in (200, 409), answer.status  # A game may be over.

        with closing(wire):
            yield server, move


def _database_of(server: Server) -> str:
    return str(server.process.args[-1])


def stalls(folder: str) -> None:
    sys.setswitchinterval(0.0005)  # or this program's own threads would add to the waits
    waits, peaks = Waits(), []
    games, token = seed(f"sqlite:///{folder}/games.db", 200_000, 5000)
    few_games, packs_token = seed(f"sqlite:///{folder}/packs.db", 0, 5000)
    add_password(f"sqlite:///{folder}/games.db", token)
    add_password(f"sqlite:///{folder}/packs.db", packs_token)
    add_packs(f"sqlite:///{folder}/packs.db", packs_token, 20)
    for _ in range(TURNS):
        for name, what, owner, all_games in (
            ("games", "20,000 games", token, games),
            ("packs", "20 full packs", packs_token, few_games),
        ):
            others = [game for game in all_games if not game.endswith(owner)]
            with _copy_with_player(f"{folder}/{name}.db", others) as (server, move):
                user = ApiUser(server.url, owner)
                _leave(
                    partial(waits.beside, move=move),
                    user,
                    what,
                    _database_of(server).removeprefix("sqlite:///"),
                )
                peaks.append(memory_mb(server.process.pid, "VmHWM"))
                if name == "packs":
                    _make_and_delete(
                        partial(waits.beside, move=move), ApiUser(server.url).sign_up()
                    )
    waits.report()
    print(f"a worker held {max(peaks):.0f} MB at most")


def _leave(beside: Callable[..., float], user: ApiUser, what: str, database: str) -> None:
    def export() -> None:
        with user.stream("GET", "/users/me/export") as answer:
            assert sum(map(len, answer.raise_for_status().iter_raw())) > 10**7

    beside(f"export {what}", action=export)
    if "games" in what:
        beside("four such exports at once", action=lambda: at_once([export] * 4))

    def leave() -> None:
        ok(user.post("/users/me/delete", json={"password": PASSWORD}), 204)
        with closing(sqlite3.connect(database)) as connection:  # A long one is answered early.
            while connection.execute("SELECT 1 FROM users WHERE deleted = TRUE").fetchall():
                time.sleep(0.5)

    beside(f"delete an account with {what}", action=leave)


def _make_and_delete(beside: Callable[..., float], user: ApiUser) -> None:
    file, packs = phrase_file(), []
    beside("nothing, for five seconds", action=lambda: time.sleep(5))
    beside("upload 100,000 phrases", action=lambda: packs.append(ok(user.upload(file), 201)))
    assert packs[0]["size"] == 100_000
    path = f"/packs/{packs[0]['id']}"
    beside("replace that pack", action=lambda: ok(user.put(path, files={"file": file})))
    beside("download it", action=lambda: user.get(f"{path}/phrases.csv").raise_for_status())
    draw = partial(Challenge, user, "wheel", pack=packs[0]["id"], rounds=2000)
    beside("set 2,000 rounds from it", action=draw)
    beside("delete it", action=lambda: ok(user.delete(path), 204))
    names = [f"Seat {n}" for n in range(500)]
    beside("set a roster of 500", action=lambda: Challenge(user, "number", roster=names))
    exam = Challenge(user, "number", rounds=2000, roster=names[:10])
    for seat in map(exam.pupil, names[:10]):
        for first in range(1, 2000, 200):
            exam.start_many(seat, first, 200).raise_for_status()
    beside("delete a challenge with 20,000 games", action=lambda: ok(user.delete(exam.path), 204))


def prune(folder: str) -> None:
    waits, seconds = Waits(), []
    for guests in (20_000, 200_000):
        games, _ = seed(f"sqlite:///{folder}/{guests}.db", 0, 20_000)
        add_idle_guests(f"sqlite:///{folder}/{guests}.db", guests)
        with _copy_with_player(f"{folder}/{guests}.db", games) as (server, move):
            command = [PARLOUR, "prune", "--database", _database_of(server)]

            def run(command: list[str] = command, guests: int = guests) -> None:
                assert subprocess.check_output(command, text=True).endswith(f": {guests}\n")

            seconds.append(waits.beside(f"prune {guests:,} guests", move, run))
    waits.report()
    print(f"ten times the guests take {seconds[1] / seconds[0]:.1f} times as long")


def fairness(folder: str) -> None:
    waits = Waits()
    with running_server(f"sqlite:///{folder}/parlour.db") as server:
        greedy, other, *pupils = (ApiUser(server.url).as_guest() for _ in range(102))
        nightmare = {"game": "mastermind", "level": "a", "mode": "nightmare"}

        def review_by(user: ApiUser) -> Callable[[], int]:
            game = user.forfeit(user.play(user.start("mastermind", level="a"), *ROWS))
            return lambda: user.get(f"/sessions/{game['id']}/review").status_code

        def start_by(user: ApiUser) -> Callable[[], int]:
            return lambda: user.post("/sessions", json=nightmare).status_code

        review, move = review_by(greedy), partial(other.start, "number", mode="nightmare")
        for _ in range(TURNS):
            waits.beside("a nightmare start beside 1 review", move, review)
            waits.beside("beside 34 at once", move, lambda: at_once([review] * 34))
        waits.report()
        for name, call_by in (("open a review", review_by), ("start a nightmare game", start_by)):
            calls, began = list(map(call_by, pupils)), time.monotonic()
            statuses = dict(Counter(at_once(calls)))
            print(f"100 pupils {name}: {statuses} in {time.monotonic() - began:.1f} s")
