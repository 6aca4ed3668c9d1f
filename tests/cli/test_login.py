import stat
from uuid import uuid4

import pytest

from cli.terminals import CliUser
from parlour.client import Client

PASSWORD = " spaces count too "


@pytest.fixture
def user(tmp_path, server):
    return CliUser(tmp_path, server.url)


@pytest.fixture
def name():
    return f"p{uuid4().hex[:12]}"


@pytest.fixture
def account(server, name):
    with Client(server.url) as account:
        account.account.sign_up(name, PASSWORD)
        account.forfeit(account.start("wheel"))
        yield account


def test_a_login_is_kept_privately_for_one_address_until_logout(user, server, name, account):
    assert f"logged in as {name}" in user.output_of("login", lines=[name, PASSWORD])
    (file,) = user.token_files()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    token = file.read_text()

    assert name in user.output_of("scores", "--url", f"{server.url}/")
    # The same server would know the token, had it been sent under this other name.
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    assert "No finished games yet." in user.output_of("scores", "--url", elsewhere)

    assert "logged out" in user.output_of("logout")
    assert user.token_files() == []
    account.token = token
    assert account.account.whoami() is None


def test_a_guest_who_signs_up_keeps_their_games_and_the_password_is_not_shown(user, name):
    user.output_of("play", "number", lines=["/giveup"])
    with user.at_a_terminal("login", name, "--signup") as terminal:
        for prompt in ("Password: ", "confirmation: "):
            terminal.wait_for(prompt)
            terminal.press(f"{PASSWORD}\n")
        assert terminal.wait_for_exit() == 0
    assert PASSWORD not in terminal.output
    scores = user.output_of("scores")
    assert name in scores
    assert "1 played" in scores


def test_a_wrong_password_saves_nothing(user, name, account):
    assert "password" in user.error_of("login", name, lines=["not the password"])
    assert user.token_files() == []


def test_a_login_that_has_ended_does_not_turn_into_a_guest(user, name, account):
    user.output_of("login", name, lines=[PASSWORD])
    account.account.change_password(PASSWORD, "another password")
    assert "Your login has ended" in user.error_of("play", "number")
    assert "logged out" in user.output_of("logout")
