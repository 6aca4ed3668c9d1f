"""With no server: the app runs inside the command."""

import shutil
import socket

import pytest

from cli.terminals import CliUser


@pytest.fixture
def user(tmp_path):
    return CliUser(tmp_path)


def test_the_player_is_remembered_until_the_database_forgets_them(user, tmp_path):
    with socket.socket() as no_proxy:
        no_proxy.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{no_proxy.getsockname()[1]}"
        user.output_of("play", "number", "--secret", 75, lines=[50], http_proxy=proxy, no_proxy="")

    seen = user.output_of("play", "number", lines=[75, "y"])
    assert " 2   75  correct" in seen
    assert "In all: skill" in seen  # from the solvers' own process

    shutil.rmtree(tmp_path / "data")
    seen = user.output_of("play", "number", lines=["/giveup"])
    assert "no longer known on this computer" in seen
    assert "You gave up." in seen


def test_a_database_that_cannot_be_used_gets_one_line(user, tmp_path):
    (tmp_path / "notes.txt").write_text("These are not the games that you are looking for.\n" * 9)
    line = user.error_of("play", PARLOUR_DATABASE_URL=f"sqlite:///{tmp_path}/notes.txt")
    assert line.startswith("Cannot use the database")


def test_a_pack_that_is_not_here_may_be_on_a_server(user):
    assert "For a server, give --url." in user.error_of("play", "--pack", "OzbvZdxCuu1qP51H")


def test_ctrl_c_while_the_computer_thinks_leaves_quietly(user):
    with user.at_a_terminal("play", "number", "--nightmare") as terminal:
        terminal.wait_for("Thinking")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 130
    assert "Traceback" not in terminal.output
