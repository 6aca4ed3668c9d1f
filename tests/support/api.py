"""Somebody calling the API over HTTP, with nothing between the test and the wire."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

import httpx

PASSWORD = "green baize and brass"
_names = count()


def unused_name():
    return f"player{next(_names)}"


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status, code):
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert (response.status_code, problem["code"]) == (status, code), problem
    assert problem["status"] == status
    assert all(problem[field] for field in ("type", "title", "detail"))
    return problem


def run_async(coroutine):
    """On a thread of its own: after a browser test, Playwright's loop still has the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def at_once(calls):
    gate = Barrier(len(calls))

    def after_the_gate(call):
        gate.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(after_the_gate, calls))


class ApiUser(httpx.Client):
    def __init__(self, url, token=None, **options):
        # A connection for each request: a kept one may be closing just as it is used again.
        fresh = httpx.Limits(max_keepalive_connections=0)
        super().__init__(base_url=f"{url}/api/v1", timeout=60, limits=fresh, **options)
        self.url = url
        self.user = None
        if token:
            self.use(token)

    def use(self, token):
        self.token = token
        self.headers["Authorization"] = f"Bearer {token}"

    def use_login(self, response, status=201):
        welcome = ok(response, status)
        self.use(welcome["token"])
        self.user = welcome["user"]
        self.cookies.clear()
        return self

    def as_guest(self):
        return self.use_login(self.post("/auth/guest"))

    def sign_up(self, username=None, password=PASSWORD, **more):
        body = {"username": username or unused_name(), "password": password, **more}
        return self.use_login(self.post("/auth/signup", json=body))

    def log_in(self, username, password=PASSWORD, **options):
        return self.post(
            "/auth/login", json={"username": username, "password": password}, **options
        )

    def start(self, game, **options):
        return ok(self.post("/sessions", json={"game": game, **options}), 201)

    def move(self, game, kind, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.post(f"/sessions/{game['id']}/{kind}", json=body or None, headers=headers)

    def guess(self, game, guess, key=None):
        return self.move(game, "guesses", key, guess=guess)

    def guess_many(self, guesses, key=None):
        batch = [{"session": game["id"], "guess": guess} for game, guess in guesses]
        headers = {"Idempotency-Key": key} if key else {}
        return self.post("/guesses", json={"guesses": batch}, headers=headers)

    def play(self, game, *guesses):
        for guess in guesses:
            game = ok(self.guess(game, guess))
        return game

    def forfeit(self, game):
        return ok(self.move(game, "forfeit"))

    def reload(self, game):
        return ok(self.get(f"/sessions/{game['id']}"))

    def win_ranked(self, game=None):
        """Two hints leave 25 numbers, and five guesses cover 31."""
        game = game or self.start("number")
        for _ in range(2):
            game = ok(self.move(game, "hints"))
        while game["status"] == "playing":
            game = self.play(game, (game["board"]["low"] + game["board"]["high"]) // 2)
        assert game["status"] == "won"
        return game

    def upload(self, content, filename="words.txt", **fields):
        return self.post("/packs", files={"file": (filename, content)}, data=fields)

    def all_of(self, path, **params):
        page = ok(self.get(path, params=params))
        items = page["items"]
        while page["next_cursor"]:
            page = ok(self.get(path, params=params | {"cursor": page["next_cursor"]}))
            items += page["items"]
        return items
