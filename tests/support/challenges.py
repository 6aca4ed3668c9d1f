"""A challenge over HTTP, for the tests of its author and of its players."""

import csv
import json
from contextlib import contextmanager
from io import StringIO

from support.api import ApiUser, ok


class Events:
    """A stream of server-sent events. `seen` holds those that have been read."""

    def __init__(self, response):
        self.headers = response.headers
        self.seen = []
        self._lines = response.iter_lines()

    def __iter__(self):
        for line in self._lines:
            assert line != ": ping", f"Nothing more came after {self.seen[-1:]}"
            if line.startswith("event: "):
                self.seen.append((line[7:], json.loads(next(self._lines).removeprefix("data: "))))
                yield self.seen[-1]

    def until(self, kind, condition=bool):
        return next(data for name, data in self if name == kind and condition(data))


class Challenge:
    def __init__(self, author, game="wheel", **options):
        self.author = author
        self.made = ok(author.post("/challenges", json={"game": game, **options}), 201)
        self.id = self.made["id"]
        self.path = f"/challenges/{self.id}"

    def enter(self, player, nickname=None):
        return player.post(f"{self.path}/players", json={"nickname": nickname})

    def guest(self, nickname=None):
        guest = ApiUser(self.author.url).as_guest()
        ok(self.enter(guest, nickname), 201)
        return guest

    def pupil(self, name):
        (code,) = (player["code"] for player in self.players() if player["name"] == name)
        anonymous = ApiUser(self.author.url)
        return ApiUser(self.author.url, ok(anonymous.post("/join", json={"code": code}))["token"])

    def start(self, player, **body):
        return player.post(f"{self.path}/sessions", json=body)

    def start_many(self, player, first, count):
        return player.post(f"{self.path}/sessions/batch", json={"first": first, "count": count})

    def play(self, player, *guesses, **body):
        """Starts a round, and makes these guesses."""
        return player.play(ok(self.start(player, **body), 201), *guesses)

    def give_up(self, player, **body):
        return player.forfeit(self.play(player, **body))

    def change(self, **fields):
        return self.author.patch(self.path, json=fields)

    def close(self):
        return ok(self.author.post(f"{self.path}/close"))

    def open_round(self, number):
        return self.author.post(f"{self.path}/rounds/{number}/open")

    def close_round(self, number):
        return self.author.post(f"{self.path}/rounds/{number}/close")

    def get(self):
        return ok(self.author.get(self.path))

    @contextmanager
    def watch(self, reader, **query):
        with reader.stream("GET", f"{self.path}/events", params=query) as response:
            assert response.status_code == 200, response.read()
            yield Events(response)

    def path_of(self, name):
        (player,) = (player["player"] for player in self.players() if player["name"] == name)
        return f"{self.path}/players/{player}"

    def players(self):
        return self.author.all_of(f"{self.path}/players", limit=200)

    def standings(self, reader=None):
        return (reader or self.author).all_of(f"{self.path}/standings", limit=2)

    def results(self, reader=None, **query):
        return (reader or self.author).all_of(f"{self.path}/results", limit=2, **query)

    def report(self, **query):
        return self.author.all_of(f"{self.path}/report", limit=2, **query)

    def csv(self, name):
        answer = self.author.get(f"{self.path}/{name}.csv")
        assert answer.headers["content-type"] == "text/csv; charset=utf-8", answer.text
        assert answer.content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(StringIO(answer.content.decode("utf-8-sig"), newline="")))


def column(rows, *names):
    return [row[names[0]] if len(names) == 1 else tuple(row[n] for n in names) for row in rows]
