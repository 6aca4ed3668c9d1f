"""Luck follows how much was at stake, averages 50, and says why when it is far from that."""

from statistics import fmean

import pytest

from parlour.solvers import COACHES, luck

NUMBER, WHEEL = COACHES["number"], COACHES["wheel"]


def test_one_number_more_or_fewer_is_no_luck(classic_game):
    assert NUMBER.grade(classic_game("number", 4, 50), 1, 5).luck == 50
    assert NUMBER.grade(classic_game("number", 77, 40, 70), 2, 4).luck == 48


def test_one_tile_more_or_fewer_from_a_safe_letter_is_no_luck(classic_game):
    play = classic_game("wheel", "hit the nail on the head", *"tenaio")
    assert [WHEEL.grade(play, turn, 6).luck for turn in (5, 6)] == pytest.approx([50, 50], abs=2)


@pytest.mark.parametrize("guess", [1, 10, 25, 40, 50])
def test_a_number_averages_fifty_over_all_secrets(classic_game, guess):
    plays = [classic_game("number", secret, guess) for secret in range(1, 101)]
    assert fmean(NUMBER.grade(play, 1, 5).luck for play in plays) == pytest.approx(50, abs=0.5)


@pytest.mark.parametrize(
    ("game", "secret", "guess", "tries_left", "remark"),
    [
        ("number", 4, 25, 5, "Lucky: the answer left 24 numbers, against 62 on average."),
        ("number", 25, 25, 1, "Lucky: it had 1 chance in 100 of winning, and it did."),
        ("mastermind", "rrrr", "rrrr", 12, "Lucky: it had 1 chance in 1,296 of winning"),
        ("mastermind", "rrrg", "rrrr", 12, "Lucky: the answer left 20 codes, against 512 on"),
        ("wheel", "Quiet night", "q", 6, "Lucky: it hit, where it would miss"),
        ("wheel", "Quick night", "e", 6, "Unlucky: it missed, where it would hit"),
    ],
)
def test_luck_far_from_fifty_is_explained(classic_game, game, secret, guess, tries_left, remark):
    assert remark in COACHES[game].grade(classic_game(game, secret, guess), 1, tries_left).comment


def test_an_average_that_would_contradict_the_mark_is_not_quoted():
    mark, remark = luck.of_narrowing([10, 30, *[5] * 12], False, 10, "code")
    assert mark == 35
    assert remark == "Unlucky: the answer left 10 codes, and 60% of the time it would go better."
