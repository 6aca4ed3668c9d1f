"""Ctrl-C ends every prompt, even when it comes an instant before the wait for a key begins."""

import time

import pytest

from cli.terminals import CliUser
from parlour.cli.prompts import SIGNAL_POLL_SECONDS

# That instant is too short to aim at. Handing the signal to another thread has the same
# effect every time: Python notes it, and the thread that waits for a key is not woken.
CTRL_C_WAKES_NOBODY = """
import signal, threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
"""


@pytest.mark.parametrize(
    ("command", "prompt", "exit_code"),
    [
        ("play mastermind", "Your code: ", 130),
        ("login", "Username: ", 1),
        ("login ada", "Password: ", 1),
        ("users reset-password ada", "New password: ", 1),
        ("users delete ada", "[y/N]: ", 1),
    ],
)
def test_a_ctrl_c_that_wakes_nobody_still_ends_the_prompt(
    tmp_path, server, command, prompt, exit_code
):
    user = CliUser(tmp_path, server.url)
    if command.startswith("users"):
        user.output_of("users", "create", "ada", lines=["a long enough password"])
    (tmp_path / "sitecustomize.py").write_text(CTRL_C_WAKES_NOBODY)
    with user.at_a_terminal(*command.split(), PYTHONPATH=str(tmp_path)) as terminal:
        terminal.wait_for(prompt)
        time.sleep(SIGNAL_POLL_SECONDS)  # so that the wait has begun
        terminal.press("\x03")
        assert terminal.wait_for_exit() == exit_code
    assert "Traceback" not in terminal.output


def test_a_slow_typist_loses_nothing_while_the_prompt_looks_out_for_ctrl_c(tmp_path, server):
    user = CliUser(tmp_path, server.url)
    with user.at_a_terminal("play", "mastermind", "--secret", "rgby") as terminal:
        terminal.wait_for("Your code: ")
        for keys in ("rg", "y", "\x1b[D", "b", "\n"):  # The third is the left arrow.
            terminal.press(keys)
            time.sleep(2 * SIGNAL_POLL_SECONDS)
        terminal.wait_for("4 in place")
        terminal.wait_for("See the review?")
        terminal.press("n\n")
        assert terminal.wait_for_exit() == 0
