"""Games that lack a part. The command runs in this process, so that a part can be taken away."""

import pytest
from typer.testing import CliRunner

from parlour.cli import app
from parlour.cli.terminal.views import VIEWS
from parlour.cli.terminal.views.interface import View
from parlour.client import Client


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.account.become_guest()
        yield client


def run(client, *arguments, typed="", status=0):
    arguments = [*arguments, "--url", client.url, "--token", client.token]
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_a_game_with_no_view_is_not_offered_but_keeps_its_scores(client, monkeypatch):
    monkeypatch.delitem(VIEWS, "wheel")
    client.forfeit(client.start("wheel"))
    client.start("wheel")

    menu = run(client, "play", typed="q\n")
    assert "Mastermind" in menu
    assert "Wheel" not in menu
    assert "cannot show 'wheel'. Choose from: number, m" in run(client, "play", "wheel", status=1)
    assert "wheel" in run(client, "scores")


def test_the_menu_and_the_ending_offer_only_what_the_server_lists(client, monkeypatch):
    def bare(info):
        levels = [level.model_copy(update={"hints": 0}) for level in info.levels]
        return info.model_copy(update={"nightmare": False, "review": False, "levels": levels})

    games = [bare(info) for info in client.games()]
    monkeypatch.setattr(Client, "games", lambda self: iter(games))

    menu, _, game = run(client, "play", typed="1\n1\n50\n/giveup\n").partition(" · ")
    assert "Which level?" in menu
    assert "Who guesses?" not in menu
    assert "hint" not in menu
    assert "The secret:" in game
    assert "review" not in game
    assert "can play in nightmare mode" in run(client, "play", "--nightmare", status=1)


def test_a_view_may_leave_out_nightmare_mode(client, monkeypatch):
    class PlainView(View):
        guess_prompt = "Guess:"

        def board(self, game, width):
            return [f"{len(game.turns)} so far"]

    monkeypatch.setitem(VIEWS, "number", PlainView())
    client.start("number", mode="nightmare")

    seen = run(client, "play", "--secret", "7", typed="1\n1\n7\nn\n")
    assert "1 so far" in seen
    assert "Carry on" not in run(client, "play", typed="q\n")
    assert "no nightmare mode" in run(client, "play", "number", "--nightmare", status=1)
