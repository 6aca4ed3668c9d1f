"""The example bots and the code in docs/api.md, run as a reader would run them."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.servers import PARLOUR, TIMEOUT_SECONDS

pytestmark = pytest.mark.slow  # Each test starts a process.

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/api.md").read_text()


def blocks(language, url, manual=MANUAL):
    found = re.findall(rf"^```{language}\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    return [block.replace("http://localhost:8000", url) for block in found]


def run(*command, cwd=ROOT):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.skipif(not all(map(shutil.which, ["curl", "jq"])), reason="It needs curl and jq.")
def test_the_curl_walk_through_prints_what_it_says(server):
    script = "".join(blocks("bash", server.url))
    promised = re.findall(r"^# (.*)", script, re.MULTILINE)
    assert '["won",75]' in promised
    assert run("bash", "-euo", "pipefail", "-c", script).splitlines() == promised


def test_the_manuals_python_runs(server):
    bot, nightmare, batched, account, error = run(
        sys.executable, "-c", "".join(blocks("python", server.url))
    ).splitlines()
    assert re.fullmatch(r"I (won|lost)\. It was \d+\.", bot)
    assert re.fullmatch(r"I (won|lost) after \d questions\.", nightmare)
    assert batched == "50"
    assert account.startswith("halver ")
    assert f"# {error}\n" in MANUAL


def test_the_manuals_live_game_is_hosted_and_won(server):
    (script,) = blocks("python", server.url, (ROOT / "docs/live.md").read_text("utf-8"))
    assert run(sys.executable, "-c", script) == "2\n"


def test_the_lecturers_exam_runs_from_the_roster_to_the_marks(server, tmp_path):
    manual = (ROOT / "docs/challenges.md").read_text("utf-8")
    setting, marking = blocks("python", server.url, manual)
    (sitting,) = blocks("bash", server.url, manual)

    codes = dict(map(str.split, run(sys.executable, "-c", setting).splitlines()))
    told = run(PARLOUR, *sitting.replace("PERSONAL-CODE", codes["Otter"]).split()[1:])
    otter, heron = run(sys.executable, "-c", marking, cwd=tmp_path).splitlines()

    name, played, won, mean, error = otter.split()
    assert (name, played, heron) == ("Otter", "250", "Heron 0 0 None None")
    assert f"{won}/250  {float(mean):.2f} ± {float(error):.2f}" in told
    marks = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [(row["name"], row["won"]) for row in marks] == [("Otter", won), ("Heron", "0")]


@pytest.mark.parametrize("game", ["number", "wheel", "mastermind"])
def test_each_example_bot_plays_to_the_end(server, game):
    *turns, ending = run(sys.executable, f"examples/{game}_bot.py", server.url).splitlines()
    assert turns
    assert re.fullmatch(r"I (won|lost)\. It was .+\.", ending)


def test_the_comparison_in_the_manual_of_bots_comes_out_as_printed():
    manual = (ROOT / "docs/bots.md").read_text("utf-8")
    command, *promised = blocks("console", "", manual)[0].splitlines()
    printed = run(PARLOUR, *command.split()[2:]).splitlines()
    without_times = [
        [re.sub(r" +[\d.]+$", "", line) if "±" in line else line for line in lines]
        for lines in (printed, promised)
    ]
    assert without_times[0] == without_times[1]


def test_a_type_checker_knows_each_games_fields(tmp_path):
    (tmp_path / "bot.py").write_text(
        "from parlour.client import Client\n"
        "parlour = Client('')\n"
        "reveal_type(parlour.guess(parlour.start('mastermind'), 'rrbc').turns[-1].feedback.exact)\n"
        "parlour.hint(parlour.start('wheel')).board.low\n"
    )
    command = [sys.executable, "-m", "mypy", "--strict", "bot.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.search(r'bot.py:3: note: Revealed type is "(builtins\.)?int"', report)
    assert 'bot.py:4: error: "WheelBoard" has no attribute "low"' in report
