"""Values as CSV or as a workbook, with no cell that a spreadsheet would run as a formula."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import StringIO
from tempfile import TemporaryDirectory
from typing import IO

from pydantic import BaseModel

BOM = "\ufeff"  # It tells Excel that a CSV file is UTF-8.
# Where a list separator is a semicolon, Excel starts a cell after each, even inside quotes.
CELL_START = r"(^|;)"
FORMULA_AHEAD = r"""(?=[\s"']*[-=+@＝＋－＠])"""
FORMULA = re.compile(CELL_START + FORMULA_AHEAD)
ESCAPED_FORMULA = re.compile(f"{CELL_START}'{FORMULA_AHEAD}")


def escape_formulas(text: str) -> str:
    return FORMULA.sub(r"\1'", text)


def unescape_formulas(text: str) -> str:
    return ESCAPED_FORMULA.sub(r"\1", text)


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows([escape_formulas(_text(cell)) for cell in row] for row in rows)
    return text.getvalue()


class Sheet:
    """The one sheet of a workbook. Its text is stored as text, whatever it looks like."""

    def __init__(self, file: IO[bytes], folder: str) -> None:
        from xlsxwriter import Workbook  # Most processes never write one.

        self._book = Workbook(file, {"constant_memory": True, "tmpdir": folder})
        self._sheet = self._book.add_worksheet()
        self._sheet.freeze_panes(1, 0)
        self._sheet.set_column(0, 30, 18)
        self._height = 0

    def append(self, rows: Iterable[Iterable[object]]) -> None:
        for row in rows:
            for column, value in enumerate(row):
                if isinstance(value, int | float):
                    self._sheet.write(self._height, column, value)
                elif text := _text(value):
                    self._sheet.write_string(self._height, column, text)
            self._height += 1

    def save(self) -> None:
        self._book.close()


@contextmanager
def new_sheet(file: IO[bytes]) -> Iterator[Sheet]:
    """Rows wait on disk until it is saved, and are removed even if it never is."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Sheet(file, folder)


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case list():
            return " | ".join(map(_text, value))
        case tuple():
            return " ".join(map(_text, value))
        case BaseModel():
            return ", ".join(f"{name} {_text(field)}" for name, field in value)
    return str(value)
