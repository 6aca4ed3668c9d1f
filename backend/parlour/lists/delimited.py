"""Cutting lines into cells, lenient with CSV that was typed by hand."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.lists.model import MAX_COLUMNS, Row

# A quote that is still open after this many lines was never meant to be closed.
MAX_LINES_IN_ROW = 100


class Line(NamedTuple):
    number: int
    text: str


def split_rows(lines: list[Line], delimiter: str, width: int = MAX_COLUMNS) -> Iterator[Row]:
    """The rows of a table whose lines should hold at most `width` cells."""
    position = 0
    # Quotes that never close would have the lines beneath them read over and over.
    failures = 0
    while position < len(lines):
        number, text = lines[position]
        cells, length = text.split(delimiter, MAX_COLUMNS), 1
        if '"' in text:
            reach = MAX_LINES_IN_ROW if failures < 100 else 8
            quoted = _quoted_cells(lines[position : position + reach], delimiter)
            failures += quoted is None
            cells, length = quoted or (cells, 1)
        position += length
        row = Row(number, [cell.strip() for cell in cells[:MAX_COLUMNS]])
        if delimiter in ",;" and len(row.cells) > width:
            row = _repair_row(row, text, delimiter, width)
        if row.filled:
            yield row


def split_tightly(text: str, delimiter: str) -> list[str]:
    """Cut only where prose would not have the mark: not before a space, nor inside 1,000."""
    prose = {",": r"(?! +\S|(?<=\d,)\d{3}\b)", ";": r"(?! +\S)"}.get(delimiter, "")
    cells = re.split(re.escape(delimiter) + prose, text, maxsplit=MAX_COLUMNS)
    return [cell.strip() for cell in cells]


def _quoted_cells(lines: list[Line], delimiter: str) -> tuple[list[str], int] | None:
    """The first row and how many lines it takes, unless its quotes are not those of CSV."""
    after_quote = rf'" +(?={re.escape(delimiter)}|$)'
    texts = (re.sub(after_quote, '"', line.text) + "\n" for line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None


def _repair_row(row: Row, text: str, delimiter: str, width: int) -> Row:
    """A row with too many cells usually has a comma in its phrase, and no quotes around it."""
    cells = split_tightly(text, delimiter)
    if len(cells) == width and not any(cell.startswith('"') for cell in cells):
        return Row(row.line, cells)
    if not any(row.cells[width:]):
        return row
    fault = (
        f'has more cells than the table has columns; put quotes around text with a "{delimiter}"'
    )
    return row._replace(fault=fault)
