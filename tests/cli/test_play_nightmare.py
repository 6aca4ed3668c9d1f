import re

import pytest

from cli.terminals import CliUser


@pytest.fixture
def user(tmp_path, server):
    return CliUser(tmp_path, server.url)


def test_the_computer_finds_a_number_after_an_answer_is_taken_back(user):
    seen = user.output_of("play", "number", "--nightmare", lines=["undo", "eh", "h", "u", "l", "y"])
    assert "There is no answer to take back." in seen
    assert "I did not catch that." in seen
    assert "Back to turn 1." in seen
    ending = seen.rpartition("The number game")[2]
    assert "too high" in ending
    assert "too low" not in ending
    assert "I found it in 2 turns, so you lost." in ending


def test_a_contradiction_in_mastermind_is_explained_and_can_be_undone(user):
    lines = ["0 0", "0,0", "/undo 1", "40"]
    seen = user.output_of("play", "mastermind", "--nightmare", lines=lines)
    assert "no code fits" in seen
    assert "/undo 1 goes back" in seen
    assert "I found it in 1 turn" in seen


def test_a_phrase_that_beats_the_computer_is_revealed_and_checked(user):
    lines = ["zzz zz", "1", "3 2", "6", *"nnnnnn", "eta oi", "zzz zz"]
    seen = user.output_of("play", "wheel", "--nightmare", lines=lines)
    assert "Do not tell me the phrase!" in seen
    assert "only one letter" in seen
    assert "  1  2  3     4  5" in seen
    assert "The tiles are numbered from 1 to 5." in seen
    assert "not true" in seen
    assert "You won! Every answer was true of zzz zz" in seen


def test_a_lie_that_is_caught_at_the_reveal_and_left_to_stand_is_a_loss(user):
    seen = user.output_of("play", "wheel", "--nightmare", lines=["3 2", *"nnnnnn", "eta oi", ""])
    assert "If you mistyped your secret, type it again." in seen
    assert "so you lost. The secret that you told me: eta oi" in seen
    assert "You won" not in seen


def test_tiles_are_counted_by_letters_and_a_left_game_asks_for_no_new_template(user):
    left = user.output_of("play", "wheel", "--nightmare", lines=["_'_ _", "3"])
    seen = user.output_of("play", "wheel", "--nightmare", lines=["1", "2"])
    assert "How long is each word?" not in seen
    first, second, third = dict.fromkeys(re.findall(r"the letter (\w)\?", left + seen))
    assert f"Your secret: {second}'{third} {first}" in seen
