"""Waiting for what a person types."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

SIGNAL_POLL_SECONDS = 0.1


def ask_or_read(prompt: str, *, hidden: bool = False, twice: bool = False) -> str:
    """Asks at a terminal until it is answered. From a pipe it takes a line, which may be empty."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    with interruptible():
        return str(typer.prompt(prompt, hide_input=hidden, confirmation_prompt=twice))


@contextmanager
def interruptible() -> Iterator[None]:
    """Put this around every prompt.

    Python notices a signal during a wait for input only if the signal breaks that wait, so a
    Ctrl-C between the prompt's appearing and the wait's beginning would go unheeded. A timer
    breaks the wait now and then; Python runs the handlers that are due, and waits on.
    """
    if sys.platform == "win32":  # It has no such timer.
        yield
        return
    # The handler stays, since a late tick with none would end the process.
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, SIGNAL_POLL_SECONDS, SIGNAL_POLL_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
