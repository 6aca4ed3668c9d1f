"""Many games at once: a batch keeps every promise of a single move."""

from collections import Counter
from functools import partial
from itertools import cycle
from math import sqrt
from statistics import mean, stdev

import pytest

from support.api import at_once, ok, refused
from support.apps import running_app
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def codes(items):
    return [item["problem"] and item["problem"]["code"] for item in items]


def test_a_refused_guess_stops_no_other_and_is_told_what_it_would_be_told_alone(guest):
    games = [guest.start("number", secret=7) for _ in range(3)]
    games += [guest.forfeit(guest.start("wheel")), guest.start("number", mode="nightmare")]
    guesses = list(zip(games, (7, "seven", 50, "e", 50), strict=True))
    items = ok(guest.guess_many(guesses))["items"]
    assert codes(items) == [None, "invalid_guess", None, "game_over", "wrong_mode"]
    for item, (game, guess) in zip(items, guesses, strict=True):
        if item["problem"]:
            assert item == {"session": None, "problem": guest.guess(game, guess).json()}
            assert guest.reload(game) == game
        else:
            assert item["session"] == guest.reload(game) != game
    assert column([items[0]["session"], items[2]["session"]], "secret") == [7, None]


def test_somebody_elses_game_in_a_batch_is_not_found_and_untouched(app, guest):
    other = app.guest()
    own, theirs = guest.start("number", secret=7), other.start("number", secret=7)
    items = ok(guest.guess_many([(theirs, 7), ({"id": "none"}, 7), (own, 7)]))["items"]
    assert codes(items) == ["not_found", "not_found", None]
    assert items[0] == items[1]
    assert other.reload(theirs) == theirs


def test_a_batch_sent_twice_with_one_key_moves_nothing_twice(guest):
    games = [guest.start("number", secret=7) for _ in range(3)]
    guesses = list(zip(games, (7, 50, "seven"), strict=True))
    answers = [ok(each) for each in at_once([partial(guest.guess_many, guesses, "key")] * 4)]
    assert all(answer == answers[0] for answer in answers)
    assert [guest.reload(game)["version"] for game in games] == [1, 1, 0]
    assert ok(guest.get("/users/me/scores"))["totals"]["played"] == 1

    refused(guest.guess_many([(games[2], 50), (games[1], 25)], "key"), 422, "key_reused")
    assert guest.reload(games[2]) == games[2]


@pytest.fixture
def other_worker(app, guest):
    """One worker's batches take turns, so only another's can overlap them."""
    with running_app(app.database_url, rate_limits=False) as other:
        yield other.anonymous(token=guest.token)


def test_overlapping_batches_in_opposite_orders_neither_deadlock_nor_buy_a_try(
    guest, other_worker, monkeypatch
):
    monkeypatch.setattr(
        "parlour.kit.database.transactions.RERUNS", 0
    )  # which would hide a deadlock
    exams = [Challenge(guest, "number", secrets=[100] * 20) for _ in range(2)]
    games = [game for exam in exams for game in ok(exam.start_many(guest, 1, 20))["items"]]
    guest.forfeit(guest.start("number", secret=1))  # The tally is there, so none races to make it.
    batches = [[(game, n) for game in games[:: 1 if n % 2 else -1]] for n in range(1, 13)]
    answers = at_once(
        [partial(each.guess_many, b) for each, b in zip(cycle([guest, other_worker]), batches)]
    )
    outcomes = Counter(code for answer in answers for code in codes(ok(answer)["items"]))
    assert outcomes == {None: 5 * 40, "game_over": 7 * 40}
    assert ok(guest.get("/users/me/scores"))["totals"]["played"] == 41
    for exam in exams:
        assert column([ok(guest.get(f"{exam.path}/standings/me"))], "played", "tries") == [
            (20, 100)
        ]


def test_games_that_end_in_a_batch_count_as_they_would_one_by_one(app):
    def scores_after(send):
        player = app.member()
        games = [player.start("number", level=level) for level in ("normal", "hard") * 6]
        games += [player.start("number", secret=secret) for secret in (50, 1, 50, 50, 2, 25)]
        ended = []
        while games:
            games = send(
                player, [(g, (g["board"]["low"] + g["board"]["high"]) // 2) for g in games]
            )
            ended += [game for game in games if game["status"] != "playing"]
            games = [game for game in games if game["status"] == "playing"]
        ranked = [game for game in ended if game["ranked"]]
        recount = len(ranked), column(ranked, "status").count("won"), sum(column(ranked, "score"))
        leaders = player.all_of("/leaderboards/number", limit=200)
        own = [row for row in leaders if row["username"] == player.user["username"]]
        assert column(own, "played", "won", "points") == [recount]
        return [s for s in ok(player.get("/users/me/scores"))["items"] if not s["ranked"]]

    singly = scores_after(lambda player, guesses: [player.play(*each) for each in guesses])
    batched = scores_after(lambda p, guesses: column(ok(p.guess_many(guesses))["items"], "session"))
    assert batched == singly
    assert column(batched, "played", "best_streak", "current_streak") == [(6, 4, 0)]


def test_a_batch_that_is_too_long_or_names_a_game_twice_moves_nothing(guest):
    game = guest.start("number")
    answer = guest.guess_many([(game, 1), (game, 2)])
    assert "twice" in refused(answer, 422, "invalid_request")["detail"]
    many = [(game, 1), *(({"id": str(n)}, 1) for n in range(200))]
    assert "200" in refused(guest.guess_many(many), 422, "invalid_request")["detail"]
    refused(guest.guess_many([(game, "1" * 300_000)]), 413, "too_large")
    assert guest.reload(game) == game


def test_a_batch_of_rounds_starts_those_that_are_missing_and_no_others(app, guest):
    homework, player = Challenge(guest, "number", secrets=[1, 2, 3, 4, 5]), app.guest()
    third = homework.play(player, 3, round=3)
    answers = at_once([partial(homework.start_many, player, 2, 200)] * 3)
    games, *others = (ok(answer)["items"] for answer in answers)
    assert others == [games, games]
    assert column(games, "round", "secret") == [(2, None), (3, 3), (4, None), (5, None)]
    assert games[1] == third
    assert [player.reload(game) for game in games] == games
    assert player.play(games[3], 5)["status"] == "won"
    refused(homework.start_many(player, 6, 1), 422, "invalid_request")

    homework.close()
    assert len(ok(homework.start_many(player, 2, 4))["items"]) == 4
    refused(homework.start_many(player, 1, 4), 409, "challenge_closed")
    assert ok(player.guess_many([(games[0], 2)]))["items"][0]["session"]["late"]


def test_separate_phrases_are_the_same_in_batches_and_one_by_one(app, member):
    words = ["apple", "bread", "cheese", "dates", "eggs", "figs"]
    pack = ok(member.upload("\n".join(words)), 201)
    exam, player = Challenge(member, pack=pack["id"], rounds=6, separate=True), app.guest()
    exam.play(player, round=2)
    ok(exam.start_many(player, 4, 2))
    games = ok(exam.start_many(player, 1, 6))["items"]
    assert sorted(player.forfeit(game)["secret"] for game in games) == words


def test_a_batch_of_rounds_opens_no_door_that_a_single_start_does_not(app, member):
    exam = Challenge(member, "number", rounds=2, roster=["Otter"])
    refused(exam.start_many(app.guest(), 1, 2), 403, "not_allowed")
    other = Challenge(member, "number", roster=["Otter"])
    refused(other.start_many(exam.pupil("Otter"), 1, 1), 403, "not_allowed")
    night = Challenge(member, "number", rounds=2, pace="live")
    ok(night.open_round(1))
    refused(night.start_many(app.guest(), 1, 2), 409, "round_not_open")


def test_giving_up_cannot_lower_a_players_mean_tries(guest):
    exam = Challenge(guest, "number", secrets=[1, 2, 3])
    otter = exam.guest("Otter")
    assert column(exam.standings(), "mean_tries", "mean_tries_error") == [(None, None)]
    exam.play(otter, 1)
    assert column(exam.standings(), "mean_tries", "mean_tries_error") == [(1, None)]
    exam.play(otter, 1, 2)
    exam.give_up(otter)
    (standing,), charged = exam.standings(), [1, 2, 5]
    assert standing["mean_tries"] == pytest.approx(mean(charged), abs=1e-4)
    assert standing["mean_tries_error"] == pytest.approx(stdev(charged) / sqrt(3), abs=1e-4)
