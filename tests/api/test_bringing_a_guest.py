"""Logging in with `bring_guest`."""

import pytest

from parlour.features.login import merging
from support.api import PASSWORD, ok, refused
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def bring(guest, member, password=PASSWORD):
    body = {"username": member.user["username"], "password": password, "bring_guest": True}
    return guest.post("/auth/login", json=body)


def totals(user):
    return ok(user.get("/users/me/scores"))["totals"]


@pytest.mark.parametrize("rows_a_step", [1, merging.ROWS_A_STEP])
def test_a_guests_games_scores_streak_and_report_become_the_accounts(
    new_app, monkeypatch, rows_a_step
):
    monkeypatch.setattr(merging, "ROWS_A_STEP", rows_a_step)
    app = new_app()
    member, guest = app.member(), app.guest()
    for player in (member, guest):  # one yesterday, and one today
        app.clock.advance(days=1)
        daily = player.all_of("/dailies")[0]
        player.win_ranked(ok(player.post(f"/challenges/{daily['id']}/sessions"), 201))
    points = sum(player.win_ranked()["score"] for player in (member, guest, guest))
    same_key = {"json": {"game": "number"}, "headers": {"Idempotency-Key": "one"}}
    under_way = [ok(player.post("/sessions", **same_key), 201) for player in (member, guest)]
    homework = Challenge(guest, secrets=["tea"])
    homework.play(homework.guest("Otter"), "tea")
    report, games = homework.report(), guest.all_of("/sessions") + member.all_of("/sessions")

    assert ok(bring(guest, member))["user"] == member.user
    refused(guest.get("/users/me"), 401, "unauthenticated")
    assert member.all_of(f"{homework.path}/report") == report
    assert sorted(column(member.all_of("/sessions"), "id")) == sorted(column(games, "id"))
    assert len(member.all_of("/users/me/activity")) == len(games)
    assert member.all_of("/users/me/dailies")[0]["current_streak"] == 2
    assert column([totals(member)], "played", "won", "unfinished") == [(5, 5, 2)]
    assert column(member.all_of(f"/challenges/{daily['id']}/standings"), "name") == [
        member.user["username"]
    ]
    for period in ("day", "all"):
        assert column(member.all_of("/leaderboards/number", period=period), "points") == [points]
    member.win_ranked(under_way[1])
    assert totals(member)["unfinished"] == 1
    ok(bring(guest, member))  # as after a lost answer


def test_where_both_played_a_round_the_accounts_game_stands(app, guest, member):
    homework = Challenge(app.member(), secrets=["tea", "jam", "bun"])
    ok(homework.enter(guest, "Otter"), 201)
    own = homework.give_up(member)
    homework.play(guest, "tea")
    homework.play(guest, "jam")
    begun = homework.play(guest, "b")
    ok(bring(guest, member))
    assert column(homework.report(), "round", "status") == [
        (1, "forfeited"),
        (2, "won"),
        (3, "playing"),
    ]
    assert member.reload(own) == own
    member.play(begun, "bun")
    assert column(homework.standings(), "name", "played", "won", "points", "progress") == [
        (member.user["username"], 3, 2, 400, "finished")
    ]
    assert column([totals(member)], "played", "won") == [(3, 2)]


def test_bringing_a_guest_gains_no_secret_no_place_and_no_way_back_in(app, member):
    night = Challenge(app.member(), secret="marmalade", pace="live")
    own, strict = Challenge(member, secret="tea"), Challenge(app.member())
    guest = night.guest()
    ok(night.open_round(1))
    night.play(member)
    night.give_up(guest)
    own.play(guest, "tea")
    ok(strict.enter(guest, "Pest"), 201)
    ok(strict.author.delete(strict.path_of("Pest")), 204)
    ok(bring(guest, member))
    assert "marmalade" not in member.get("/users/me/export").text
    assert own.standings() == []
    refused(strict.start(member), 403, "not_allowed")


def test_a_wrong_password_a_seat_and_an_account_bring_nothing(app, guest, member):
    other, homework = app.member(), Challenge(member, roster=["Otter"])
    games = [player.start("number") for player in (guest, other)]
    refused(bring(guest, member, "not the password"), 401, "wrong_credentials")
    refused(bring(homework.pupil("Otter"), member), 403, "not_allowed")
    ok(bring(other, member))
    ok(guest.log_in(member.user["username"]))
    assert [guest.reload(games[0]), other.reload(games[1])] == games
    assert member.all_of("/sessions") == []


def test_a_teacher_cannot_bring_her_own_pupil_until_she_has_removed_that_name(member):
    homework = Challenge(member, secret="tea")
    homework.play(dan := homework.guest("Dan"), "tea")
    assert "as Dan" in refused(bring(dan, member), 403, "not_allowed")["detail"]
    assert column(homework.standings(dan), "name", "me") == [("Dan", True)]
    ok(member.delete(homework.path_of("Dan")), 204)
    ok(bring(dan, member))
