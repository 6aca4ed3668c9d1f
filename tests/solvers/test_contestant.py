"""The computer in a seat of the show. The benchmark has its strength."""

from random import Random

import pytest

from parlour.games.interface import Phrase
from parlour.games.show import rules
from parlour.games.show.state import Move, Seat, State
from parlour.solvers.wheel.contestant import choose_move
from support.shows import Wheel


def opened(*phrases, skill="hard", bonus=False):
    seats = tuple(Seat(id=id, computer=skill) for id in "ab")
    return rules.start(State(phrases=phrases, bonus=bonus, seats=seats))


def move_of(state, rng):
    seat = state.seats[state.turn]
    return choose_move(seat.computer, rules.view(state), seat.purse, state.wrong_solves, rng)


def after_calling(secret, keys, skill="hard"):
    state = opened(Phrase(secret), skill=skill)
    for key in keys:
        state = state if key in "AEIOU" else rules.apply(state, 0, Move(name="spin"), Wheel())
        move = Move(name="vowel" if key in "AEIOU" else "consonant", guess=key)
        state = rules.apply(state, 0, move, Wheel())
    return state


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_two_computers_finish_a_show_even_of_words_that_they_do_not_know(skill):
    phrases = Phrase("Año, señor Œil’s", extra_keys="Ñ"), Phrase("Oui eau"), Phrase("Straße 7")
    state, rng = opened(*phrases, skill=skill, bonus=True), Random(1)
    for _ in range(1000):
        if state.turn is not None:
            state = rules.apply(state, state.turn, move_of(state, rng), rng)
    assert state.status == "over"


def test_hard_sees_a_phrase_that_easy_does_not():
    hard, easy = (after_calling("Happy birthday to you", "HYBRTDP", s) for s in ("hard", "easy"))
    assert move_of(hard, Random(1)) == Move(name="solve", guess="HAppy bIrthdAy tO yOU")
    assert move_of(easy, Random(1)).name != "solve"


def test_hard_spins_for_a_sure_letter_while_its_purse_is_small_and_solves_when_it_is_large():
    state = after_calling("Happy birthday to you", "HYBRTD")
    assert move_of(state.with_seat(0, purse=700), Random(1)).name == "spin"
    assert move_of(state.with_seat(0, purse=20_000), Random(1)).name == "solve"


def test_a_wrong_solve_is_not_said_again():
    state = after_calling("Happy burthday to yoi", "HYBRTDP")
    wrong = move_of(state, Random(1))
    state = rules.apply(state, 0, wrong, Wheel())
    assert (wrong.name, state.turn) == ("solve", 1)
    assert move_of(state, Random(1)) != wrong
