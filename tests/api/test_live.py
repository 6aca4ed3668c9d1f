"""Live challenges: the host opens each round for everybody."""

from datetime import datetime, timedelta

import pytest

from support.api import at_once, ok, refused
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def live(host, secrets=(10, 20, 30), **options):
    return Challenge(host, "number", pace="live", secrets=secrets, **options)


def test_a_room_plays_the_rounds_that_the_host_opens(guest):
    night = live(guest, secrets=[10, 20])
    otter, heron = night.guest("Otter"), night.guest("Heron")
    assert (night.made["pace"], night.made["round"]) == ("live", None)
    refused(night.start(otter), 409, "round_not_open")

    first = ok(night.open_round(1))["round"]
    assert column([first], "number", "open", "ends_at", "secret") == [(1, True, None, None)]
    assert "round 1" in refused(night.start(otter, round=2), 409, "round_not_open")["detail"]
    night.play(otter, 10)
    night.play(heron, 50)
    standings = night.standings()
    assert column(standings, "current") == [None, {"round": 1, "tries_left": 4}]
    assert column(column(standings, "live_game"), "status", "tries") == [("won", 1), ("playing", 1)]

    assert ok(night.close_round(1))["round"]["secret"] == 10
    refused(night.start(otter), 409, "round_not_open")
    ok(night.open_round(2))
    assert column(night.standings(), "live_game", "current") == [(None, None)] * 2
    latecomer = night.guest("Stoat")
    assert night.play(latecomer, 50, 20)["round"] == 2
    assert night.play(heron, 50, 30, 20)["round"] == 2  # not their unfinished first
    assert ok(night.close_round(2))["status"] == "closed"
    assert column(night.standings(), "name", "won") == [("Otter", 1), ("Stoat", 1), ("Heron", 1)]
    refused(night.start(otter), 409, "challenge_closed")


def test_a_double_tap_on_next_skips_no_round(guest):
    night = live(guest, seconds=60)
    answers = [ok(answer)["round"] for answer in at_once([lambda: night.open_round(1)] * 4)]
    assert all(answer == answers[0] for answer in answers)
    refused(night.open_round(3), 409, "round_not_open")
    refused(night.close_round(2), 409, "round_not_open")

    ok(night.close_round(1))
    assert not ok(night.open_round(1))["round"]["open"]
    second = ok(night.open_round(2))["round"]
    assert ok(night.open_round(1))["round"] == ok(night.close_round(1))["round"] == second
    ok(night.open_round(3))
    refused(night.open_round(4), 409, "round_not_open")


def test_a_game_can_be_played_out_after_its_round_for_nothing(guest):
    night = live(guest)
    otter, heron = night.guest("Otter"), night.guest("Heron")
    ok(night.open_round(1))
    games = night.play(otter), night.play(heron)
    ok(night.close_round(1))
    assert column([otter.play(games[0], 10)], "status", "late", "points") == [("won", True, 0)]
    ok(night.open_round(2))
    assert heron.play(games[1], 10)["late"]
    assert ok(night.start(heron, round=1))["id"] == games[1]["id"]
    assert column(night.standings(), "points", "played", "late") == [(0, 0, 1)] * 2


def test_seconds_run_from_the_rounds_opening(new_app):
    app = new_app()
    night = live(app.guest(), seconds=600)
    otter = night.guest("Otter")
    opened = ok(night.open_round(1))["round"]
    began, ends = (datetime.fromisoformat(opened[field]) for field in ("opened_at", "ends_at"))
    assert ends - began == timedelta(minutes=10)
    app.clock.advance(seconds=300)
    night.play(otter, 10)
    (standing,), (reported,) = night.standings(), night.report()
    assert 300 <= standing["seconds"] == standing["live_game"]["seconds"] == reported["seconds"]


def test_a_round_whose_secret_is_out_never_opens_again(guest):
    night = live(guest)
    otter = night.guest("Otter")
    ok(night.open_round(1))
    assert night.close()["round"]["secret"] == 10
    refused(night.open_round(2), 409, "challenge_closed")
    reopened = ok(night.change(ends_at=None))
    assert (reopened["status"], reopened["round"]["open"]) == ("open", False)
    refused(night.start(otter, round=1), 409, "round_not_open")
    assert ok(night.open_round(2))["round"]["open"]


def test_only_the_author_of_a_live_challenge_opens_rounds(app, guest):
    night, homework = live(guest), Challenge(guest, "number")
    for action in ("open", "close"):
        refused(app.guest().post(f"{night.path}/rounds/1/{action}"), 404, "not_found")
        answer = guest.post(f"{homework.path}/rounds/1/{action}")
        assert "not live" in refused(answer, 409, "round_not_open")["detail"]
    refused(night.open_round(0), 422, "invalid_request")
    refused(night.open_round(10**30), 409, "round_not_open")


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"pace": "live", "separate": True}, "separate"),
        ({"seconds": 30}, "seconds"),
        ({"pace": "live", "seconds": 4}, "seconds"),
        ({"pace": "live", "seconds": 3601}, "seconds"),
    ],
)
def test_options_that_do_not_fit_the_pace_are_named(guest, options, field):
    answer = guest.post("/challenges", json={"game": "number", **options})
    assert refused(answer, 422, "invalid_request")["errors"][0]["field"] == field


def test_a_copy_of_a_live_challenge_starts_in_its_lobby(guest):
    night = live(guest, seconds=30)
    ok(night.open_round(1))
    copy = ok(guest.post(f"{night.path}/copies", json={}), 201)
    assert (copy["pace"], copy["seconds"], copy["round"]) == ("live", 30, None)


def test_a_full_room_takes_nobody_more(app, guest, monkeypatch):
    monkeypatch.setattr("parlour.features.challenges.service.MAX_LIVE_PLAYERS", 1)
    night = live(guest)
    night.guest("Otter")
    refused(night.enter(app.guest()), 409, "limit_reached")


def test_playing_again_brings_those_who_played_and_keeps_out_those_removed(guest):
    first = live(guest)
    otter, rude, _ = first.guest("Otter"), first.guest("Rude"), first.guest("Gone home")
    ok(first.open_round(1))
    first.play(otter, 10)
    ok(guest.patch(first.path_of("Otter"), json={"name": "Sea otter"}))
    ok(guest.delete(first.path_of("Rude")), 204)

    second = Challenge(guest, "mastermind", pace="live", follows=first.id)
    assert column([first.get()], "status", "next") == [("closed", second.id)]
    assert column(second.standings(otter), "name", "points", "me") == [("Sea otter", 0, True)]
    assert ok(second.enter(otter, "Otter"))["name"] == "Sea otter"
    refused(second.enter(rude), 403, "not_allowed")

    again = {"game": "number", "follows": first.id}
    refused(otter.post("/challenges", json=again), 404, "not_found")
    refused(guest.post("/challenges", json=again), 422, "invalid_request")
    ok(guest.delete(second.path), 204)
    assert first.get()["next"] is None


def test_playing_again_draws_the_phrases_that_have_not_been_met(member):
    words = ["apple", "bread", "cheese", "dates", "eggs", "figs", "grapes", "honey"]
    pack, met, previous = ok(member.upload("\n".join(words)), 201), [], None
    for _ in range(2):
        night = Challenge(member, pack=pack["id"], rounds=4, pace="live", follows=previous)
        previous = night.id
        for number in range(1, 5):
            ok(night.open_round(number))
            met.append(ok(night.close_round(number))["round"]["secret"])
    assert sorted(met) == words


def test_behind_a_locked_door_a_player_who_slept_comes_along_to_the_next_game(guest):
    night = live(guest)
    asleep = night.guest("Asleep")
    ok(night.change(locked=True))
    ok(night.open_round(1))
    again = live(guest, follows=night.id)
    ok(again.open_round(1))
    assert (again.made["locked"], again.play(asleep, 10)["status"]) == (True, "won")
