"""A show over HTTP, and a wheel that stops where a test says."""

from contextlib import contextmanager

from parlour.games.show.rules import WEDGES
from support.api import ApiUser, ok
from support.challenges import Events


class Wheel:
    """Stands in for the randomness. It stops on each of these in turn, and then on 500."""

    def __init__(self, *stops):
        self.stops = list(stops)

    def choice(self, places):
        stop = self.stops.pop(0) if self.stops else 500
        return next(n for n in places if stop in (WEDGES[n].kind, WEDGES[n].value))


class Show:
    def __init__(self, host, *seats, **options):
        self.host = host
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        self.made = ok(host.post("/shows", json={"seats": seats or None, **options}), 201)
        self.id = self.made["id"]
        self.path = f"/shows/{self.id}"

    def get(self, reader=None):
        return ok((reader or self.host).get(self.path))

    def sit(self, player, name, **more):
        return player.post(f"{self.path}/seats", json={"name": name, **more})

    def guest(self, name):
        guest = ApiUser(self.host.url).as_guest()
        ok(self.sit(guest, name))
        return guest

    def start(self):
        ok(self.host.post(f"{self.path}/start"))
        return self

    def close(self):
        return ok(self.host.post(f"{self.path}/close"))

    def move(self, move, guess=None, by=None, version=None, key=None):
        version = self.get()["version"] if version is None else version
        body = {"version": version, "move": move, "guess": guess}
        headers = {"Idempotency-Key": key} if key else {}
        return (by or self.host).post(f"{self.path}/moves", json=body, headers=headers)

    @contextmanager
    def watch(self, reader):
        with reader.stream("GET", f"{self.path}/events") as response:
            assert response.status_code == 200, response.read()
            yield Events(response)
