"""Driving the installed command: through pipes, or on a pseudo-terminal."""

import fcntl
import os
import pty
import select
import struct
import termios
from contextlib import contextmanager

from support.processes import TIMEOUT_SECONDS, run_parlour, start_parlour
from support.servers import wait_until


class CliUser:
    """Somebody with a home folder of their own, and perhaps a server that they play on."""

    def __init__(self, home, url=""):
        self.config = home / "config"
        self.env = {
            "XDG_CONFIG_HOME": str(self.config),
            "XDG_DATA_HOME": str(home / "data"),
            "PARLOUR_URL": url,
            "COLUMNS": "80",
        }

    def run(self, *arguments, lines=(), **env):
        typed = "".join(f"{line}\n" for line in lines)
        return run_parlour(*arguments, typed=typed, env=self.env | env)

    def output_of(self, *arguments, lines=(), **env):
        done = self.run(*arguments, lines=lines, **env)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
        return done.stdout

    def error_of(self, *arguments, lines=(), **env):
        done = self.run(*arguments, lines=lines, **env)
        assert done.returncode == 1, done.stdout + done.stderr
        (line,) = done.stderr.splitlines()
        return line

    def token_files(self):
        return sorted(file for file in self.config.rglob("*") if file.is_file())

    @contextmanager
    def at_a_terminal(self, *arguments, **env):
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = self.env | {"TERM": "xterm-256color", "NO_COLOR": ""} | env
        process = start_parlour(arguments, [os.ttyname(theirs)] * 3, env)
        try:
            yield Terminal(process, ours)
        finally:
            process.kill()
            process.wait()
            os.close(theirs)
            os.close(ours)


class Terminal:
    def __init__(self, process, descriptor):
        self.process = process
        self._descriptor = descriptor
        self._output = b""
        self._seen = 0

    @property
    def output(self):
        return self._output.decode(errors="replace")

    def press(self, keys):
        os.write(self._descriptor, keys.encode())

    def wait_for(self, text):
        while (found := self._output.find(text.encode(), self._seen)) < 0:
            assert self._read(), f"It ended before {text!r}:\n{self.output}"
        self._seen = found + len(text)

    def wait_for_exit(self):
        while self._read():
            pass
        return self.process.wait(TIMEOUT_SECONDS)

    def _read(self):
        """Whether there was more, before the command ended."""

        def output_or_end():
            ended = self.process.poll() is not None
            return select.select([self._descriptor], [], [], 0.01)[0] or ended

        if wait_until(output_or_end, f"more than this:\n{self.output}") is True:
            return False
        self._output += os.read(self._descriptor, 65536)
        return True
