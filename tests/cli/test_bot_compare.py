"""`parlour bot compare`. It runs in this process, but where the process is the point."""

import csv
import re
from math import sqrt
from pathlib import Path
from statistics import mean, stdev

import pytest
from typer.testing import CliRunner

from cli.terminals import CliUser
from parlour.cli import app
from parlour.cli.bots.deals import deal_games
from parlour.cli.bots.offline import OfflineGames
from parlour.client import Client
from parlour.games import GAMES

HALVING = "def next_guess(game): return (game.board.low + game.board.high) // 2"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write(folder):
    def write(name, text):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
        return name

    return write


def compare(*arguments, status=0):
    result = CliRunner().invoke(
        app, ["bot", "compare", *map(str, arguments)], catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result


def row_of(result, bot):
    """Without the time."""
    (row,) = [line for line in result.stdout.splitlines() if line.startswith(f"{bot} ")]
    return re.split(r"  +", row)[1:-1]


def games_in(folder, bot):
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as lines:
        return [row for row in csv.DictReader(lines) if row["bot"] == bot]


def test_on_every_number_halving_gets_the_figures_that_arithmetic_gives(write, folder):
    result = compare("number", write("bot.py", HALVING), "--all", "--csv", "games.csv")

    tries = [1] + [2] * 2 + [3] * 4 + [4] * 8 + [5] * 16 + [5] * 69
    figures = f"{mean(tries):.2f} ± {stdev(tries) / sqrt(100):.2f}"
    assert row_of(result, "bot.py") == ["31/100", figures, "lost", "0", "0"]
    assert re.search(r"4 █+ 8\n +5 █+ 16\n +lost █+ 69\n", result.stdout)
    secrets = [int(game["secret"]) for game in games_in(folder, "bot.py")]
    assert re.search(r"Worst game: round \d+\. The secret: \d+\n", result.stdout)
    assert secrets != sorted(secrets) == list(range(1, 101))
    assert [int(game["secret"]) for game in games_in(folder, "Parlour's solver")] == secrets


def test_a_seed_repeats_a_run_and_does_not_give_a_random_bot_the_secrets(write):
    write("a.py", "import random\ndef next_guess(game): return random.randint(1, 100)")
    write("b.py", "import numpy\ndef next_guess(game): return numpy.random.randint(1, 101)")
    first, again, other = (compare("number", "a.py", "b.py", "--seed", n) for n in (7, 7, -8))
    for bot in ("a.py", "b.py"):
        assert row_of(first, bot) == row_of(again, bot)
        assert int(row_of(first, bot)[0].split("/")[0]) < 20
    assert re.findall("Worst.*", first.stdout) != re.findall("Worst.*", other.stdout)


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_sees_the_game_that_a_server_would_show_it(server, name):
    (opening,) = deal_games(name, "hard" if name == "wheel" else None, 1, False, 1, None).openings
    offline = OfflineGames()
    (ours,) = offline.start([opening], 1)
    with Client(server.url) as client:
        challenge = client.challenges.create(name, level=ours.level, secret=opening.secret)
        theirs = client.challenges.enter(challenge.id)
        own = {"id", "challenge", "created_at", "finished_at"}
        for guess in (GAMES[name].example.wrong_guesses[0], opening.secret):
            assert ours.secret is None
            (ours,), theirs = offline.guess_many([(ours, guess)]), client.guess(theirs, guess)
            assert type(ours) is type(theirs)
            assert ours.model_dump(exclude=own) == theirs.model_dump(exclude=own)
    assert ours.status == "won"


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 / 0", 'ZeroDivisionError: division by zero\n    File "bot.py", line 4'),
        ("sys.exit('\\x1b[2Jbye')", "SystemExit: ?[2Jbye"),
        ("return next_guess(game)", "RecursionError"),
        ("game.status = 'won'", "frozen"),
        ("pass", "It returned None."),
        ("return 50.5", "50.5 was refused. Give a whole number"),
        ("return float('nan')", "It returned nan."),
        ("return (n for n in iter(int, 1))", "It returned <generator"),
        ("return '5' * 10**6", "It returned '555"),
        ("return [10**5000]", "It returned a huge number."),
    ],
)
def test_a_failing_bot_loses_and_is_told_once_with_the_secret_and_the_turns(write, body, told):
    write("bot.py", f"import sys\ndef next_guess(game):\n if not game.turns: return 1\n {body}")
    result = compare("number", "bot.py", "--games", 5, "--no-solver")
    refused = "20" if told.startswith(("It returned", "50.5")) else "0"  # Four replies a game.
    assert row_of(result, "bot.py") == ["0/5", "5.00 ± 0.00", "lost", "5", refused]
    assert told in result.stderr
    assert result.stderr.count("The secret was") == 1
    assert (
        "The secret was 81.\n  The turns until then:\n    1. 1: result='too_low'" in result.stderr
    )
    assert len(result.stderr) < 2000


def test_a_refused_reply_is_told_to_the_bot_costs_no_try_and_is_counted_apart(write, folder):
    chatty = """
def next_guess(game):
    if len(game.refusals) < 3:
        return "Let me think." if game.refusals else None
    assert "Give a whole number" in game.refusals[-1] in game.describe()
    return (game.board.low + game.board.high) // 2
"""
    bots = write("chatty.py", chatty), write("plain.py", HALVING)
    result = compare("number", *bots, "--all", "--no-solver", "--csv", "games.csv")
    assert row_of(result, "chatty.py") == [*row_of(result, "plain.py")[:-1], str(3 * 474)]
    assert all(int(g["refused"]) == 3 * int(g["tries"]) for g in games_in(folder, "chatty.py"))


def test_chat_with_as_many_letters_as_the_phrase_is_refused_and_not_played(write):
    bot = "def next_guess(game): return 'Playful otter' if game.refusals else 'I would guess E.'"
    options = "--phrases", write("phrases.txt", "Playful otter"), "--no-solver"
    assert row_of(compare("wheel", write("bot.py", bot), *options), "bot.py")[::4] == ["1/1", "1"]


def test_with_jobs_a_bot_is_called_for_several_games_at_once(write):
    waiting = """
import threading
together = threading.Barrier(4, timeout=20)
def next_guess(game):
    if not game.turns:
        together.wait()
    return (game.board.low + game.board.high) // 2
"""
    bots = write("waiting.py", waiting), write("plain.py", HALVING)
    result = compare("number", *bots, "--all", "--no-solver", "--jobs", 4)
    assert row_of(result, "waiting.py") == row_of(result, "plain.py")


@pytest.mark.parametrize(
    ("name", "secret", "guess", "told"),
    [
        ("number", 73, 50, ["50 was too low.", "from 51 to 100", "Tries left: 4."]),
        ("wheel", "Tea leaves", "e", ["_e_ _e__e_", "word: 3 6", "tried: E", "loses at once"]),
        ("mastermind", "rgby", "rrgg", ["red red green green: 1 in place, 1 misplaced."]),
    ],
)
def test_a_game_describes_its_rules_and_its_board_in_plain_text(server, name, secret, guess, told):
    with Client(server.url) as client:
        text = client.guess(client.start(name, secret=secret), guess).describe()
    assert [part for part in told if part not in text] == []


def test_the_example_plays_through_any_program_from_text_to_text(write, monkeypatch):
    write("halve.awk", "/^It is from/ { print int(($4 + $6) / 2) }")
    monkeypatch.setenv("ASK", "awk -f halve.awk")
    example = Path(__file__).parents[2] / "examples/text_bot.py"
    write("text.py", example.read_text())
    result = compare("number", "text.py", "--all", "--no-solver", "--jobs", 4)
    assert row_of(result, "text.py")[0] == "31/100"


def test_bots_import_their_own_neighbours_and_may_print_and_meddle(write):
    source = (
        "from dataclasses import dataclass\n"
        "from neighbour import GUESS\n"
        "@dataclass\n"
        "class Memory: calls: 'int'\n"
        "def next_guess(game):\n"
        "    print('[/thinking]')\n"
        "    game.turns.clear()\n"
        "    return GUESS\n"
        "if __name__ == '__main__': raise SystemExit\n"
    )
    for name, guess in (("a", 81), ("b", 82)):
        write(f"{name}/neighbour.py", f"GUESS = {guess}")
        write(f"{name}/bot.py", source)
    result = compare("number", "a/bot.py", "b/bot.py", "--games", 1)
    assert row_of(result, "a/bot.py") == ["1/1", "1.00", "1", "0", "0"]
    assert row_of(result, "b/bot.py") == ["0/1", "5.00", "lost", "0", "0"]
    assert "thinking" not in result.stdout
    assert result.stderr.count("[/thinking]") == 6


def test_a_file_that_cannot_be_loaded_is_named_and_stops_no_other(write):
    files = {"a.py": "\ndef next_guess(", "b.py": "x = 1", "c.py": "exit()", "d.py": HALVING}
    result = compare("number", *(write(*each) for each in files.items()), "--all", status=1)
    assert result.stderr.splitlines() == [
        "a.py cannot be loaded. SyntaxError: '(' was never closed (a.py, line 2)",
        "b.py cannot be loaded. It has no function next_guess(game).",
        "c.py cannot be loaded. SystemExit: None (c.py, line 1)",
    ]
    assert row_of(result, "d.py")[0] == "31/100"


def test_a_files_phrases_are_each_met_once_and_stay_text(write, folder):
    write("phrases.txt", "=cat\n[red]dog\nЁжик\n")
    write("=bot.py", "def next_guess(game): return 'a'")
    result = compare("wheel", "=bot.py", "--phrases", "phrases.txt", "--csv", "games.csv")
    games = {game["secret"]: game for game in games_in(folder, "'=bot.py")}
    assert games.keys() == {"'=cat", "[red]dog", "Ёжик"}
    assert games["'=cat"]["error"].startswith("The guess 'a' was refused. A has been tried.")
    assert (games["'=cat"]["tries"], games["'=cat"]["counted_tries"]) == ("0", "6")
    assert row_of(result, "=bot.py") == ["0/3", "6.00 ± 0.00", "lost", "3", "12"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("chess bot.py", "Choose from: number, wheel"),
        ("number bot.py --level z", "levels: normal, hard"),
        ("number bot.py nobody.py", "nobody.py is not a file"),
        ("mastermind bot.py --all --level a", "16,777,216 secrets"),
        ("number bot.py --all --games 3", "not both"),
        ("number bot.py --phrases words.txt", "takes no --phrases"),
        ("wheel bot.py --phrases nowhere.txt", "nowhere.txt"),
        ("number bot.py --csv nowhere/games.csv", "Cannot write nowhere/games.csv"),
        ("number --csv other.py bot.py", "would write over other.py"),
        ("wheel bot.py --phrases words.txt --csv words.txt", "would write over words.txt"),
    ],
)
def test_a_wrong_command_gets_one_line_before_any_game(write, arguments, told):
    write("bot.py", HALVING)
    write("words.txt", "cat\ndog\n")
    result = compare(*arguments.split(), status=1)
    (line,) = result.output.splitlines()
    assert told in line


@pytest.mark.slow
def test_ctrl_c_says_where_a_bot_hangs_and_keeps_those_that_had_finished(write, folder):
    write("good.py", HALVING)
    write("hangs.py", "def next_guess(game):\n    while not print('stuck'): sum(range(10**6))")
    command = ["bot", "compare", "number", "good.py", "hangs.py", "--all", "--csv", "games.csv"]
    with CliUser(folder).at_a_terminal(*command) as terminal:
        terminal.wait_for("stuck")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 130
    assert "31/100" in terminal.output
    assert "Stopped (hangs.py, line 2)." in terminal.output
    assert len(games_in(folder, "good.py")) == 100
    assert not (folder / "data").exists()
