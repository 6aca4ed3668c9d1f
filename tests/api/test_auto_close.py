"""A live round that the server closes, with no host's page awake."""

from contextlib import nullcontext
from functools import partial

import pytest

from support.api import at_once, ok, refused
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def room(app, *names, **options):
    night = Challenge(
        app.guest(), "number", secrets=[10] * 8, pace="live", **{"auto_close": True, **options}
    )
    players = [night.guest(name) for name in names]
    ok(night.open_round(1))
    return night, *players


def is_open(night):
    return night.get()["round"]["open"]


@pytest.mark.parametrize("auto_close", [True, None])
def test_a_round_closes_when_the_last_player_finishes_if_that_was_asked_for(app, auto_close):
    night, otter, heron = room(app, "Otter", "Heron", auto_close=auto_close)
    game = night.play(heron)
    night.play(otter, 10)
    assert is_open(night)
    assert heron.forfeit(game)["secret"] == (10 if auto_close else None)
    assert is_open(night) == (not auto_close)


def test_players_who_finish_at_once_all_score_and_the_round_closes(app):
    night, *players = room(app, "Otter", "Heron", "Stoat", "Vole")
    for number in range(1, 9):
        ok(night.open_round(number))
        at_once([partial(player.play, night.play(player), 10) for player in players])
        assert not is_open(night)
    assert column(night.standings(), "won") == [8] * 4


@pytest.mark.parametrize("noticed_by", ["a read", "a stream"])
def test_an_absent_player_is_waited_for_ten_seconds(new_app, noticed_by):
    app = new_app()
    night, otter, _ = room(app, "Otter", "Asleep")
    night.play(otter, 10)
    with night.watch(otter) if noticed_by == "a stream" else nullcontext() as events:
        assert is_open(night)
        app.clock.advance(seconds=10)
        closed = (
            events.until("challenge", lambda c: not c["round"]["open"]) if events else night.get()
        )
    assert closed["round"]["secret"] == 10


def test_a_player_who_begins_within_the_wait_has_all_the_time_they_need(new_app):
    app = new_app()
    night, otter, heron = room(app, "Otter", "Heron")
    night.play(otter, 10)
    game = night.play(heron)
    app.clock.advance(seconds=60)
    assert is_open(night)
    assert heron.play(game, 10)["points"] > 0
    assert not is_open(night)


def test_removing_the_one_who_is_waited_for_closes_the_round(app):
    night, otter, heron = room(app, "Otter", "Heron")
    night.play(heron)
    night.play(otter, 10)
    ok(night.author.delete(night.path_of("Heron")), 204)
    assert not is_open(night)


def test_it_is_for_live_challenges_and_their_copies(guest):
    answer = guest.post("/challenges", json={"game": "number", "auto_close": True})
    assert "live" in refused(answer, 422, "invalid_request")["detail"]
    night = Challenge(guest, pace="live", auto_close=True)
    assert ok(guest.post(f"{night.path}/copies", json={}), 201)["auto_close"]
