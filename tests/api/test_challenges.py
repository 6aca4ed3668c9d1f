from functools import partial

import pytest

from support.api import at_once, ok, refused
from support.apps import rows_by_table, running_app

pytestmark = pytest.mark.both_databases


def challenge(author, **body):
    return ok(author.post("/challenges", json=body), 201)


def enter(player, challenge, **body):
    return player.post(f"/challenges/{challenge['id']}/sessions", json=body)


def results(player, challenge):
    return player.all_of(f"/challenges/{challenge['id']}/results", limit=2)


def test_a_challenge_is_open_to_anybody_and_says_nothing_of_its_secret(app, member):
    made = challenge(member, game="wheel", secret="Hidden treasure")
    assert ok(app.anonymous().get(f"/challenges/{made['id']}")) == {
        "id": made["id"],
        "game": "wheel",
        "level": "normal",
        "author": member.user["username"],
        "date": None,
        "ends_at": None,
        "created_at": made["created_at"],
        "title": None,
        "rounds": 1,
        "pace": "own",
        "seconds": None,
        "round": None,
        "next": None,
        "chosen": True,
        "separate": False,
        "private": False,
        "by_roster": False,
        "locked": False,
        "code": made["code"],
        "status": "open",
    }
    assert member.all_of("/challenges") == [made]
    assert app.guest().all_of("/challenges") == []


def test_everybody_plays_the_same_drawn_secret_unranked_and_its_author_may_too(app, guest):
    made = challenge(guest, game="mastermind", level="a")
    games = [player.forfeit(ok(enter(player, made), 201)) for player in (guest, app.guest())]
    assert games[0]["secret"] == games[1]["secret"]
    assert (games[0]["ranked"], games[0]["challenge"]) == (False, made["id"])
    assert len(results(guest, made)) == 2


def test_one_user_gets_one_game_of_a_challenge_even_when_starts_race(app, guest):
    made = challenge(app.guest(), game="number")
    answers = at_once([partial(enter, guest, made)] * 8)
    assert sorted(answer.status_code for answer in answers) == [200] * 7 + [201]
    guest.start("number")
    (game,) = guest.all_of("/sessions", challenge=made["id"])
    assert guest.forfeit(game) == ok(enter(guest, made))


def test_results_are_best_first_and_hold_no_guess_nor_the_author_who_chose(app, guest, member):
    made = challenge(guest, game="number", secret=73)
    guest.play(ok(enter(guest, made), 201), 73)
    quitter, helped, slow, dawdler = (app.guest() for _ in range(4))
    quitter.forfeit(ok(enter(quitter, made), 201))
    slow.play(ok(enter(slow, made, nickname=" <i>Slow</i> "), 201), 50, 73)
    helped.play(ok(helped.move(ok(enter(helped, made, nickname="Helped"), 201), "hints")), 73)
    member.play(ok(enter(member, made, nickname="Ignored"), 201), 73)
    ok(enter(dawdler, made), 201)
    assert results(app.anonymous(), made) == [
        {"name": member.user["username"], "guest": False, "status": "won", "tries": 1, "hints": 0},
        {"name": "Helped", "guest": True, "status": "won", "tries": 1, "hints": 1},
        {"name": "<i>Slow</i>", "guest": True, "status": "won", "tries": 2, "hints": 0},
        {
            "name": quitter.user["username"],
            "guest": True,
            "status": "forfeited",
            "tries": 0,
            "hints": 0,
        },
    ]


def test_other_peoples_games_outlive_a_deleted_challenge_and_a_deleted_author(app, guest):
    author = app.guest()
    first, second = (challenge(author, game="number", secret=73) for _ in range(2))
    games = [ok(enter(guest, made), 201) for made in (first, second)]
    refused(guest.delete(f"/challenges/{first['id']}"), 404, "not_found")
    ok(author.delete(f"/challenges/{first['id']}"), 204)
    refused(enter(guest, first), 404, "not_found")
    ok(author.post("/users/me/delete", json={}), 204)
    for game in games:
        won = guest.play(game, 73)
        assert (won["status"], won["challenge"], won["score"]) == ("won", None, 0)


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
