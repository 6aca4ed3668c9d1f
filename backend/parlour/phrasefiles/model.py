"""What the steps of the reader hand to each other, and the limits that they all keep."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from parlour.errors import Refusal
from parlour.games.interface import Phrase

MAX_BYTES = 5 * 2**20
MAX_PHRASES = 100_000
# Skipped lines take time too, so they have a limit, with room for a full pack and its repeats.
MAX_ROWS = 250_000
MAX_COLUMNS = 50
# The top of a table is enough to tell what its columns are.
SAMPLE_ROWS = 1000

Item = TypeVar("Item")


@dataclass(frozen=True)
class Skipped:
    line: int
    reason: str


@dataclass(frozen=True)
class Reading:
    phrases: list[Phrase]
    skipped: list[Skipped]
    warnings: list[str]


class Row(NamedTuple):
    """A row of a table, whatever its format. `fault` says why its cells cannot be trusted."""

    line: int
    cells: list[str]
    fault: str | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class Entry(NamedTuple):
    """What a line offers as a phrase, not yet cleaned or checked."""

    line: int
    text: str
    category: str = ""
    fault: str | None = None


class ColumnChoice(NamedTuple):
    """The columns that the caller chose, each by its header or its number from 1."""

    phrase: str = ""
    category: str = ""


def unreadable(detail: str, option: str | None = None) -> Refusal:
    """`option` names the argument of `read_phrases` that would settle the matter."""
    return Refusal("unreadable_pack", detail, field=option)


def too_large(problem: str) -> Refusal:
    return Refusal("too_large", f"{problem} Split it into smaller files.")


def within_row_limit(rows: Iterable[Item]) -> list[Item]:
    taken = list(islice(rows, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        raise too_large(
            f"The file has more than {MAX_ROWS:,} lines, "
            f"and a pack holds at most {MAX_PHRASES:,} phrases."
        )
    return taken


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def quoted(text: str, limit: int = 30) -> str:
    """Somebody's text, made short and safe enough for a message."""
    return f'"{printable(text[:limit])}{"…" if len(text) > limit else ""}"'
