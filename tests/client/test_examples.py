"""The example bots, run as a reader would run them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow  # Each test starts a process.

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("game", ["number", "wheel", "mastermind"])
def test_each_example_bot_plays_to_the_end(server, game):
    command = [sys.executable, EXAMPLES / f"{game}_bot.py", server.url]
    *turns, ending = subprocess.check_output(command, text=True).splitlines()
    assert turns
    assert re.fullmatch(r"I (won|lost)\. It was .+\.", ending)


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
