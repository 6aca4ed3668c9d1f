"""`parlour play` with what others play too: dailies, packs and challenges."""

import json
import re

import pytest
from typer.testing import CliRunner

from cli.terminals import CliUser
from parlour.cli import app as parlour
from support.api import ok
from support.apps import rows_by_table
from support.challenges import Challenge


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs the command in this process, which is far quicker than starting it each time."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments, lines=(), status=0):
        typed = "".join(f"{line}\n" for line in lines)
        done = CliRunner().invoke(parlour, ["play", *map(str, arguments)], typed, None, False)
        assert done.exit_code == status, done.output
        return done.stderr if status else done.stdout

    return run


def daily_secret(app, game="number"):
    (daily,) = (each for each in app.anonymous().all_of("/dailies") if each["game"] == game)
    rounds = rows_by_table(app.database_url)["challenge_rounds"]
    return next(json.loads(str(row.secret)) for row in rounds if row.challenge_id == daily["id"])


def test_a_daily_is_resumed_ends_with_its_streak_and_is_shown_once_played(play, new_app):
    app = new_app()
    app.clock.set("2026-03-01T12:00Z")
    daily = ("--daily", "--url", app.url)
    play("number", *daily, lines=[daily_secret(app)])
    app.clock.advance(days=1)
    secret = daily_secret(app)

    seen = play(*daily, lines=[1, secret % 100 + 1, "/quit"])
    assert re.search(r"1  .*: not played, streak 1\n", seen)
    assert "daily of 2 March 2026" in seen
    assert f"parlour play number --daily --date 2026-03-02 --url {app.url}" in seen

    play("wheel", *daily, lines=["/quit"])
    seen = play("number", *daily, lines=[secret, "n"])
    shared = f"2 March 2026\nSolved in 2 guesses.\n🟥🟩⬜⬜⬜\n{app.url}/daily/number/2026-03-02\n"
    assert "Streak: 2 days. Best: 2. Won 2 of 2." in seen
    assert shared in seen
    assert "parlour play wheel --daily" in seen
    assert "parlour play mastermind --daily" in seen

    again = play(f"{app.url}/daily/number")
    assert "You have played this one already." in again
    assert shared in again

    seen = play("wheel", "--date", "yesterday", "--url", app.url, lines=["/giveup"])
    assert "Wheel of Fortune, 1 March 2026 (catch-up)\nGiven up without a guess.\n⬜⬜" in seen
    assert "Streak" not in seen
    assert play(f"{app.url}/daily/number/2026-03-03", status=1)
    seen = play(
        "mastermind", *daily, lines=["".join(c[0] for c in daily_secret(app, "mastermind"))]
    )
    assert "Solved in 1 guess.\n🟩🟩🟩🟩" in seen


def test_a_daily_that_is_lost_on_a_wrong_phrase_is_shared_as_that(play, app):
    wrong = re.sub("[A-Za-z]", "x", daily_secret(app, "wheel"))
    seen = play("wheel", "--daily", "--url", app.url, lines=[wrong, "n"])
    assert "Lost on a wrong phrase, with 0 misses.\n❌⬜⬜⬜⬜⬜\n" in seen


def test_a_pack_is_played_by_its_link_or_id_and_resumed_apart_from_other_games(play, app):
    pack = ok(app.member().upload(b"zebra\n", name="[red]Zoo"), 201)
    seen = play(f"{app.url}/packs/{pack['id']}?level=easy", lines=["z"])
    assert "[red]Zoo\nWheel of Fortune · easy" in seen
    assert f"parlour play wheel --level easy --pack {pack['id']} --url" in seen
    play("wheel", "--new", "--url", app.url)
    seen = play("--pack", pack["id"], "--url", app.url, lines=["zebra"])
    assert "z _ _ _ _" in seen
    assert "You won!" in seen
    assert "no such pack" in play("--pack", "a/b", "--url", app.url, status=1)


def test_rounds_are_played_by_an_open_code_with_a_pause_and_end_in_the_standings(play, app):
    quiz = Challenge(app.member(), "number", secrets=[10, 20, 30], title="[b]Friday :smile:")
    quiz.play(quiz.guest("[red]Otter"), 10)
    code = ("--code", quiz.made["code"].lower(), "--url", app.url)

    seen = play(*code, "--nickname", "Wren", lines=[10, "", 50, "/quit"])
    assert "[b]Friday :smile:, round 2 of 3" in seen
    assert "Run the same command again" in seen
    seen = play("--code", f"{app.url}/join/{quiz.made['code']}?picture=gentle", lines=[20, "n"])
    assert "You are playing as Wren." in seen
    assert "50  too high" in seen
    assert [row["round"] for row in quiz.author.all_of(f"{quiz.path}/report")] == [1, 1, 2]

    seen = play(f"{app.url}/challenges/{quiz.id}", lines=["/giveup"])
    wren, otter = quiz.author.all_of(f"{quiz.path}/standings")
    table = f"1 Wren 2/3 {wren['points']} you 2 [red]Otter 1/1 {otter['points']}"
    assert " ".join(seen.split()).endswith(table)
    assert " ".join(play(*code).split()).endswith(table)


def test_a_personal_code_plays_its_seat_and_leaves_the_saved_player_alone(play, app, tmp_path):
    play("number", "--secret", 75, "--url", app.url, lines=[50])
    saved = {file: file.read_text() for file in CliUser(tmp_path).token_files()}
    test = Challenge(
        app.member(), secrets=["owl", "fox", "elk"], roster=["Ann", "Bob"], private=True
    )
    code = ("--code", test.players()[0]["code"], "--url", app.url)

    assert "You are playing as Ann." in play(*code, lines=["owl", "y", "f"])
    test.close()
    seen = play(*code, lines=["fox", "y"])
    assert "Ann won 1 of 3" in seen
    assert "too late to count: 1" in seen
    assert not {"Bob", "Place"} & set(seen.split())
    assert {file: file.read_text() for file in CliUser(tmp_path).token_files()} == saved != {}
    assert "50  too low" in play("number", "--url", app.url)


def test_a_live_challenge_that_has_ended_offers_no_round_that_was_missed(play, app):
    night = Challenge(app.member(), "number", secrets=[10, 20], pace="live")
    latecomer = night.guest("Stoat")
    for number in (1, 2):
        ok(night.open_round(number))
    night.play(latecomer, 20)
    night.close()
    seen = play("--code", night.made["code"], "--token", latecomer.token, "--url", app.url)
    assert "next round" not in seen
    assert "Stoat won 1 of 2" in seen


def test_a_guest_at_a_terminal_is_asked_for_a_name(tmp_path, app):
    quiz = Challenge(app.member(), "number", secret=10)
    with CliUser(tmp_path, app.url).at_a_terminal("play", "--code", quiz.made["code"]) as terminal:
        for prompt, typed in (("name?", "x" * 99), ("name?", "Wren"), ("Your guess:", "10")):
            terminal.wait_for(prompt)
            terminal.press(f"{typed}\n")
        assert terminal.wait_for_exit() == 0
    assert "Wren won 1 of 1" in terminal.output


def test_what_cannot_be_played_is_refused_with_the_reason(play, app):
    night, closed = Challenge(app.member(), pace="live"), Challenge(app.member())
    closed.close()
    live_link = f"{app.url}/join/{night.made['code']}"
    for arguments, reason in {
        ("--code", night.made["code"]): f"played in a browser. Open {live_link}\n",
        ("--code", closed.made["code"]): "challenge",
        ("number", "--code", closed.made["code"]): "a game of wheel, not number",
        ("--code", "AAAAAA"): "No game or group has that code",
        (f"{app.url}/rules",): "That link is not to",
        ("--daily", "--level", "hard"): "leave out --level",
        ("--daily", "--code", "AAAAAA"): "leave out --code",
        ("--pack", "x", "--nightmare"): "leave out --nightmare",
        ("--nickname", "Wren"): "give --code too",
        ("--date", "Tuesday"): "such as 2027-01-05",
    }.items():
        assert reason in play(*arguments, "--url", app.url, status=1)
    assert night.players() == closed.players() == []


def test_a_link_takes_no_token_to_a_server_that_was_not_named(play, app, server):
    token = app.guest().token
    for url in ([], ["--url", app.url]):
        assert "a token goes only" in play(
            f"{server.url}/daily/wheel", "--token", token, *url, status=1
        )
    with_password = app.url.replace("//", "//ann:hush@")
    seen = play(f"{app.url}/daily/wheel", "--token", token, "--url", with_password)
    assert "Your game is saved" in seen
    assert "hush" not in seen + play("number", "--url", with_password)
