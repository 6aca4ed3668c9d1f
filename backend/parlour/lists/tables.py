"""From rows to entries: what is title, what is header, and which cells are which."""

from parlour.kit.spreadsheets import unescape_formulas
from parlour.lists import downloads, headers
from parlour.lists.columns import NO_HEADER, Columns, choose_columns
from parlour.lists.model import (
    MAX_COLUMNS,
    ColumnChoice,
    Entry,
    Row,
    Table,
    quoted,
    set_aside,
    unreadable,
    within_row_limit,
)


def table_of(rows: list[Row], choice: ColumnChoice, warnings: list[str]) -> Table:
    if not rows:
        return Table([])
    if not any(choice) and _is_grid(rows):
        warnings.append("The table is a grid of words in order, so every cell became a phrase.")
        words = (Entry(row.line, cell) for row in rows for cell in row.cells if cell)
        return Table(within_row_limit(words))
    header = headers.find_header(rows, choice) or NO_HEADER
    if header is NO_HEADER and headers.is_header_in_one_cell(rows[0]):
        raise unreadable(
            f"The header on line {rows[0].line} has all its names in one cell. Give each column "
            'cells of its own: a spreadsheet calls that "Text to Columns".'
        )
    start = _title_length(rows) if header is NO_HEADER else rows.index(header)
    if start:
        first, last = rows[0].line, rows[start - 1].line
        title = f"Line {first} was" if first == last else f"Lines {first} to {last} were"
        warnings.append(f"{title} taken for a title and left out.")
    body = rows[start if header is NO_HEADER else start + 1 :]
    if not body:
        return Table([])
    if header is not NO_HEADER and not headers.is_certain(header, body, choice):
        name = quoted(", ".join(filter(None, header.cells)))
        warnings.append(f"Line {header.line}, {name}, was taken for a header and left out.")
    if header.cells == downloads.COLUMNS:  # It may be a download that a spreadsheet saved again.
        body = [row._replace(cells=list(map(unescape_formulas, row.cells))) for row in body]

    columns = choose_columns(header, body, choice, warnings)
    above = [set_aside(row, "was taken for a title") for row in rows[:start]]
    if header is not NO_HEADER:
        above.append(_entry(header, columns, "was taken for the header"))
    # Files that were joined end to end have their header more than once.
    again = header.cells if header.filled > 1 else None
    entries = [
        _entry(row, columns, "repeats the header" if row.cells == again else row.fault)
        for row in body
    ]
    is_plain_list = header is NO_HEADER and all(len(row.cells) == 1 for row in body)
    return Table(entries, above, unused_columns(header, body, columns, warnings), is_plain_list)


def unused_columns(
    header: Row, body: list[Row], columns: Columns, warnings: list[str]
) -> list[tuple[int, str]]:
    filled = {i for row in body if not row.fault for i, cell in enumerate(row.cells) if cell}
    if MAX_COLUMNS - 1 in filled:
        warnings.append(f"Only the first {MAX_COLUMNS} columns were looked at.")
    return [(position, header.cell(position)) for position in sorted(filled - set(columns))]


def _entry(row: Row, columns: Columns, fault: str | None) -> Entry:
    text, category, clue = map(row.cell, columns)
    return Entry(row.line, text, category, clue, fault, row.cells)


def _is_grid(rows: list[Row]) -> bool:
    """Three or more columns of single words, each in alphabetical order from its very top."""
    if len(rows) < 4 or rows[0].filled < 3:
        return False
    for position in range(len(rows[0].cells)):
        words = [row.cell(position).lower() for row in rows if row.cell(position)]
        if not all(map(str.isalpha, words)) or words != sorted(set(words)):
            return False
    return not headers.columns_named(rows[0], headers.PHRASE_NAMES, headers.CATEGORY_NAMES)


def _title_length(rows: list[Row]) -> int:
    """In a table without a header, a title is a few lone cells with a blank row beneath."""
    for position, row in enumerate(rows[:4]):
        if row.filled > 1:
            return position if position and rows[position - 1].line < row.line - 1 else 0
    return 0
