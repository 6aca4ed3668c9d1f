"""The standings, the report, both downloads and the author's list say the same, and it is true."""

import pytest

from support.api import ok
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def mean_tries(challenge, player):
    """From every place that gives it."""
    entry = next(
        e for e in player.all_of("/users/me/entries") if e["challenge"]["id"] == challenge.id
    )
    row = challenge.csv("standings")[0]["mean_tries"]
    rows = [entry, *challenge.standings(), ok(player.get(f"{challenge.path}/standings/me"))]
    (mean,) = {*column(rows, "mean_tries"), float(row) if row else None}
    return mean


def test_one_lucky_win_and_nine_abandoned_games_are_no_mean_of_one(member):
    exam = Challenge(member, "number", secrets=[50] * 10)
    otter = exam.guest()
    games = ok(exam.start_many(otter, 1, 10))["items"]
    otter.play(games[0], 50)
    assert mean_tries(exam, otter) is None
    exam.close()
    assert mean_tries(exam, otter) == 4.6
    assert otter.play(games[1], 50)["late"]
    assert mean_tries(exam, otter) == 4.6


def test_a_hint_and_stopping_while_ahead_leave_no_mean(member):
    hinted, stopped = (Challenge(member, "number", secrets=[50] * n) for n in (1, 2))
    otter, heron = hinted.guest(), stopped.guest()
    otter.play(ok(otter.move(hinted.play(otter), "hints")), 50)
    stopped.play(heron, 50)
    stopped.close()
    assert (mean_tries(hinted, otter), mean_tries(stopped, heron)) == (None, None)


def test_a_live_lesson_that_was_ended_early_is_marked_alike_everywhere(member):
    lesson = Challenge(member, "number", secrets=[10, 20, 30, 40, 50], pace="live")
    slow, _ = lesson.guest("Slow"), lesson.guest("Absent")
    for number in (1, 2, 3):
        ok(lesson.open_round(number))
        game = lesson.play(slow, 1, 2)
    slow.move(game, "hints")
    lesson.play(lesson.guest("Latecomer"), 30)
    assert column(lesson.report(), "outcome")[:3] == ["out_of_time", "out_of_time", "playing"]
    lesson.close()

    fields = "name", "played", "won", "tries", "hints", "progress", "stuck", "current"
    assert column(lesson.standings(), *fields) == [
        ("Latecomer", 1, 1, 1, 0, "finished", False, None),
        ("Slow", 3, 0, 6, 1, "finished", True, None),
        ("Absent", 0, 0, 0, 0, "not_begun", False, None),
    ]
    assert column(lesson.csv("standings"), *fields)[1] == (
        "Slow",
        "3",
        "0",
        "6",
        "1",
        "finished",
        "true",
        "",
    )
    games = [("lost", "out_of_time")] * 3 + [("won", "won")]
    assert column(lesson.report(), "status", "outcome") == games
    assert column(lesson.csv("report"), "status", "outcome") == games
    assert column(slow.all_of("/users/me/entries"), "played", "tries") == [(3, 6)]
    assert column(member.all_of("/users/me/challenges"), "players", "begun", "finished") == [
        (3, 2, 2)
    ]


def test_homework_left_at_the_deadline_is_out_of_time_until_it_is_opened_again(member):
    homework = Challenge(member, "number", secrets=[10, 20])
    homework.play(homework.guest(), 1, 2, 3, 4)

    def marks():
        return column(homework.standings(), "played", "progress", "stuck") + column(
            homework.report(), "outcome"
        )

    homework.close()
    assert marks() == [(1, "unfinished", False), "out_of_time"]
    ok(homework.change(ends_at=None))
    assert marks() == [(0, "playing", True), "stuck"]


def test_a_removed_player_is_told_of_no_points(member):
    homework = Challenge(member, secrets=["tea", "jam"])
    otter = homework.guest("Otter")
    earlier, game = homework.play(otter, "tea"), homework.play(otter)
    ok(member.delete(homework.path_of("Otter")), 204)
    assert (
        earlier["points"],
        otter.reload(earlier)["points"],
        otter.play(game, "jam")["points"],
    ) == (200, 0, 0)
