"""A role for each column: the caller's choice first, then the header's words, then the cells."""

from collections.abc import Iterable
from functools import reduce
from statistics import mean
from typing import NamedTuple

from parlour.errors import Refusal
from parlour.kit.i18n import _, sentences
from parlour.lists.cleaning import quoted
from parlour.lists.headers import COLUMN_NUMBERS, columns_called, is_series
from parlour.lists.model import SAMPLE_ROWS, Columns, Grid, Options, Row, most, unreadable
from parlour.lists.vocabulary import role_of


class Column(NamedTuple):
    position: int
    cells: list[str]
    wordy: bool  # unlike numbers, dates, ids and addresses
    variety: float  # the share of its cells that differ from each other
    words: float  # in a cell, on average


def column_stats(rows: list[Row]) -> list[Column]:
    """The columns that hold anything. Titles do not count, nor a row that stands twice."""
    rows = [row for row in rows[:SAMPLE_ROWS] if not row.fault]
    if most(row.filled > 1 for row in rows):
        rows = [row for row in rows if row.filled > 1]
    distinct = {tuple(cell[:200] for cell in row.cells): None for row in rows}
    columns = []
    for i in range(max(map(len, distinct), default=0)):
        if cells := [row[i] for row in distinct if i < len(row) and row[i]]:
            wordy = not most(map(_is_data, cells))
            variety = len(set(map(str.lower, cells))) / len(cells)
            columns.append(Column(i, cells, wordy, variety, mean(len(c.split()) for c in cells)))
    return columns


def _is_data(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell))
    is_id = " " not in cell and any(c.isdigit() or c in "@/" for c in cell)
    return is_id or letters < (2 if cell.isascii() else 1)


def phrase_columns(grid: Grid, options: Options) -> Columns:
    names = (options.phrase_column, options.category_column, options.clue_column)
    main, category, clue = (chosen(name, grid) for name in names)
    taken = [*main, *category, *clue]
    if len(set(taken)) < len(taken):
        raise unreadable(_("Phrases, categories and clues cannot be in the same column."))
    stats = column_stats(grid.rows)
    wordy = [column for column in stats if column.wordy]
    finds_category, finds_clue = (not name.strip() for name in names[1:])

    def free(positions: Iterable[int]) -> list[int]:
        return [i for i in positions if i not in (*main, *category, *clue)]

    def named(*roles: str) -> list[int]:
        return next(filter(None, (free(with_role(grid, role)) for role in roles)), [])

    candidates = [] if main else named("phrase", "answer")
    main = main or candidates
    if finds_category:
        category = named("category", "group")[:1]
    # The only words of a table are its phrases, whatever they are called.
    if finds_clue and (main or len(wordy) > 1):
        gapped = (c.position for c in wordy if most("__" in cell for cell in c.cells))
        clue = (named("clue") or free(gapped))[:1]
    if not main:
        open_columns = [c for c in wordy if free([c.position])]
        if _is_grid(grid, open_columns):
            main = [column.position for column in open_columns if not is_series(column.cells)]
        else:
            candidates = _varied(open_columns or [c for c in stats[:1] if free([c.position])])
            is_defined = len(candidates) == 2 and _explains(grid, *candidates)
            main = candidates = candidates[:1] if is_defined else candidates or free(range(3))[:1]
    is_unsure = len(candidates) > 1
    question = _which_column(grid, candidates) if is_unsure else None
    main = main[:1] if is_unsure else main

    others = [column for column in wordy if free([column.position])]
    repeating = [c.position for c in others if c.variety <= 0.8 or is_series(c.cells)]
    if finds_category and not category and len(repeating) == 1 and len(grid.header.cells) < 2:
        category = repeating
    varied = free(column.position for column in others)
    is_named = role_of(grid.header.cell(main[0])) if main else None
    if finds_clue and not clue and len(main) == len(varied) == 1:
        clue = varied if grid.is_pairs or (not is_named and _explains(grid, *main, *varied)) else []
    return Columns(main, next(iter(category), None), next(iter(clue), None), question=question)


def with_role(grid: Grid, role: str) -> list[int]:
    return [i for i, cell in enumerate(grid.header.cells) if role_of(cell) == role]


def _varied(columns: list[Column]) -> list[int]:
    """A column of notes has gaps, and one of categories has repeats."""
    fullest = max((len(column.cells) for column in columns), default=0)
    full = [column for column in columns if 2 * len(column.cells) > fullest]
    best = max((column.variety for column in full), default=0)
    return [c.position for c in full if (c.variety > 0.8 if best > 0.8 else 2 * c.variety > best)]


def _explains(grid: Grid, left: int, right: int) -> bool:
    """Whether the right is longer, as a meaning is. In a table, "el perro" is not enough."""
    counts = [
        (len(row.cell(left).split()), len(row.cell(right).split()))
        for row in grid.rows[:SAMPLE_ROWS]
        if row.cell(left) and row.cell(right)
    ]
    more = 1 if grid.is_pairs else 2
    return left < right and not grid.may_be_whole and most(b >= a + more for a, b in counts)


def _is_grid(grid: Grid, columns: list[Column]) -> bool:
    """Whether every column holds words to play, and not translations of the first."""
    if grid.header.cells:
        return is_series([grid.header.cell(column.position) for column in columns])
    lists = [column for column in columns if not is_series(column.cells)]
    if len(lists) < 3 or any(column.words >= 2 or column.variety <= 0.8 for column in lists):
        return False
    height, has_labels = len(lists[0].cells), len(lists) < len(columns)
    is_sorted = all(column.cells == sorted(column.cells, key=str.lower) for column in lists)
    return has_labels or (is_sorted and height > 3) or height < len(lists) - 1


def chosen(name: str, grid: Grid) -> list[int]:
    """The columns that an option names: by a header, or by numbers such as "1,3"."""
    if (name := name.strip()) in ("", "0"):
        return []
    width = max(len(row.cells) for row in [grid.header, *grid.rows[:SAMPLE_ROWS]])
    if COLUMN_NUMBERS.fullmatch(name):
        positions = [int(number) - 1 for number in name.split(",")]
        if all(0 <= position < width for position in positions):
            return positions
    if len(found := columns_called(grid.header, name)) == 1:
        return found
    raise unreadable(
        # Translators: {columns} is as in: column 1 ("Word") or column 2 ("Clue").
        _(
            "{name} does not name one column of the table. Choose {columns} by its number.",
            name=quoted(name),
            columns=describe(grid, found or range(width)),
        )
    )


def _which_column(grid: Grid, candidates: list[int]) -> Refusal:
    # Translators: {columns} is as in: column 1 ("Word") or column 2 ("Clue").
    which = _(
        "Either {columns} could hold the phrases. Choose the phrase column "
        'by its number or header, or several as "1,2".',
        columns=describe(grid, candidates),
    )
    # Translators: keep "phrase" in English, since the reader looks for that word.
    whole = _('To play each line whole, put the line "phrase" first.')
    return unreadable(sentences(which, whole if grid.is_pairs else None), option="phrase_column")


def describe(grid: Grid, positions: Iterable[int]) -> str:
    rows = sorted([grid.header, *grid.rows[:SAMPLE_ROWS]], key=lambda row: row.filled < 2)
    firsts = {i: next(filter(None, (row.cell(i) for row in rows)), "") for i in positions}
    labels = [
        _("column {number} ({cell})", number=str(i + 1), cell=quoted(first))
        for i, first in firsts.items()
    ]
    if len(labels) > 6:
        # Translators: a column, at the end of "column 4 or column 5 or ...".
        labels[5:] = [_("a later one")]
    return reduce(lambda one, other: _("{one} or {other}", one=one, other=other), labels)
