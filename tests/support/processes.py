"""Starting the `parlour` command. Importing it takes two seconds, so tests fork a loaded copy."""

import multiprocessing.forkserver
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from unittest.mock import patch

PARLOUR = str(Path(sys.executable).with_name("parlour"))
TIMEOUT_SECONDS = 90


@cache
def _fork_server():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.preloaded"])
    with patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[1])):
        multiprocessing.forkserver.ensure_running()
    return context


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, streams, env, cwd):
        self._process = _fork_server().Process(target=_run, args=(arguments, streams, env, cwd))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "The command did not end."
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):  # It has ended, and the fork server has yet to say.
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _take_over(streams):
    """Opened in a new session, a terminal becomes the process's own."""
    os.setsid()
    for number, name in enumerate(streams):
        os.dup2(os.open(name, os.O_RDWR | os.O_APPEND), number)
    # A test run in a shell's background inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def _run(arguments, streams, env, cwd):
    from parlour.cli import app

    _take_over(streams)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", closefd=False)  # noqa: SIM115
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = [PARLOUR, *arguments]
    app(prog_name="parlour")


def start_parlour(arguments, streams, env=None, cwd=".", command=None):
    """`streams` names the files for input, output and errors.

    It is a whole new process where that matters: with a `command`, with a setting for Python
    itself, and in benchmarks and scripts.
    """
    arguments, env = [*map(str, arguments)], env or {}
    for_python = any(name.startswith("PYTHON") for name in env)
    if command or for_python or "PYTEST_VERSION" not in os.environ:
        return subprocess.Popen(
            [*(command or [PARLOUR]), *arguments],
            env=os.environ | env,
            cwd=cwd,
            preexec_fn=lambda: _take_over(streams),
        )
    return Fork(arguments, streams, os.environ | env, Path(cwd).resolve())


def run_parlour(*arguments, typed="", **options):
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("input", "output", "errors")]
        for file, content in zip(streams, (typed, "", ""), strict=True):
            file.write_text(content)
        process = start_parlour(arguments, streams, **options)
        try:
            status = process.wait(TIMEOUT_SECONDS)
        finally:
            process.kill()
        output, errors = (file.read_text() for file in streams[1:])
        return subprocess.CompletedProcess(arguments, status, output, errors)
