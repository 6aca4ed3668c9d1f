"""`parlour play` through a pipe, on a server."""

import socket

import pytest

from cli.terminals import CliUser
from parlour.client import Client


@pytest.fixture
def user(tmp_path, server):
    return CliUser(tmp_path, server.url)


def test_the_number_game_is_played_to_a_win_a_review_and_the_scoreboard(user):
    seen = user.output_of("play", "number", "--secret", 75, lines=[50, "fifty", "h", 25, 75, "y"])
    assert " 1   50  too low" in seen
    assert "Give a whole number from 1 to 100." in seen
    assert "Hint: it is from 51 to 75." in seen
    assert "above 50" in seen  # the remark on a wasted guess
    assert "You won! The secret: 75" in seen
    assert seen.index("50 left") < seen.index("Hint  25 left") < seen.index("In all: skill")
    assert "\x1b" not in seen
    assert "number normal, unranked 1 1 0 1 1 0" in " ".join(user.output_of("scores").split())


def test_the_scoreboard_says_wins_in_a_row_and_its_widest_row_fits_80_columns(user):
    user.output_of("play", "mastermind", "--level", "m", "--secret", "rrrrrr", lines=["rrrrrr"])
    first, second, row = user.output_of("scores").splitlines()[2:5]
    assert first.split() == ["Wins", "in", "Most", "in"]
    assert " ".join(second.split()) == "Game Level Played Won Lost a row a row Points"
    assert " ".join(row.split()) == "mastermind intermediate, unranked 1 1 0 1 1 0"


def test_the_review_of_a_lost_game_names_the_hints_that_were_not_taken(user):
    seen = user.output_of("play", "number", "--secret", "4", lines=["h", *"56789", "y"])
    assert "You left 1 hint unused." in seen


def test_a_code_given_as_the_game_is_pointed_to_its_flag(user):
    assert "A code goes after --code." in user.error_of("play", "K7M4PA")


def test_in_wheel_of_fortune_h_is_a_letter_and_quit_may_be_the_phrase(user):
    seen = user.output_of("play", "wheel", "--secret", "quit", lines=["h", "h", "?", "quit", "n"])
    assert "Missed    H" in seen
    assert "H has been tried" in seen
    assert "Hinted" in seen
    assert "You won! The secret: quit" in seen
    assert "skill" not in seen


def test_six_misses_complete_the_gallows(user):
    seen = user.output_of("play", "wheel", "--secret", "año", lines="nbcdefg")
    assert "  _ ñ _" in seen
    assert [seen.count(limbs) for limbs in ("/|\\", "/ \\")] == [3, 1]
    assert "You lost. The secret: año" in seen


def test_a_wrong_phrase_loses_as_itself_and_adds_nothing_to_the_gallows(user):
    seen = user.output_of("play", "wheel", "--secret", "tea", lines=["z", "sea", "n"])
    ending = seen.rpartition("Wheel of Fortune")[2]
    assert "Missed    Z\n" in ending
    assert "Not it    sea" in ending
    assert ["|   O" in ending, "/|" in ending] == [True, False]
    assert "You lost on a wrong phrase. The secret: tea" in ending


def test_the_easy_level_has_balloons_and_a_kind_host_and_korean_is_found_in_parts(user):
    seen = user.output_of(
        *("play", "wheel", "--level", "easy", "--secret", "학교"),
        lines=["ㅎ", "학생", *"ㄴㄷㄹㅁㅂ"],
    )
    assert "You have six balloons" in seen
    assert "  [ㅎ__] _" in seen
    assert "Not this time" in seen
    assert ["  O O O " in seen, "+---+" in seen] == [True, False]
    assert "A good try! The secret: 학교" in seen


def test_mastermind_is_played_to_a_win_on_a_terminal_that_has_only_ascii(user):
    seen = user.output_of(
        *("play", "mastermind", "--level", "m", "--secret", "rrgbyo"),
        lines=["rgrccc", "h", "red red green blue yellow orange"],
        PYTHONIOENCODING="ascii",
    )
    assert " R   G   R   C   C   C   *oo...  1 in place, 2 misplaced" in seen
    assert "hinted" in seen
    assert "You won!" in seen


def test_a_game_that_was_left_is_resumed_by_the_command_that_it_prints(user):
    left = user.output_of(
        "play", "mastermind", "--level", "a", "--secret", "w" * 8, lines=["r" * 8]
    )
    assert "Carrying on" not in user.output_of(
        "play", "mastermind", "--level", "b", lines=["/quit"]
    )

    _, *command = left.splitlines()[-1].split()
    seen = user.output_of(*command, lines=["w" * 8], PARLOUR_URL="")
    assert "Carrying on" in seen
    assert " 2   W   W" in seen
    assert "You won!" in seen


def test_new_starts_afresh_and_the_menu_offers_what_is_unfinished(user):
    user.output_of("play", "number", "--secret", 75, lines=[50])
    assert "Carrying on" not in user.output_of("play", "number", "--new", lines=["/giveup"])

    seen = user.output_of("play", lines=[9, 4, 75])
    assert "4  Carry on: The number game, normal, unranked, 1 turn played" in seen
    assert "Type a number from 1 to 4" in seen
    assert "You won!" in seen


def test_the_menu_asks_for_a_game_a_side_and_a_level(user):
    seen = user.output_of("play", lines=[3, 2, 2, "/giveup"])
    assert "Mastermind · intermediate, nightmare" in seen
    assert "You gave up." in seen


def test_markup_in_a_phrase_and_escape_codes_in_a_guess_stay_text(user):
    phrase = "[red]x[/red] :cat:"
    seen = user.output_of("play", "wheel", "--secret", phrase, lines=["\x1b[2J\x9b", "/giveup"])
    assert f"The secret: {phrase}" in seen
    assert "?[2J?" in seen
    assert "\x1b" not in seen


def test_a_token_plays_as_its_owner_and_is_not_saved(user, server):
    with Client(server.url) as owner:
        game = owner.start("number", secret=9)
        user.output_of("play", "number", lines=[9], PARLOUR_TOKEN=owner.token)
        assert owner.session(game.id).status == "won"
    assert user.token_files() == []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["chess"], "Choose from: number, wheel, mastermind."),
        (["number", "--level", "b"], "normal, hard"),
        (["number", "--nightmare", "--secret", "5"], "leave out --secret"),
        (["number", "--secret", "\udce9"], "surrogate"),
        (["number", "--token", "parlour_unknown"], "That token is not known"),
        (["number", "--url", "localhost"], "such as http://localhost:8000"),
    ],
)
def test_options_that_cannot_be_met_get_one_line(user, arguments, advice):
    assert advice in user.error_of("play", *arguments)


def test_an_unreachable_server_gets_one_line(user):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        assert user.error_of("play", "--url", url).startswith(f"Cannot reach {url}")
