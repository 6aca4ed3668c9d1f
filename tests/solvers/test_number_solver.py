from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from parlour.games import GAMES
from parlour.games.number import OPENING, NumberBoard, NumberFeedback, NumberHint, NumberPlay
from parlour.solvers import SOLVERS

GAME, SOLVER = GAMES["number"], SOLVERS["number"]
LOW, HIGH = {"result": "too_low"}, {"result": "too_high"}
NUMBERS = st.integers(1, 100)


def some_number_fits(turns):
    play = OPENING.model_copy(update={"turns": turns})
    return any(not GAME.untrue_turns(play, secret) for secret in range(1, 101))


class FixedSample:
    def __init__(self, numbers):
        self.numbers = numbers

    def sample(self, field, size):
        assert len(self.numbers) == size
        return self.numbers


def chances_of_finding(play, tries):
    """For each secret, exactly, by trying every sample that the solver could draw."""
    board = GAME.board(play)
    field = range(board.low, board.high + 1)
    chances = Counter()
    if tries and field:
        samples = list(combinations(field, min(len(field), 2**tries - 1)))
        guesses = Counter(SOLVER.next_guess(play, tries, FixedSample(s)) for s in samples)
        for guess, count in guesses.items():
            found = Counter({guess: 1})
            for answer in LOW, HIGH:
                missed = GAME.add_turn(play, guess, NumberFeedback(**answer))
                found += chances_of_finding(missed, tries - 1)
            chances += {secret: p * count / len(samples) for secret, p in found.items()}
    return chances


def test_no_secret_is_safer_than_another():
    chances = chances_of_finding(NumberPlay(setup=NumberBoard(low=1, high=12)), tries=3)
    assert chances == pytest.approx(dict.fromkeys(range(1, 13), 7 / 12))


@settings(derandomize=True, deadline=None)
@given(secret=NUMBERS, seed=st.integers(0, 1000))
def test_an_honest_player_is_never_called_a_liar(honest_game, secret, seed):
    play = honest_game("number", secret, seed=seed)
    assert GAME.solution(play) == secret or len(play.turns) == 5


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(NUMBERS, st.sampled_from(["too_low", "too_high", "correct"]))))
def test_conflicts_are_a_true_contradiction_with_no_turn_to_spare(answers):
    play = OPENING
    for guess, result in answers:
        play = GAME.add_turn(play, guess, NumberFeedback(result=result))
        lie = SOLVER.contradiction(play)
        assert (lie is None) == some_number_fits(play.turns)
        if lie:
            blamed = [play.turns[number - 1] for number in lie.conflicts]
            assert play.turns[-1] in blamed
            assert not some_number_fits(blamed)
            assert all(map(some_number_fits, combinations(blamed, len(blamed) - 1)))
            break


def test_the_host_names_the_two_answers_that_clash(answered_game):
    lie = SOLVER.contradiction(answered_game("number", (50, HIGH), (20, LOW), (49, LOW)))
    assert lie.conflicts == [1, 3]
    assert lie.detail == "You said 50 was too high and 49 too low. Nothing lies between them."


def test_a_hundred_cannot_be_too_low(answered_game):
    lie = SOLVER.contradiction(answered_game("number", (50, LOW), (100, LOW)))
    assert lie.conflicts == [2]
    assert "from 1 to 100" in lie.detail


def test_the_first_guess_varies():
    assert len({SOLVER.next_guess(OPENING, 5, Random(seed)) for seed in range(50)}) > 10


@pytest.mark.parametrize(("guess", "left"), [(50, 50), (51, 49)])
def test_halving_is_perfect_play(classic_game, guess, left):
    grade = SOLVER.grade(classic_game("number", 80, guess), 1, 5)
    assert (grade.skill, grade.best_guess) == (100, guess)
    assert (grade.candidates_before, grade.candidates_after) == (100, left)


def test_a_wild_guess_that_wins_is_lucky_and_not_skilful(classic_game):
    winner = SOLVER.grade(classic_game("number", 1, 1), 1, 5)
    loser = SOLVER.grade(classic_game("number", 2, 1), 1, 5)
    assert winner.skill == loser.skill < 10
    assert loser.luck <= 50 < 99 <= winner.luck
    assert "fell from 31% to 16%" in winner.comment


def test_a_guess_that_keeps_the_chance_of_winning_is_told_what_it_did_lose(classic_game):
    grade = SOLVER.grade(classic_game("number", 80, 25), 1, 5)
    assert grade.skill == 81
    assert grade.comment.endswith("Your guess stood to tell you 81% as much.")


def test_a_guess_that_ignores_a_hint_has_no_skill(classic_game):
    play = classic_game("number", 80, 50, 75)
    late, early = (play.with_hint(NumberHint(low=76, high=100, after_turn=n)) for n in (2, 1))
    assert SOLVER.grade(late, 2, 4).skill == 100
    grade = SOLVER.grade(early, 2, 4)
    assert (grade.skill, grade.best_guess, grade.candidates_before) == (0, 88, 25)


def test_on_the_last_try_any_possible_number_is_as_good(classic_game):
    play = classic_game("number", 80, 10, 20, 30, 40, 41)
    assert SOLVER.grade(play, 5, 1).skill == 100
