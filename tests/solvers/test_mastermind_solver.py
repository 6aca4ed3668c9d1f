from collections import Counter
from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings, strategies as st

from parlour.games import GAMES
from parlour.games.mastermind import BOARDS, MastermindFeedback, MastermindHint, compare
from parlour.solvers import SOLVERS
from parlour.solvers.mastermind.candidates import Candidates
from parlour.solvers.mastermind.codes import decode

GAME, SOLVER = GAMES["mastermind"], SOLVERS["mastermind"]


def pins(exact, partial):
    return {"exact": exact, "partial": partial}


def every_code(level):
    return list(product(BOARDS[level].colours, repeat=BOARDS[level].pegs))


def codes(level):
    return st.tuples(*[st.sampled_from(BOARDS[level].colours)] * BOARDS[level].pegs)


def fitting(field, turns):
    """Brute force. Checking the exact pegs first only spares most calls of the slower rules."""
    for turn in turns:
        field = [
            code
            for code in field
            if sum(map(str.__eq__, code, turn.guess)) == turn.feedback.exact
            and compare(code, turn.guess) == turn.feedback
        ]
    return field


def guesses_to_win(play, field):
    guess = SOLVER.next_guess(play, 12 - len(play.turns), Random())
    parts = {}
    for code in field:
        if code == guess:
            yield len(play.turns) + 1
        else:
            parts.setdefault(compare(code, guess), []).append(code)
    for feedback, part in parts.items():
        yield from guesses_to_win(GAME.add_turn(play, guess, feedback), part)


def test_the_beginner_level_is_played_optimally(answered_game):
    lengths = list(guesses_to_win(answered_game("mastermind"), every_code("beginner")))
    assert (len(lengths), sum(lengths), max(lengths)) == (1296, 5626, 5)


@pytest.mark.parametrize("level", BOARDS)
@settings(derandomize=True, deadline=None, max_examples=5)
@given(data=st.data())
def test_an_honest_player_is_never_called_a_liar(honest_game, level, data):
    secret = data.draw(codes(level))
    assert GAME.solution(honest_game("mastermind", secret, level)) == secret


def test_the_same_turns_bring_the_same_guess(honest_game):
    first, second = (honest_game("mastermind", "wobrygcc", "advanced", seed) for seed in (1, 2))
    assert first == second


@pytest.mark.parametrize(("level", "games"), [("beginner", 20), ("intermediate", 2)])
def test_candidates_agree_with_brute_force(answered_game, level, games):
    rng, everything = Random(0), every_code(level)
    for _ in range(games):
        secret, field = rng.choice(everything), everything
        play = answered_game("mastermind", level=level)
        for number, guess in enumerate(rng.sample(everything, 5), 1):
            play = GAME.add_turn(play, guess, compare(secret, guess))
            field = fitting(field, play.turns[-1:])
            if number == 2:
                hint = GAME.hint(play, secret, rng)
                play = play.with_hint(hint)
                field = [code for code in field if code[hint.position] == hint.colour]
            candidates = Candidates(play.setup, play.turns, play.hints)
            assert candidates.count == len(field)
            assert Counter(map(decode, candidates.sample(len(field)))) == Counter(field)


def test_the_advanced_level_is_counted_exactly(answered_game):
    # Arrangements of all eight colours with none in its place: the derangements of 8.
    play = answered_game("mastermind", ("rgbycmow", pins(0, 8)), level="advanced")
    assert Candidates(play.setup, play.turns).count == 14_833
    assert Candidates(play.setup, []).count == 8**8


def test_three_exact_and_one_partial_is_caught_at_once(answered_game):
    lie = SOLVER.contradiction(answered_game("mastermind", ("rrgb", pins(3, 1))))
    assert lie.conflicts == [1]
    assert "3 in place and 1 misplaced" in lie.detail


def test_calling_a_ruled_out_code_correct_is_caught(answered_game):
    answers = ("rrrr", pins(0, 0)), ("gggg", pins(1, 0)), ("rgbb", pins(4, 0))
    assert SOLVER.contradiction(answered_game("mastermind", *answers)).conflicts == [1, 3]


@pytest.mark.parametrize("seed", range(20))
def test_conflicts_are_a_true_contradiction_with_no_turn_to_spare(answered_game, seed):
    rng, everything = Random(seed), every_code("beginner")
    play = answered_game("mastermind")
    while not (lie := SOLVER.contradiction(play)):
        assert fitting(everything, play.turns)
        guess, changed_mind = rng.sample(everything, 2)
        play = GAME.add_turn(play, guess, compare(changed_mind, guess))
    blamed = [play.turns[number - 1] for number in lie.conflicts]
    assert play.turns[-1] in blamed
    assert not fitting(everything, blamed)
    assert all(fitting(everything, rest) for rest in combinations(blamed, len(blamed) - 1))


def test_a_lie_among_twelve_advanced_turns_is_traced_to_its_turns(classic_game):
    guesses = [colour * 8 for colour in "rgbycmorgby"]
    play = classic_game("mastermind", "rgbycmow", *guesses, level="advanced")
    play = GAME.add_turn(play, ("white",) * 8, MastermindFeedback(exact=0, partial=0))
    assert SOLVER.contradiction(play).conflicts == [5, 6, 7, 8, 9, 10, 11, 12]


def test_the_last_round_goes_to_a_code_that_can_win(classic_game):
    play = classic_game("mastermind", "rrrm", "rrrg", "rrrb")
    assert not fitting([SOLVER.next_guess(play, 2, Random())], play.turns)
    assert fitting([SOLVER.next_guess(play, 1, Random())], play.turns)


def test_a_bad_guess_that_wins_is_lucky_and_not_skilful(classic_game):
    winner = SOLVER.grade(classic_game("mastermind", "rrrr", "rrrr"), 1, 12)
    loser = SOLVER.grade(classic_game("mastermind", "gbyc", "rrrr"), 1, 12)
    assert winner.skill == loser.skill < 60
    assert loser.luck < 50 < winner.luck == 100
    assert (loser.candidates_before, loser.candidates_after) == (1296, 625)


def test_luck_averages_fifty_over_all_secrets(classic_game):
    groups = {}
    for secret in every_code("beginner"):
        groups.setdefault(compare(secret, ("red", "red", "red", "blue")), []).append(secret)
    plays = [classic_game("mastermind", group[0], "rrrb") for group in groups.values()]
    lucks = [SOLVER.grade(play, 1, 12).luck for play in plays]
    assert fmean(lucks, list(map(len, groups.values()))) == pytest.approx(50, abs=0.5)


def test_the_best_guess_earns_full_marks(classic_game):
    poor = SOLVER.grade(classic_game("mastermind", "ccmy", "rgby", "rrrg"), 2, 11)
    good = SOLVER.grade(classic_game("mastermind", "ccmy", "rgby", poor.best_guess), 2, 11)
    assert poor.skill < good.skill == 100


def test_a_repeated_guess_has_no_skill(classic_game):
    grade = SOLVER.grade(classic_game("mastermind", "ccmy", "rgby", "rgby"), 2, 11)
    assert (grade.skill, grade.luck) == (0, 50)
    assert grade.candidates_before == grade.candidates_after


def test_a_hint_counts_from_the_turn_after_it(classic_game):
    hint = MastermindHint(position=0, colour="cyan", after_turn=1)
    play = classic_game("mastermind", "cccc", "rrrr", "gggg").with_hint(hint)
    first, second = SOLVER.grade(play, 1, 12), SOLVER.grade(play, 2, 11)
    assert (first.candidates_after, second.candidates_before) == (625, 125)
    assert "a hint had shown that peg 1 is cyan" in SOLVER.grade(play, 2, 1).comment


def test_a_guess_is_not_faulted_for_ignoring_a_hint_that_the_best_guess_ignores(classic_game):
    hint = MastermindHint(position=0, colour="cyan", after_turn=1)
    grade = SOLVER.grade(classic_game("mastermind", "cccc", "rrrr", "gggg").with_hint(hint), 2, 11)
    assert grade.best_guess[0] != "cyan"
    assert "hint" not in grade.comment
    assert "The best guess makes 12 groups" in grade.comment


def test_a_guess_that_sorts_as_well_as_the_best_but_cannot_win_is_told_so(classic_game):
    play = classic_game("mastermind", "rrrg", "rrrr", "rrrb", "rrry", "rrrc", "gbbb")
    grade = SOLVER.grade(play, 5, 8)
    assert (grade.candidates_before, grade.skill) == (2, 50)
    assert grade.comment.count("groups") == 1
    assert "Yours could not win" in grade.comment
    assert grade.comment.endswith("yours saves 0.50 guesses, and the best 1.00.")


def test_only_a_sampled_grade_is_called_estimated(classic_game):
    play = classic_game("mastermind", "rrrrgggg", "bycmbycm", "oooowwww", "rgrgrgrg", level="a")
    first, third = SOLVER.grade(play, 1, 12), SOLVER.grade(play, 3, 10)
    assert (first.estimated, first.candidates_after) == (True, 4**8)
    assert (third.estimated, third.candidates_before) == (False, 2**8)
