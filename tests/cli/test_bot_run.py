"""`parlour bot run`, as a student types it."""

import re

import pytest

from cli.terminals import CliUser
from client.transport import PASSWORD, unused_name
from parlour.client import Client

pytestmark = pytest.mark.slow

HALVING = "def next_guess(game): return (game.board.low + game.board.high) // 2"
SECRETS = [50, 25, 12, 2]  # Halving wins these in 1, 2 and 3 tries, and loses the last.


@pytest.fixture(scope="module")
def author(server):
    with Client(server.url) as author:
        author.account.sign_up(unused_name(), PASSWORD)
        yield author


@pytest.fixture
def student(server, tmp_path):
    return CliUser(tmp_path, server.url)


@pytest.fixture
def bot(tmp_path):
    return tmp_path / "bot.py"


def test_a_guest_whose_bot_hangs_goes_on_where_it_was(author, student, bot):
    exam = author.challenges.create("number", secrets=SECRETS, title="[red]Search")
    bot.write_text(
        "def next_guess(game):\n"
        "    while game.turns and not print('stuck'): sum(range(10**6))\n"
        "    return 50\n"
    )
    command = ["bot", "run", bot, "--code", exam.code]
    with student.at_a_terminal(*command, "--nickname", "[b]Heron") as terminal:
        terminal.wait_for("stuck")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 130
    assert "bot.py, line 2). Run the same command again" in terminal.output

    bot.write_text(HALVING)
    output = student.output_of(*command)
    assert output.startswith("[red]Search: 4 rounds of number, normal.\n")
    assert re.search(r"\[b\]Heron +1 +480 +3/4 +2.75 ± 0.85\n", output)
    assert len(list(author.challenges.standings(exam.id))) == 1


def test_a_terminal_asks_before_a_broken_bot_loses_and_a_script_does_not(author, student, bot):
    exam = author.challenges.create("number", secrets=SECRETS, roster=["Otter"], private=True)
    (otter,) = author.challenges.players(exam.id)
    bot.write_text("def next_guess(game): return game.board.lowest")
    command = ["bot", "run", bot, "--code", otter.code]
    with student.at_a_terminal(*command) as terminal:
        terminal.wait_for("[y/N]")
        terminal.press("\n")
        assert terminal.wait_for_exit() == 1
    assert "no attribute 'lowest'" in terminal.output
    assert "secret" not in terminal.output
    assert next(author.challenges.standings(exam.id)).played == 0

    done = student.run(*command)
    assert done.returncode == 0
    assert done.stderr.count("The secret was") == 1
    assert "Games lost by an error in this run: 4." in done.stdout
    assert re.search(r"Otter +0 +0/4 +5.00 ± 0.00\n", done.stdout)  # Private, so with no place.
    assert student.token_files() == []


def test_an_api_token_plays_as_its_account(author, student, bot):
    exam = author.challenges.create("number", rounds=2)
    bot.write_text(HALVING)
    token = author.account.create_token("bot").token
    student.output_of("bot", "run", bot, "--code", exam.code, "--token", token)
    assert author.challenges.my_standing(exam.id).played == 2


def test_a_bad_file_a_wrong_code_and_a_closed_exam_each_get_a_line(author, student, bot):
    exam = author.challenges.create("number", secrets=SECRETS, roster=["Otter"])
    (otter,) = author.challenges.players(exam.id)
    author.challenges.close(exam.id)
    command = ["bot", "run", bot, "--code"]
    assert "cannot be loaded. No such file" in student.error_of(*command, otter.code)
    bot.write_text(HALVING)
    assert "No game or group has that code" in student.error_of(*command, "WRONG")
    assert student.error_of(*command, otter.code) == "This challenge has closed."
