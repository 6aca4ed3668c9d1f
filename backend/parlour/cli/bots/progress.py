"""What is shown while a bot plays. It goes to stderr, and so do the bot's own prints."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from parlour.cli.terminal.screen import printable
from parlour.client import ParlourError, Session
from parlour.client.bot_faults import Fault
from parlour.client.bots import Listener


class ProgressBar(Listener):
    def __init__(self, name: str, total: int) -> None:
        self.name = printable(name)
        # A game is heard of twice when its batch is fetched again.
        self.ended: set[str] = set()
        self._last_wait = ""
        console = Console(file=sys.stderr, markup=False, emoji=False, highlight=False)
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            console=console,
            transient=True,
            disable=not console.is_interactive,
            refresh_per_second=4,
            redirect_stdout=False,
        )
        self._task = self._bar.add_task(self.name, total=total)

    @contextmanager
    def showing(self) -> Iterator[None]:
        with self._bar, redirect_stdout(sys.stderr):
            yield

    @contextmanager
    def hidden(self) -> Iterator[None]:
        self._bar.stop()
        yield
        self._bar.start()

    def tell(self, *lines: str) -> None:
        for line in lines:
            self._bar.console.print(printable(line), soft_wrap=True)

    def finished(self, game: Session, fault: Fault | None) -> None:
        self.ended.add(game.id)
        self._bar.update(self._task, completed=len(self.ended))

    def explain(self, lines: list[str]) -> None:
        heading = f"{self.name} lost a game by an error. Others like it are only counted."
        self.tell(heading, *(f"  {line}" for line in lines), "")

    def waiting(self, error: ParlourError, seconds: float) -> None:
        if (reason := f"{error.code} {len(self.ended)}") != self._last_wait:
            self.tell(f"{error.detail} I shall wait and go on. Ctrl-C loses nothing.")
        self._last_wait = reason
