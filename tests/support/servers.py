"""The installed `parlour` command, run as its users run it."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from support.processes import TIMEOUT_SECONDS, Fork, start_parlour


def find_or_skip(program):
    found = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
    return found or pytest.skip(f"{program} is not installed.")


def wait_until(condition, what):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return result


def is_up(url):
    try:
        return httpx.get(url, timeout=TIMEOUT_SECONDS).is_success
    except httpx.TransportError:
        return False


@dataclass
class Server:
    process: subprocess.Popen | Fork
    log_file: Path
    url: str = ""

    @property
    def log(self):
        return self.log_file.read_text()

    def wait_until_open(self):
        def address():
            assert self.process.poll() is None, f"The server did not start:\n{self.log}"
            return re.search(r"open at (http://\S+)", self.log)

        self.url = wait_until(address, "the server's address")[1]
        wait_until(lambda: is_up(f"{self.url}/api/v1/health"), "the server")
        return self

    def kill(self):
        """kill -9, of its workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()  # It may not have its own group yet.
        self.process.wait()


@contextmanager
def starting_server(database_url, *flags, env=None, command=None):
    """`parlour serve` on a free port, in an empty folder, with rate limits off."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        log.touch()
        arguments = ["serve", "--port", 0, "--database", database_url, *flags]
        env = {"PARLOUR_RATE_LIMITS": "false"} | (env or {})
        server = Server(start_parlour(arguments, [os.devnull, log, log], env, folder, command), log)
        try:
            yield server
        finally:
            server.kill()


@contextmanager
def running_server(database_url, *flags, **options):
    with starting_server(database_url, *flags, **options) as server:
        yield server.wait_until_open()
