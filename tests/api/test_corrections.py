"""Putting a challenge right after it has been set."""

from datetime import timedelta
from functools import partial

import pytest

from support.api import at_once, ok, refused
from support.challenges import Challenge, column
from support.groups import Group

pytestmark = pytest.mark.both_databases


def change_round(challenge, number, **body):
    return challenge.author.patch(f"{challenge.path}/rounds/{number}", json=body)


def retry(challenge, name, number, **options):
    path = f"{challenge.path_of(name)}/retries"
    return challenge.author.post(path, json={"round": number}, **options)


def assert_totals_agree_with_the_games(challenge):
    games = [game for game in challenge.report() if not game["discounted"]]
    for standing in challenge.standings():
        own = [game for game in games if game["player"] == standing["player"]]
        ended = [game for game in own if game["status"] != "playing" and not game["late"]]
        sums = {name: sum(column(ended, name)) for name in ("points", "tries", "hints", "clean")}
        sums |= {"played": len(ended), "won": column(ended, "status").count("won")}
        assert {name: standing[name] for name in sums} == sums
        assert (standing["progress"] == "not_begun") == (not own)


def test_a_corrected_word_gives_a_fresh_go_and_leaves_every_other_mark(member):
    year = Group(member, "Otter", "Heron")
    otter, heron = year.pupil("Otter"), year.pupil("Heron")
    week = year.set({"text": "tee", "clue": "A drink"}, "jam", accents_count=True)
    old = week.play(otter, "tea", "tee")
    week.play(otter, "jam")
    under_way = week.play(heron, "t")

    for _ in range(2):
        assert ok(change_round(week, 1, secret="tea"))["corrections"] == 1
    assert column(week.report(), "name", "secret") == [("Otter", "jam")]
    assert column([otter.reload(old)], "discounted", "points", "round") == [("corrected", 0, 1)]
    assert heron.play(under_way, "tee")["points"] == 0
    assert year.practice(otter) == year.practice(heron) == []

    fresh = week.play(otter)
    assert (fresh["round"], fresh["board"]["clue"]) == (1, "A drink")
    assert fresh["board"]["accents_count"]
    otter.play(fresh, "tea")
    assert column(year.marks(), "name", "won", "clean") == [("Heron", 0, 0), ("Otter", 2, 2)]
    assert_totals_agree_with_the_games(week)


def test_a_correction_after_the_end_gives_time_only_to_those_who_had_played_it(new_app):
    app = new_app()
    year = Group(app.member(), "Otter", "Heron")
    otter, week = year.pupil("Otter"), year.set("tee")
    week.play(otter, "tee")
    week.close()
    ok(year.add("Wren"), 201)
    tomorrow = (app.clock() + timedelta(days=1)).isoformat()
    assert ok(change_round(week, 1, secret="tea", ends_at=tomorrow))["status"] == "closed"
    refused(week.start(year.pupil("Heron")), 409, "challenge_closed")
    week.play(otter, "tea")
    assert column(year.marks(), "name", "percent") == [("Heron", 0), ("Otter", 100), ("Wren", None)]


@pytest.mark.parametrize("is_void", [False, True])
def test_putting_back_a_secret_undoes_its_correction(member, is_void):
    year = Group(member, "Otter", "Heron")
    otter, heron, week = year.pupil("Otter"), year.pupil("Heron"), year.set("island")
    week.play(otter, "island")
    ok(change_round(week, 1, secret="islands", void=is_void))
    for pupil in (otter, heron):
        week.give_up(pupil, round=1)
    ok(change_round(week, 1, secret="Island", void=False))
    assert column(week.report(), "name", "status") == [("Otter", "won")]
    week.play(heron, "island")
    assert column(year.marks(), "won") == [1, 1]
    assert_totals_agree_with_the_games(week)


def test_another_go_on_ones_own_device_is_not_flagged_as_seen_before(member):
    year = Group(member, "Otter", "Heron")
    week, otter, heron = year.set("tea"), year.pupil("Otter"), year.pupil("Heron")
    for name, pupil in (("Otter", otter), ("Heron", heron)):
        pupil.cookies.set("parlour_device", "a tablet")
        week.give_up(pupil)
        ok(retry(week, name, 1), 201)
        week.play(pupil, "tea")
    assert column(week.report(), "seen_before") == [False, False, True, True]


def test_a_new_clue_or_capital_changes_nobodys_game(guest):
    week = Challenge(guest, secrets=["paris"])
    week.play(week.guest("Otter"), "paris")
    ok(change_round(week, 1, secret={"text": "Paris", "clue": "A city"}))
    assert column(week.standings(), "won") == [1]
    assert week.play(week.guest("Heron"))["board"]["clue"] == "A city"


@pytest.mark.parametrize("change", [{"secret": "jam"}, {"void": True}])
def test_a_change_that_races_guesses_and_starts_leaves_totals_that_agree(guest, change):
    week = Challenge(guest, secrets=["tea", "bun"])
    players = [week.guest(f"Pupil {number}") for number in range(10)]
    guesses = [partial(each.guess, week.play(each), "tea") for each in players[:6]]
    starts = [partial(week.start, each, round=1) for each in players[6:]]
    changing = partial(change_round, week, 1, **change)
    answers = at_once([*guesses[:3], *starts[:2], changing, *guesses[3:], *starts[2:]])
    assert all(answer.is_success for answer in answers)

    counted = [game for game in week.report() if not game["discounted"]]
    assert set(column(counted, "secret")) <= {change.get("secret")}
    assert set(column(week.standings(), "points")) == {0}
    assert_totals_agree_with_the_games(week)


def test_a_void_round_counts_for_nobody_and_can_count_again(member):
    year = Group(member, "Otter", "Heron", "Vole")
    otter, heron, vole = map(year.pupil, ("Otter", "Heron", "Vole"))
    week = year.set("tea", "jam")
    week.give_up(otter)
    week.play(otter, "jam")
    under_way = week.play(heron, "t")

    assert ok(change_round(week, 1, void=True))["void_rounds"] == [1]
    assert heron.play(under_way, "tea")["discounted"] == "void"
    assert week.play(vole, "jam")["round"] == 2
    assert column(year.marks(), "rounds", "percent") == [(1, 0), (1, 100), (1, 100)]
    assert sorted(column(week.standings(), "progress")) == ["finished", "finished", "not_begun"]
    assert year.practice(otter) == []
    assert_totals_agree_with_the_games(week)

    ok(change_round(week, 1, void=False))
    assert column(year.marks(), "rounds", "percent") == [(2, 50)] * 3
    assert_totals_agree_with_the_games(week)


def test_after_another_go_the_report_keeps_both_games_and_the_later_counts(member):
    year = Group(member, "Otter")
    otter, week = year.pupil("Otter"), year.set("tea", "jam")
    assert "yet to begin" in refused(retry(week, "Otter", 1), 422, "invalid_request")["detail"]
    week.give_up(otter)
    week.play(otter, "jam")
    once = {"headers": {"Idempotency-Key": "once"}}
    ok(retry(week, "Otter", 1, **once), 201)
    week.play(otter, "tee", "tea")
    ok(retry(week, "Otter", 1, **once), 201)
    ok(retry(week, "Otter", 1), 201)
    week.play(otter, "tea")

    assert column(week.report(), "round", "status", "discounted") == [
        (1, "forfeited", "retried"),
        (1, "won", "retried"),
        (1, "won", None),
        (2, "won", None),
    ]
    assert column(week.report(first_round=2), "round") == [2]
    assert column(year.marks(), "won", "clean") == [(2, 2)]
    assert_totals_agree_with_the_games(week)


def test_one_pupil_is_given_longer_and_never_ends_up_with_less(new_app):
    app = new_app()
    year, in_days = Group(app.member(), "Otter", "Heron"), lambda n: app.clock() + timedelta(n)
    otter, heron = year.pupil("Otter"), year.pupil("Heron")
    week = year.set("tea", "jam", "bun", ends_at=in_days(1).isoformat())
    games = week.play(otter, "t"), week.play(heron, "t")
    ok(year.owner.patch(week.path_of("Otter"), json={"ends_at": in_days(3).isoformat()}))
    app.clock.advance(days=2)

    assert column(week.report(), "outcome") == ["playing", "out_of_time"]
    assert column(week.standings(), "open", "played") == [(True, 0), (False, 1)]
    assert [p.play(g, "tea")["late"] for p, g in zip((otter, heron), games, strict=True)] == [
        False,
        True,
    ]
    refused(week.start(heron), 409, "challenge_closed")
    week.play(otter, "j")
    app.clock.advance(days=2)
    assert column(week.standings(), "open", "played")[0] == (False, 2)
    refused(week.start(otter, round=3), 409, "challenge_closed")
    assert_totals_agree_with_the_games(week)

    ok(week.change(ends_at=in_days(1).isoformat()))
    assert week.play(otter, "bun", round=3)["late"] is False


def test_a_removed_player_of_an_open_challenge_is_brought_back_with_their_games(guest):
    week = Challenge(guest, secrets=["tea"])
    week.play(week.guest("Otter"), "tea")
    ok(guest.delete(path := week.path_of("Otter")), 204)
    week.guest("Otter")
    assert column(guest.all_of(f"{week.path}/players", removed=True), "name") == ["Otter"]
    ok(guest.patch(path, json={"removed": False}))
    assert column(week.standings(), "name", "won") == [("Otter (2)", 1), ("Otter", 0)]


def test_what_cannot_be_put_right_is_refused_with_its_cause(app, guest):
    live = Challenge(guest, secrets=["tea", "jam"], pace="live")
    otter = live.guest("Otter")
    ok(live.open_round(1))
    live.give_up(otter)
    ok(retry(live, "Otter", 1), 201)
    assert otter.all_of("/sessions")[0]["secret"] is None
    live.play(otter, "tea")
    ok(live.open_round(2))
    separate = Challenge(guest, "number", rounds=2, separate=True)
    for answer, cause in (
        (change_round(live, 1, secret="bun"), "Void it"),
        (retry(live, "Otter", 1), "Void it"),
        (guest.patch(live.path_of("Otter"), json={"ends_at": None}), "same time"),
        (change_round(separate, 1, secret=7), "of their own"),
    ):
        assert cause in refused(answer, 422, "invalid_request")["detail"]
    refused(change_round(live, 2, secret="42"), 422, "invalid_secret")
    refused(change_round(live, 3, void=True), 404, "not_found")
    refused(otter.patch(f"{live.path}/rounds/2", json={"void": True}), 404, "not_found")
    assert column(live.standings(), "won") == [1]


def test_an_author_who_corrects_a_drawn_secret_knows_it_and_takes_no_place(guest):
    drawn = Challenge(guest, "number")
    assert ok(change_round(drawn, 1, secret=7))["author_knows"]
    drawn.play(guest, 7)
    assert drawn.standings() == []
