"""The CSV file that a pack downloads as. It is read back to the letter, with nothing guessed."""

import csv
from collections.abc import Iterable
from io import StringIO

from parlour.kit.spreadsheets import escape_formulas, unescape_formulas
from parlour.lists.model import Entry, Row, Table, set_aside, within_row_limit

COLUMNS = ["phrase", "category", "clue"]
# The mark tells Excel that the file is UTF-8. With the quotes, it tells the reader whose it is.
FIRST_LINE = '\ufeff"phrase","category","clue"\r\n'


def csv_file(rows: Iterable[Iterable[str]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(escape_formulas, row) for row in rows)
    return (FIRST_LINE + text.getvalue()).encode()


def downloaded_table(data: bytes) -> Table | None:
    """None for any other file, and for a download that has been changed out of its shape."""
    if not data.startswith(FIRST_LINE.encode()):
        return None
    reader = csv.reader(StringIO(data.decode("utf-8-sig", "replace"), newline=""), strict=True)
    try:
        header, *rows = within_row_limit(Row(reader.line_num, cells) for cells in reader if cells)
    except csv.Error:
        return None
    if any(len(row.cells) != len(COLUMNS) for row in rows):
        return None
    entries = []
    for line, cells, _ in rows:
        text, category, clue = map(unescape_formulas, cells)
        entries.append(Entry(line, text, category, clue, cells=cells))
    return Table(entries, [set_aside(header, "is the header", text="phrase")])
