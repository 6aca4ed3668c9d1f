from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from parlour.errors import Refusal
from parlour.games import GAMES
from parlour.games.mastermind import BOARDS, COLOURS, compare, read_pegs

GAME = GAMES["mastermind"]
codes = st.tuples(*[st.sampled_from(COLOURS)] * 8)


def pegs(typed):
    return read_pegs(BOARDS["beginner"], typed, "invalid_guess")


@pytest.mark.parametrize(
    ("secret", "guess", "exact", "partial"),
    [
        ("rgby", "rrgg", 1, 1),
        ("rrgb", "ryyy", 1, 0),
        ("rrgg", "ggrr", 0, 4),
        ("rgby", "rgby", 4, 0),
    ],
)
def test_each_peg_of_the_secret_is_matched_at_most_once(secret, guess, exact, partial):
    feedback = compare(pegs(secret), pegs(guess))
    assert (feedback.exact, feedback.partial) == (exact, partial)


@settings(derandomize=True, deadline=None)
@given(codes, codes)
def test_judging_is_symmetric_and_never_counts_more_than_the_pegs(one, other):
    feedback = compare(one, other)
    assert feedback == compare(other, one)
    assert feedback.exact + feedback.partial <= len(one)


@pytest.mark.parametrize(
    "typed", ["rrbc", "R R B C", "red, red, blue, cyan", ["r", "R", "Blue", "c"], " RR blue c\n"]
)
def test_pegs_are_read_as_people_type_them(typed):
    assert pegs(typed) == ("red", "red", "blue", "cyan")


@pytest.mark.parametrize("typed", ["rrb", "rrbcc", "rrbo", "red", "grey", "", 1234, [1, 2, 3, 4]])
def test_a_wrong_length_or_colour_is_told_what_is_allowed(typed):
    with pytest.raises(Refusal, match=r"4 pegs.*red, green, blue, yellow, cyan, magenta\."):
        pegs(typed)


@pytest.mark.parametrize("seed", range(5))
def test_hints_are_true_and_never_show_a_position_twice(seed):
    rng = Random(seed)
    secret, play = GAME.draw(GAME.level("a"), rng, None)
    for _ in range(5):
        play = play.with_hint(GAME.hint(play, secret, rng))
    assert len({hint.position for hint in play.hints}) == 5
    assert all(secret[hint.position] == hint.colour for hint in play.hints)
