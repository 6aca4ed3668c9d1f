"""Values as lines of CSV, with no cell that a spreadsheet would run as a formula."""

import csv
from collections.abc import Iterable
from io import StringIO

from pydantic import BaseModel

from parlour.formulas import escape_formulas


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> str:
    return escape_formulas(_text(value))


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
