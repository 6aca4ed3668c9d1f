"""A pack's download. It is known by its header, and read back with nothing guessed or tidied."""

import csv
import re
from collections.abc import Iterable, Iterator

from parlour.kit.i18n import _
from parlour.kit.spreadsheets import unescape_formulas
from parlour.lists.model import Grid, Row, unreadable

COLUMNS = ["phrase", "category", "clue", "extra_keys", "accents_count"]
HEADER = re.compile(r'"?phrase"?([,;\t])"?category"?\1"?clue"?\1"?extra_keys"?\1"?accents_count')
FIRST_LINE_IN_1_1_0 = '\ufeff"phrase","category","clue"\r\n'.encode()  # It had no settings.


def download_rows(
    phrases: Iterable[list[str]], extra_keys: str, accents_count: bool
) -> Iterator[list[str]]:
    """Every row has the settings, so that they outlast sorting and deleting rows."""
    yield COLUMNS
    # A spreadsheet would save "true" in its own language.
    settings = [extra_keys, "yes" if accents_count else ""]
    yield from ([*cells, *settings] for cells in phrases)


def read_download(grid: Grid) -> bool:
    """Whether it is one, perhaps as a spreadsheet saved it again."""
    rows = grid.rows
    if not rows or (rows[0].cells[:5] != COLUMNS and not (rows := _split(grid))):
        return False
    grid.header, *body = rows
    if grid.settings is None:
        grid.settings = {
            "extra_keys": next(filter(None, (row.cell(3)[:100] for row in body)), ""),
            "accents_count": any(row.cell(4).lower() in ("yes", "true") for row in body),
        }
    for row in body:
        row.cells[:5] = [*(unescape_formulas(row.cell(i)) for i in range(3)), "", ""]
    grid.rows, grid.is_exact = [row for row in body if row.filled], True
    return True


def _split(grid: Grid) -> list[Row]:
    # A spreadsheet that expects semicolons cuts the lines there, and leaves their commas.
    lines = [";".join(row.cells) for row in grid.rows]
    if not (header := HEADER.match(lines[0])) and grid.settings is None:
        return []
    delimiter = header[1] if header else ","
    try:
        if delimiter == "," and lines[0].endswith(";") and len(grid.rows[0].cells) == 1:
            lines = [";".join(next(csv.reader([line], delimiter=";"))) for line in lines]
        reader = csv.reader((line.rstrip(";") + "\n" for line in lines), delimiter=delimiter)
        rows = [(grid.rows[reader.line_num - 1].line, cells) for cells in reader]
        # It puts quotes around a whole line that has any.
        return [
            Row(
                line,
                next(csv.reader(cells)) if len(cells) == 1 and cells[0].count(",") > 3 else cells,
            )
            for line, cells in rows
        ]
    except csv.Error as error:
        raise unreadable(
            _("This looks like a pack's download, but a quote is left open.")
        ) from error
