"""The installed `parlour` command, run as its users run it."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

PARLOUR = str(Path(sys.executable).with_name("parlour"))
TIMEOUT_SECONDS = 90


def find_or_skip(program):
    found = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
    return found or pytest.skip(f"{program} is not installed.")


def wait_until(condition, what):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


def is_up(url):
    try:
        return httpx.get(url, timeout=TIMEOUT_SECONDS).is_success
    except httpx.TransportError:
        return False


def run_parlour(*arguments, typed="", env=None):
    return subprocess.run(
        [PARLOUR, *map(str, arguments)],
        input=typed,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
    )


@dataclass
class Server:
    process: subprocess.Popen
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
        self.process.wait()


@contextmanager
def starting_server(database_url, *flags, env=None, command=(PARLOUR,)):
    """`parlour serve` on a free port, in an empty folder, with rate limits off."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        process = subprocess.Popen(
            [*command, "serve", "--port", "0", "--database", database_url, *map(str, flags)],
            env=os.environ | {"PARLOUR_RATE_LIMITS": "false"} | (env or {}),
            cwd=folder,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        server = Server(process, Path(log.name))
        try:
            yield server
        finally:
            server.kill()


@contextmanager
def running_server(database_url, *flags, **options):
    with starting_server(database_url, *flags, **options) as server:
        yield server.wait_until_open()
