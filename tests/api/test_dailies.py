from functools import partial

import pytest

from support.api import at_once, ok, refused
from support.apps import rows_by_table, running_app
from support.challenges import Challenge, column
from support.dailies import daily_of, enter, record, secret_of, streaks, win

pytestmark = pytest.mark.both_databases


@pytest.fixture
def app(new_app):
    app = new_app()
    app.clock.set("2026-03-01T12:00Z")
    return app


def results(player, daily):
    return player.all_of(f"/challenges/{daily['id']}/results")


def win_days(app, player, days):
    """It is then the next day."""
    for _ in range(days):
        win(app, player)
        app.clock.advance(days=1)


def test_a_streak_stands_through_the_next_day_and_ends_once_that_day_is_missed(app, guest):
    assert streaks(guest) == (0, 0)
    win_days(app, guest, 3)
    app.clock.set("2026-03-04T23:59Z")
    assert streaks(guest) == (3, 3)
    app.clock.advance(minutes=1)
    assert streaks(guest) == (0, 3)
    win(app, guest)
    assert streaks(guest) == (1, 3)


@pytest.mark.parametrize("ending", ["lost", "forfeited"])
def test_a_lost_daily_ends_the_streak_at_once(app, guest, ending):
    win_days(app, guest, 2)
    game = ok(enter(guest, daily_of(guest)), 201)
    assert streaks(guest) == (2, 2)
    wrong = range(1, 6) if secret_of(app, daily_of(guest)) > 50 else range(100, 95, -1)
    game = guest.play(game, *wrong) if ending == "lost" else guest.forfeit(game)
    assert (game["status"], streaks(guest)) == (ending, (0, 2))
    app.clock.advance(days=1)
    assert streaks(guest) == (0, 2)


def test_no_other_game_touches_a_streak(app, guest):
    win_days(app, guest, 2)
    Challenge(app.member(), "number").give_up(guest)
    guest.forfeit(guest.start("number"))
    guest.play(guest.start("number", secret=7), 7)
    guest.forfeit(ok(enter(guest, guest.all_of("/dailies")[1]), 201))
    found = column(guest.all_of("/users/me/dailies"), "game", "played", "won", "current_streak")
    assert found == [("number", 2, 2, 2), ("wheel", 1, 0, 0), ("mastermind", 0, 0, 0)]


def test_a_game_begun_before_midnight_and_won_after_it_counts_for_its_own_day(app, guest):
    win_days(app, guest, 2)
    app.clock.set("2026-03-03T23:59Z")
    daily = daily_of(guest)
    ok(enter(guest, daily), 201)
    app.clock.advance(minutes=2)
    assert streaks(guest) == (2, 2)
    game = win(app, guest, daily, late=True)
    assert (game["daily"], game["late"], game["points"]) == ("2026-03-03", False, 180)
    assert (streaks(guest), record(guest)["today"]) == ((3, 3), None)
    assert column(guest.all_of(f"/challenges/{daily['id']}/standings"), "won") == [1]


def test_a_daily_left_unfinished_is_a_gap_from_the_second_day_after(app, guest):
    win_days(app, guest, 2)
    ok(enter(guest, daily_of(guest)), 201)
    app.clock.advance(days=2)
    assert streaks(guest) == (0, 2)


def test_a_late_game_counts_for_nothing(app, guest):
    win_days(app, guest, 1)
    app.clock.advance(days=1)
    win(app, guest)
    before = record(guest), ok(guest.get("/users/me/scores"))
    missed = daily_of(guest, date="2026-03-02")
    assert (missed["date"], missed["status"]) == ("2026-03-02", "closed")
    refused(enter(guest, missed), 409, "challenge_closed")
    begun = ok(enter(guest, missed, late=True), 201)
    assert (begun["late"], begun["daily"], begun["secret"]) == (True, "2026-03-02", None)
    assert ok(enter(guest, missed)) == begun
    assert win(app, guest, missed)["points"] == 0

    assert (record(guest), ok(guest.get("/users/me/scores"))) == before
    assert results(guest, missed) == guest.all_of(f"/challenges/{missed['id']}/standings") == []
    assert ok(guest.get(f"/dailies/{missed['id']}/summary"))["played"] == 0


def test_asking_for_late_changes_nothing_today_and_opens_no_other_challenge(app, guest):
    assert not win(app, guest, late=True)["late"]
    assert streaks(guest) == (1, 1)
    closed = Challenge(app.member(), "number")
    closed.close()
    refused(closed.start(guest, late=True), 409, "challenge_closed")


def test_nobody_can_get_tomorrows_puzzle_nor_one_from_before_the_first(new_app):
    app = new_app(time_zone="America/New_York")
    app.clock.set("2026-03-02T03:00Z")  # It is tomorrow in London already.
    anybody = app.anonymous()
    assert daily_of(anybody, date="2026-03-01") == daily_of(anybody)
    for date in ("2026-03-02", "9999-12-31", "2026-02-28", "0001-01-01"):
        refused(anybody.get("/dailies", params={"date": date}), 404, "not_found")
    assert len(rows_by_table(app.database_url)["challenges"]) == 3
    problem = refused(anybody.get("/dailies?date=tomorrow"), 422, "invalid_request")
    assert column(problem["errors"], "field") == ["date"]


def test_a_record_and_a_summary_spread_the_wins_by_their_tries(app, guest):
    win_days(app, guest, 1)
    daily, game = daily_of(guest), win(app, guest, misses=2)
    assert record(guest)["wins_by_tries"] == {"1": 1, "3": 1}
    today = {"date": "2026-03-02", "game": "number", "status": "won", "tries": 3, "late": False}
    assert record(guest)["today"] == today | {
        "session": game["id"],
        "points": 140,
        "language": "en",
    }

    win(app, app.guest(), misses=2)
    quitter = app.guest()
    quitter.forfeit(ok(enter(quitter, daily), 201))
    ok(enter(app.guest(), daily), 201)
    summary = ok(app.anonymous().get(f"/dailies/{daily['id']}/summary"))
    assert summary == {
        "played": 3,
        "won": 2,
        "wins_by_tries": {"3": 2},
        "wins_by_points": {"140": 2},
    }
    private = Challenge(app.member(), "number", private=True)
    refused(guest.get(f"/dailies/{private.id}/summary"), 404, "not_found")


def test_the_calendar_has_a_months_games_with_the_late_ones_marked(app, guest):
    daily_of(guest)
    app.clock.set("2026-03-31T12:00Z")
    win_days(app, guest, 2)
    win(app, guest, daily_of(guest, date="2026-03-01"), late=True)
    march = ok(guest.get("/users/me/dailies/calendar?month=2026-03"))
    assert column(march["items"], "date", "late") == [("2026-03-01", True), ("2026-03-31", False)]
    april = ok(guest.get("/users/me/dailies/calendar"))
    assert column([april], "month", "first_day", "today") == [
        ("2026-04", "2026-03-01", "2026-04-02")
    ]
    assert column(april["items"], "date") == ["2026-04-01"]
    refused(guest.get("/users/me/dailies/calendar?month=2026-13"), 422, "invalid_request")


def test_two_workers_asked_for_the_days_first_daily_at_once_agree(new_app):
    app = new_app()
    app.clock.set("2026-03-28T12:00Z")
    with running_app(app.database_url) as other:
        other.clock.set("2026-03-28T12:00Z")
        # FastAPI builds routes at the first request, which two threads must not do at once.
        refused(app.anonymous().get("/nothing"), 404, "not_found")
        asks = [partial(worker.anonymous().all_of, "/dailies") for worker in (app, other)]
        answers = at_once(asks * 4)
    assert answers == [answers[0]] * 8
    assert [daily["game"] for daily in answers[0]] == ["number", "wheel", "mastermind"]
    assert len(rows_by_table(app.database_url)["challenges"]) == 3


def test_a_daily_cannot_be_worked_out_from_its_date(new_app):
    def secrets(guest):
        return [guest.forfeit(ok(enter(guest, d), 201))["secret"] for d in guest.all_of("/dailies")]

    assert secrets(new_app().guest()) != secrets(new_app().guest())


def test_in_rome_the_day_turns_at_local_midnight_across_the_change_of_clocks(new_app):
    app = new_app(time_zone="Europe/Rome")
    for now, date, ends_at in (
        ("2026-03-28T22:59Z", "2026-03-28", "2026-03-28T23:00:00Z"),
        ("2026-03-28T23:00Z", "2026-03-29", "2026-03-29T22:00:00Z"),
        ("2026-03-29T21:59Z", "2026-03-29", "2026-03-29T22:00:00Z"),
        ("2026-03-29T22:00Z", "2026-03-30", "2026-03-30T22:00:00Z"),
    ):
        app.clock.set(now)
        daily = app.anonymous().all_of("/dailies")[0]
        assert (daily["date"], daily["ends_at"], daily["author"]) == (date, ends_at, None)


def test_a_daily_begun_before_midnight_can_be_finished_after_it_but_not_begun(new_app):
    app = new_app()
    app.clock.set("2026-03-28T23:59Z")
    early, peeker, late = (app.guest() for _ in range(3))
    daily = early.all_of("/dailies")[0]
    game = ok(enter(early, daily), 201)
    secret = peeker.forfeit(ok(enter(peeker, daily), 201))["secret"]
    app.clock.advance(minutes=1)
    refused(enter(late, daily), 409, "challenge_closed")
    assert ok(enter(early, daily)) == game
    assert early.play(game, secret)["status"] == "won"
    assert [result["status"] for result in results(early, daily)] == ["won", "forfeited"]
    refused(early.delete(f"/challenges/{daily['id']}"), 404, "not_found")


def test_players_are_compared_by_points_so_a_hint_has_its_price(app):
    daily = daily_of(app.anonymous())
    win(app, app.guest(), misses=1, hints=2)
    win(app, app.guest(), misses=2)
    assert column(results(app.anonymous(), daily), "tries", "hints") == [(3, 0), (2, 2)]
    summary = ok(app.anonymous().get(f"/dailies/{daily['id']}/summary"))
    assert summary["wins_by_points"] == {"40": 1, "140": 1}


def phrases_of_days(app, days):
    reader, phrases = app.anonymous(), []
    for _ in range(days):
        phrases.append(secret_of(app, reader.all_of("/dailies")[1]))
        app.clock.advance(days=1)
    return phrases


@pytest.mark.slow
def test_no_phrase_comes_again_within_a_year(app):
    assert len(set(phrases_of_days(app, 366))) == 366


def test_a_small_pack_is_used_up_before_a_phrase_comes_again(new_app, tmp_path):
    words = ["apple", "bread", "cheese", "dates", "eggs", "figs"]
    (file := tmp_path / "food.txt").write_text("\n".join(words))
    phrases = phrases_of_days(new_app(phrases=[file]), 24)
    assert [sorted(phrases[start : start + 6]) for start in range(0, 24, 6)] == [words] * 4
    assert all(len(set(phrases[day : day + 4])) == 4 for day in range(20))
