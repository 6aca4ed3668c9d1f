"""From a grid and the roles of its columns to entries, each played, left out or in doubt."""

import re
from collections.abc import Iterator
from dataclasses import replace

from parlour.kit.i18n import _
from parlour.lists.cleaning import label, spelling
from parlour.lists.headers import is_series
from parlour.lists.headings import LOOKS_LIKE_HEADING, mark_headings
from parlour.lists.lines import split_items
from parlour.lists.model import (
    NO_HEADER,
    SAMPLE_ROWS,
    Columns,
    Entry,
    Grid,
    Options,
    Row,
    most,
    within_row_limit,
)
from parlour.lists.names import bare_name

RUN_OF_WORDS = re.compile(r"\w+(?:[,;] ?\w+)+")


def top_entries(grid: Grid, columns: Columns) -> list[Entry]:
    """The titles and the header. That of a pack's download is not worth a mention."""
    top = [
        Entry(row, ", ".join(filter(None, row.cells)), left_out=_("It was taken for a title."))
        for row in grid.titles
    ]
    for entry in top:
        entry.doubt = LOOKS_LIKE_HEADING if entry.row.line else None
    if (header := grid.header).line and grid.settings is None:
        text, category, clue = map(header.cell, (columns.main[0], columns.category, columns.clue))
        reason = _("It was taken for the header.")
        top.append(Entry(header, text, category, clue, None, reason, header.doubt))
    return top


def body_entries(grid: Grid, columns: Columns, options: Options) -> list[Entry]:
    several = len(columns.main) > 1 and not columns.joined
    found = _by_column(grid, columns) if several else (_entry(r, grid, columns) for r in grid.rows)
    entries = within_row_limit(found)
    if options.kind == "phrases" and grid.header.filled > 1 and not grid.is_exact:
        entries = _split_cells(entries, grid, columns, options)
    if options.kind == "names":
        for entry in entries:
            entry.text = bare_name(entry.text) + ":" * entry.text.endswith(":")
    if not grid.is_exact and grid.header.content.lower() != "phrase":
        mark_headings(entries, options.kind, has_header=grid.header is not NO_HEADER)
        if options.kind == "phrases" and options.split_lines is not False:
            _doubt_runs_of_words(entries)
    if grid.header is NO_HEADER and columns.category is not None and entries:
        first, *others = entries
        if first.category not in (entry.category for entry in others):
            first.doubt = first.doubt or _("No other line has its category, so it may be a header.")
    return entries


def _doubt_runs_of_words(entries: list[Entry]) -> None:
    """Among single words, "cat, dog, hen" may be three of them. Among phrases, commas are usual."""
    sample = [entry.text for entry in entries[:SAMPLE_ROWS] if not entry.left_out]
    if most(" " not in text and any(map(str.isalpha, text)) for text in sample):
        doubt = _("It may be several words. To play each, give each a line of its own.")
        for entry in entries:
            if RUN_OF_WORDS.fullmatch(entry.text):
                entry.doubt = entry.doubt or doubt


def _split_cells(
    entries: list[Entry], grid: Grid, columns: Columns, options: Options
) -> list[Entry]:
    """A table may hold a week's words in one cell. The header "phrase" says that it does not."""
    if options.split_lines is False or grid.header.cell(columns.main[0]).lower() == "phrase":
        return entries
    items = split_items([Row(i, [entry.text]) for i, entry in enumerate(entries)], options)
    return [replace(entries[item.line], text=item.cells[0]) for item in items or ()] or entries


def _entry(row: Row, grid: Grid, columns: Columns) -> Entry:
    text = " ".join(filter(None, map(row.cell, columns.main)))
    entry = Entry(row, text, row.cell(columns.category), row.cell(columns.clue), row.fault)
    entry.doubt = row.doubt
    if row.filled > 1 and row.cells == grid.header.cells:  # Two files were joined end to end.
        entry.left_out = _("It repeats the header.")
    elif not text and row.filled == 1 and not grid.is_exact:
        entry = Entry(row, row.content, left_out=LOOKS_LIKE_HEADING, doubt=LOOKS_LIKE_HEADING)
    return entry


def _by_column(grid: Grid, columns: Columns) -> Iterator[Entry]:
    """Under a header, each column is a list with that category. More may begin further down."""
    blocks: list[tuple[Row, list[Row]]] = [(grid.header, [])]
    for row in grid.rows:
        if is_series([row.cell(i) for i in columns.main]):
            blocks.append((row, []))
        else:
            blocks[-1][1].append(row)
    for header, rows in blocks:
        cells = [(row, i) for row in rows for i in columns.main if row.cell(i)]
        for row, i in cells if header is NO_HEADER else sorted(cells, key=lambda cell: cell[1]):
            own = row._replace(source=row.cell(i), is_item=row.filled > 1 or header.filled > 1)
            category = row.cell(columns.category) or header.cell(i)
            yield Entry(own, row.cell(i), category, row.cell(columns.clue), row.fault)


def key_of(text: str) -> str:
    return spelling(label(text))


def apply_choices(entries: list[Entry], options: Options) -> None:
    """The caller names a line by its text, so that the choice outlasts an edit above it."""
    choices = dict.fromkeys(map(key_of, options.play), "")
    choices |= dict.fromkeys(map(key_of, options.leave_out), _("You left it out."))
    for entry in entries if choices else ():
        choice = choices.get(key_of(entry.text), choices.get(key_of(entry.row.content)))
        if choice is not None:
            entry.left_out, entry.doubt = choice or None, None
