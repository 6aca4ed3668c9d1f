"""What the steps of the reader hand to each other, and the limits that they all keep."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar

from parlour.errors import Refusal
from parlour.games.interface import Phrase

MAX_BYTES = 5 * 2**20
MAX_PHRASES = 100_000
# A larger pack is not edited by hand, so the columns that were left out of it are not kept.
MAX_EDITABLE_PHRASES = 2000
MAX_CATEGORY_LENGTH = 60
MAX_CLUE_LENGTH = 200
MAX_LINES_LISTED = 1000
# Skipped lines take time too, so they have a limit, with room for a full pack and its repeats.
MAX_ROWS = 250_000
MAX_COLUMNS = 50
# The top of a table is enough to tell what its columns are.
SAMPLE_ROWS = 1000

ENTITY = re.compile(r"&#?[0-9A-Za-z]{2,30};")

Item = TypeVar("Item")


@dataclass(frozen=True)
class Skipped:
    line: int
    reason: str


@dataclass(frozen=True)
class LeftOutLine:
    """`content` is the whole line. The fields after it are the row that would restore it."""

    line: int | None
    reason: str
    content: str
    text: str
    category: str | None
    clue: str | None


@dataclass(frozen=True)
class LeftOutColumn:
    """`cells` has one for each phrase, or for the first few if they are too many to edit."""

    column: int
    header: str | None
    reason: str
    cells: list[str]


@dataclass(frozen=True)
class LeftOut:
    lines: list[LeftOutLine] = field(default_factory=list)
    columns: list[LeftOutColumn] = field(default_factory=list)


@dataclass(frozen=True)
class Reading:
    """`left_out` has the lines of `skipped`, and also the header, any title and unused columns."""

    phrases: list[Phrase]
    skipped: list[Skipped]
    warnings: list[str]
    left_out: LeftOut = field(default_factory=LeftOut)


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
    clue: str = ""
    fault: str | None = None
    cells: Sequence[str] = ()


class Table(NamedTuple):
    """A file's entries, and what else it holds: a header, a title, columns with no role."""

    entries: list[Entry]
    set_aside: Sequence[Entry] = ()
    unused_columns: Sequence[tuple[int, str]] = ()  # the position and header of each
    is_plain_list: bool = False


class ColumnChoice(NamedTuple):
    """The columns that the caller chose, each by its header or its number from 1."""

    phrase: str = ""
    category: str = ""
    clue: str = ""


def set_aside(row: Row, fault: str, text: str = "") -> Entry:
    text = text or ", ".join(filter(None, row.cells))
    return Entry(row.line, text, fault=fault, cells=row.cells)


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
