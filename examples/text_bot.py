"""Any game, by asking a program: ASK="my-model" parlour bot compare wheel examples/text_bot.py"""

import os
import subprocess
import sys

from parlour.client import Session


def ask(question: str) -> str:
    """Put any function from text to text here. This one pipes it through the command in ASK."""
    command = os.environ.get("ASK") or sys.exit("Set ASK to a command that reads a question.")
    return subprocess.check_output(command, shell=True, input=question, text=True)


def next_guess(game: Session) -> str:
    return ask(game.describe()).strip(' \n"*.')
