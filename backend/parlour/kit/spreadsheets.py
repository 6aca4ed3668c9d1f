"""Values as lines of CSV, with no cell that a spreadsheet would run as a formula."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from pydantic import BaseModel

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
