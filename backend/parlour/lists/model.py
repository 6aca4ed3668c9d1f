"""What the stages of the reader hand to each other, and the limits that they all keep."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar

from parlour.errors import Refusal
from parlour.kit.i18n import ngettext

MAX_BYTES = 5 * 2**20
MAX_PHRASES = 100_000
# A larger pack is not edited by hand, so the columns that were left out of it are not kept.
MAX_EDITABLE_PHRASES = 2000
MAX_CATEGORY_LENGTH = 60
MAX_CLUE_LENGTH = 200
# Skipped lines take time too, so they have a limit, with room for a full pack and its repeats.
MAX_ROWS = 250_000
MAX_COLUMNS = 50
# The top of a list is enough to tell how it is laid out.
SAMPLE_ROWS = 500

Item = TypeVar("Item")
Kind = Literal["phrases", "names"]


@dataclass(frozen=True)
class Options:
    """What the caller has settled. A column is a header, or a number from 1, or 0 for none."""

    kind: Kind = "phrases"
    encoding: str = ""
    sheet: str = ""
    split_lines: bool | None = None
    phrase_column: str = ""
    category_column: str = ""
    clue_column: str = ""
    name_columns: Sequence[str] = ()
    play: Sequence[str] = ()
    leave_out: Sequence[str] = ()

    @property
    def columns(self) -> list[str]:
        chosen = (self.phrase_column, self.category_column, self.clue_column, *self.name_columns)
        return [name.strip() for name in chosen if name.strip()]


class Row(NamedTuple):
    line: int
    cells: list[str]
    source: str = ""  # the line as it was written, if the cells no longer show that
    is_item: bool = False  # It had a number or a bullet, or was one of several on its line.
    fault: str | None = None
    doubt: str | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def content(self) -> str:
        return self.source or " | ".join(filter(None, self.cells))


NO_HEADER = Row(0, [])


@dataclass
class Grid:
    """A file of any format, as rows. In a text, each is a whole line until it is laid out."""

    rows: list[Row]
    header: Row = NO_HEADER
    titles: list[Row] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)  # The one that was read comes first.
    is_exact: bool = False  # A program wrote it, so no row is a heading or has a bullet.
    is_pairs: bool = False  # Its columns are the sides of lines such as "otter - it swims".
    may_be_whole: bool = False  # Its pairs may be words with a hyphen.
    settings: dict[str, Any] | None = None  # a pack's, if the file is its download
    lines_split: bool | None = None  # None if there is nothing at which to split them


class Columns(NamedTuple):
    """`main` holds the phrases or the names. With a `question`, it is only a guess."""

    main: list[int]
    category: int | None = None
    clue: int | None = None
    joined: bool = False  # The main columns are parts of one name.
    question: Refusal | None = None


@dataclass(slots=True)
class Entry:
    """One phrase or name. The last three fields are reasons, as whole sentences."""

    row: Row
    text: str
    category: str = ""
    clue: str = ""
    fault: str | None = None  # why it cannot be played
    left_out: str | None = None  # why it is not played, though it could be
    doubt: str | None = None  # why somebody should look at it

    @property
    def played(self) -> bool:
        return not (self.fault or self.left_out)


def unreadable(detail: str, option: str | None = None) -> Refusal:
    """`option` names the one that would settle the matter."""
    return Refusal("unreadable_pack", detail, field=option)


def within_row_limit(rows: Iterable[Item]) -> list[Item]:
    taken = list(islice(rows, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        detail = ngettext(
            "The file has more than {count} line. Split it up.",
            "The file has more than {count} lines. Split it up.",
            MAX_ROWS,
        )
        raise Refusal("too_large", detail)
    return taken


def most(signs: Iterable[object]) -> bool:
    found = list(map(bool, signs))
    return 2 * sum(found) > len(found)
