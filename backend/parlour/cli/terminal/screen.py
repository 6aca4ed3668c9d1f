"""Everything that the terminal game prints or reads goes through here."""

import io
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress

from rich.console import Console
from rich.table import Table
from rich.text import Text

from parlour.cli.prompts import interruptible

Line = str | Text

# Control codes, line breaks and the marks that turn text around.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
INDENT = "    "
IN_ASCII = str.maketrans("●○█·±🟩🟨🟥⬛⬜", "*o#.~#ox..")


def printable(text: str) -> str:
    """Phrases, names and messages come from strangers, who must not get to drive the terminal."""
    return UNPRINTABLE.sub("?", text)


class Screen:
    def __init__(self) -> None:
        sys.stdin = sys.stdin or io.StringIO()  # It is None when the caller has closed it.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self._console = Console()
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        if self.is_interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives input() its arrow keys.

    @property
    def width(self) -> int:
        return self._console.width

    def print(self, *lines: Line) -> None:
        for line in lines:
            self._console.print(self._safe(line))

    def print_command(self, command: str) -> None:
        self.print_unbroken(Text(INDENT + command, "bold"))

    def print_unbroken(self, line: Line) -> None:
        """Never broken into lines, so that it can be copied."""
        self._console.print(self._safe(line), soft_wrap=True)

    def print_indented(self, line: Line) -> None:
        for part in self._safe(line).wrap(self._console, self.width - len(INDENT)):
            self._console.print(Text(INDENT) + part)

    def table(self, headers: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
        """A header that starts with > is of a column set to the right."""
        table = Table(box=None, pad_edge=False)
        for header in headers:
            justify_right = header.startswith(">")
            table.add_column(
                header.lstrip(">"), justify="right" if justify_right else "left", overflow="fold"
            )
        for row in rows:
            table.add_row(*map(self._safe, row))
        self._console.print(table)

    def ask(self, prompt: str) -> str:
        """A line of input. Raises `EOFError` when there is no more."""
        with interruptible():
            typed = input(f"{printable(prompt)} ").strip()
        if not self.is_interactive:
            self.print(typed)  # Nothing has echoed it, and the output should read as a dialogue.
        return typed

    def confirm(self, question: str) -> bool:
        self.print("")
        return self.ask(f"{question} [Y/n]").lower() in ("", "y", "yes")

    def spinner(self) -> AbstractContextManager[object]:
        """A sign of life while a solver wakes up."""
        status = self._console.status("Thinking", spinner="line")
        return status if self.is_interactive else nullcontext()

    def alternate_screen(self) -> AbstractContextManager[object]:
        """On a real terminal, a screen apart, so that redrawing spares the user's scrollback."""
        return self._console.screen(hide_cursor=False) if self.is_interactive else nullcontext()

    def draw(self, board: Iterable[Line]) -> None:
        """On the alternate screen, replace the last board. In a pipe, follow it."""
        with self._console:  # One write, so no flicker.
            if self._console.is_alt_screen:
                self._console.clear()
            else:
                self.print("")
            self.print(*board)

    def _safe(self, line: Line) -> Text:
        # A Text is never read as markup. Each character is swapped for one, so styles stay put.
        text = Text(line) if isinstance(line, str) else line.copy()
        text.plain = printable(text.plain)
        if not self._console.encoding.startswith("utf"):
            text.plain = text.plain.translate(IN_ASCII)
        return text
