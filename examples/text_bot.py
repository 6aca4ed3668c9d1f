"""Any game, by asking a program: ASK="my-model" parlour bot compare wheel examples/text_bot.py"""

import os
import subprocess

from parlour.client import Session


def ask(question: str) -> str:
    """Put any function from text to text here. This one pipes it through the command in ASK."""
    return subprocess.check_output(os.environ["ASK"], shell=True, input=question, text=True)


def next_guess(game: Session) -> str:
    return ask(game.describe()).strip()
