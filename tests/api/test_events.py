"""Watching a challenge through server-sent events."""

import json
from contextlib import ExitStack

import pytest

from parlour.features.live import snapshots
from support.api import ok, refused
from support.challenges import Challenge, column
from support.servers import wait_until

pytestmark = pytest.mark.both_databases


def names_are(*names):
    return lambda standings: column(standings["items"], "name") == list(names)


def test_no_event_holds_a_guess_or_a_secret_before_its_round_is_over(guest):
    night = Challenge(guest, pace="live", secrets=["jukebox", "zephyr"])
    otter, heron = night.guest("Otter"), night.guest("Heron")
    with night.watch(guest, standings=True) as events:
        assert events.until("challenge") == night.get()
        ok(night.open_round(1))
        night.play(otter, "j", "jukebox")
        night.play(heron, "q", "quizzed")
        finished = events.until("standings", lambda s: column(s["items"], "played") == [1, 1])
        assert finished["items"] == night.standings()
        assert not any(text in json.dumps(events.seen).lower() for text in ("jukebox", "quizzed"))

        ok(night.close_round(1))
        assert events.until("challenge")["round"]["secret"] == "jukebox"
        ok(night.open_round(2))
        assert events.until("challenge")["round"]["number"] == 2
        assert "zephyr" not in json.dumps(events.seen).lower()


def test_a_rounds_time_runs_out_with_nobody_touching_anything(new_app):
    app = new_app()
    night = Challenge(app.guest(), "number", pace="live", secrets=[10, 20], seconds=600)
    with night.watch(app.anonymous()) as events:
        for number, status in ((1, "open"), (2, "closed")):
            ok(night.open_round(number))
            assert events.until("challenge", lambda c: c["round"])["round"]["open"]
            app.clock.advance(seconds=600)
            over = events.until("challenge")
            assert (over["round"]["secret"], over["status"]) == (10 * number, status)
        again = Challenge(night.author, "number", follows=night.id)
        assert events.until("challenge")["next"] == again.id
        assert {name for name, _ in events.seen} == {"challenge"}


def test_every_change_to_the_standings_is_an_event(guest):
    homework = Challenge(guest, "number", secrets=[10, 20])
    otter = homework.guest("Otter")
    with homework.watch(otter, standings=True) as events:
        assert column(events.until("standings")["items"], "name", "me") == [("Otter", True)]
        homework.guest("Heron")
        assert column(events.until("standings")["items"], "me") == [True, False]
        homework.play(otter, 50)
        events.until("standings", lambda s: (s["items"][0]["current"] or {}).get("tries_left") == 4)
        ok(guest.patch(homework.path_of("Heron"), json={"name": "Egret"}))
        events.until("standings", names_are("Otter", "Egret"))
        ok(guest.delete(homework.path_of("Egret")), 204)
        events.until("standings", names_are("Otter"))


def test_private_standings_reach_only_those_who_may_read_them(app, member):
    exam = Challenge(member, "number", private=True)
    otter, _ = exam.guest("Otter"), exam.guest("Heron")
    with ExitStack() as stack:
        author, player, stranger = (
            stack.enter_context(exam.watch(reader, standings=True))
            for reader in (member, otter, app.anonymous())
        )
        assert names_are("Otter", "Heron")(author.until("standings"))
        assert names_are("Otter")(player.until("standings"))
        ok(exam.change(title="Exam"))
        stranger.until("challenge", lambda challenge: challenge["title"])
        assert [name for name, _ in stranger.seen] == ["challenge", "challenge"]

        ok(member.post("/auth/logout"), 204)
        assert "standings" not in dict(author)  # It ends.


def test_a_stream_ends_when_its_challenge_is_deleted(guest):
    night = Challenge(guest, "number")
    with night.watch(guest) as events:
        events.until("challenge")
        ok(guest.delete(night.path), 204)
        assert list(events) == []
    refused(guest.get(f"{night.path}/events"), 404, "not_found")


def test_past_the_limit_a_stream_is_refused_until_one_has_gone(new_app):
    host = new_app(max_streams=2).guest()
    night = Challenge(host, "number")

    def has_room():
        with host.stream("GET", f"{night.path}/events") as response:
            return response.is_success

    with night.watch(host):
        with night.watch(host):
            answer = host.get(f"{night.path}/events")
            refused(answer, 503, "unavailable")
            assert answer.headers["Retry-After"]
        wait_until(has_room, "the closed stream to be forgotten")


def test_one_read_serves_all_the_streams_of_a_challenge(new_app, monkeypatch):
    host = new_app().guest()
    night, built = Challenge(host, "number"), []
    with ExitStack() as stack:
        streams = [stack.enter_context(night.watch(host)) for _ in range(10)]
        show = snapshots.service.show
        monkeypatch.setattr(snapshots.service, "show", lambda *a: built.append(a) or show(*a))
        ok(night.change(title="Quiz"))
        for events in streams:
            events.until("challenge", lambda challenge: challenge["title"])
    assert len(built) <= 3  # the answer to the change, and the watcher's before and after it
