"""One visitor cannot take what everybody shares. The benchmark has the times."""

import socket
from collections import Counter
from contextlib import ExitStack
from threading import Event

import httpx
import pytest

from parlour.features.accounts.limits import Visitor
from parlour.features.challenges import playing
from parlour.features.watching.shares import ReadingSchedule, who_gives_way
from support.api import ok
from support.challenges import Challenge
from support.servers import wait_until

GREEDY, PUPIL, STRANGER = Visitor("school", "a"), Visitor("school", "b"), Visitor("home", None)


def send(user, method, path, body=""):
    """The request is sent, and its answer is left for later."""
    wire = socket.create_connection(("127.0.0.1", httpx.URL(user.url).port), timeout=60)
    head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: parlour\r\nContent-Length: {len(body)}\r\n"
    head += f"Content-Type: application/json\r\nAuthorization: Bearer {user.token}\r\n"
    wire.sendall(f"{head}\r\n{body}".encode())
    return wire


@pytest.fixture
def batches(monkeypatch):
    """Notes whose batch is served, and holds the first until it is released."""
    served, release, start_rounds = [], Event(), playing.start_rounds

    def note(tx, me, *arguments):
        served.append(me.user_id)
        release.wait(60)
        return start_rounds(tx, me, *arguments)

    monkeypatch.setattr(playing, "start_rounds", note)
    return served, release


@pytest.mark.parametrize(("hangs_up", "theirs"), [(False, 100), (True, 1)])
def test_a_batch_waits_for_one_of_a_flood_and_a_flood_that_has_gone_is_dropped(
    new_app, batches, hangs_up, theirs
):
    app, (served, release) = new_app(), batches
    greedy, other = app.guest(), app.guest()
    batch = "POST", f"{Challenge(other, 'number').path}/sessions/batch", '{"first":1,"count":1}'
    with ExitStack() as stack:
        flood = [stack.enter_context(send(greedy, *batch)) for _ in range(100)]
        wait_until(lambda: served, "the first batch")
        wires = [stack.enter_context(send(other, *batch))]
        for wire in flood:
            wire.close() if hangs_up else wires.append(wire)
        for _ in range(3):  # Reads are served in order, so all that was sent has now queued.
            ok(other.get("/users/me"))
        release.set()
        assert {wire.recv(12) for wire in wires} == {b"HTTP/1.1 200"}
    assert (served.index(other.user["id"]), served.count(greedy.user["id"])) == (1, theirs)


def test_a_visitor_who_holds_every_stream_gives_one_up_for_a_newcomer(new_app):
    app = new_app(max_streams=20)
    greedy, phone = app.guest(), app.guest()
    night = Challenge(app.guest(), pace="live")
    with ExitStack() as stack:
        answers = [
            stack.enter_context(send(greedy, "GET", f"{night.path}/events")).recv(12)
            for _ in range(21)
        ]
        assert answers == [b"HTTP/1.1 200"] * 20 + [b"HTTP/1.1 503"]
        with night.watch(phone) as events:
            assert greedy.get(f"{night.path}/events").status_code == 503
            ok(night.open_round(1))
            assert events.until("challenge", lambda challenge: challenge["round"])


@pytest.mark.parametrize(
    ("holders", "newcomer", "loser"),
    [
        ([GREEDY] * 5 + [PUPIL], STRANGER, GREEDY),
        ([GREEDY] * 5 + [PUPIL], PUPIL, GREEDY),
        ([GREEDY] * 5 + [PUPIL], GREEDY, None),
        ([STRANGER] * 5 + [PUPIL], GREEDY, STRANGER),
        ([GREEDY, PUPIL, Visitor("school", "c")], STRANGER, GREEDY),
        ([GREEDY, STRANGER], PUPIL, None),
        ([], PUPIL, None),
    ],
)
def test_a_stream_is_taken_only_from_whoever_has_more_than_their_share(holders, newcomer, loser):
    assert who_gives_way(holders, newcomer) == loser


@pytest.mark.parametrize(("rosters", "cost"), [(60, 0.02), (2000, 0.0001)])
def test_a_small_room_is_read_in_every_poll_beside_a_visitor_who_watches_much(rosters, cost):
    costs = {"room": 0.001} | dict.fromkeys(map(str, range(rosters)), cost)
    schedule = ReadingSchedule(budget=0.0075)
    schedule.set_watchers((PUPIL if id == "room" else GREEDY, id) for id in costs)
    for each in costs.items():
        schedule.note_cost(*each)
    polls = [schedule.next_poll() for _ in range(400)]
    reads, spent = (
        Counter(id for poll in polls for id in poll),
        [sum(map(costs.get, poll)) for poll in polls],
    )
    assert (reads["room"], set(reads)) == (400, set(costs))
    assert sum(spent) <= 400 * 0.0075
    assert max(spent) <= 0.0075 + cost + 1e-9
