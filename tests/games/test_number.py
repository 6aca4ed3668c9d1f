from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from parlour.games import GAMES
from parlour.games.scoring import score

GAME = GAMES["number"]
numbers = st.integers(1, 100)


def played(secret, *guesses):
    _, play = GAME.deal(GAME.level(None), secret)
    for guess in guesses:
        play = GAME.add_turn(play, guess, GAME.judge(play, secret, guess))
    return play


@pytest.mark.parametrize("typed", [50, "50", " 50 ", "+50", "050", 50.0])
def test_a_number_is_read_as_people_type_it(typed):
    assert GAME.read_guess(played(1), typed) == 50


@settings(derandomize=True, deadline=None)
@given(numbers, st.lists(numbers, max_size=5))
def test_the_board_is_exactly_the_numbers_that_fit_the_feedback(secret, guesses):
    play = played(secret, *guesses)
    board = GAME.board(play)
    fitting = [number for number in range(1, 101) if not GAME.untrue_turns(play, number)]
    assert fitting == list(range(board.low, board.high + 1))


def test_a_hint_is_the_half_that_holds_the_secret():
    for secret in range(1, 101):
        hint = GAME.hint(played(secret), secret, Random(0))
        assert (hint.low, hint.high) == ((1, 50) if secret <= 50 else (51, 100))


@pytest.mark.parametrize(
    ("guess", "kind", "words"),
    [(50, "repeated", ""), (25, "wasted", "above 50"), (90, "wasted", "below 80")],
)
def test_a_pointless_guess_gets_a_remark_in_one_of_several_wordings(guess, kind, words):
    remarks = {GAME.remark(played(73, 50, 80), guess, Random(seed)) for seed in range(30)}
    assert len(remarks) > 2
    assert all(remark.kind == kind and words in remark.text for remark in remarks)


def test_a_guess_that_could_be_right_gets_no_remark():
    assert GAME.remark(played(73, 50, 80), 51, Random(0)) is None


@pytest.mark.parametrize("level", [level for game in GAMES.values() for level in game.levels])
def test_every_win_scores_and_fewer_tries_or_hints_never_score_less(level):
    for tries in range(level.tries + 1):
        for hints in range(level.hints + 1):
            points = score(level, tries, hints)
            assert points > 0
            assert points >= score(level, tries + 1, hints)
            assert points > score(level, tries, hints + 1)
