"""Keeping a spreadsheet from taking text for a formula, in a way that can be undone."""

import re

# Where a list separator is a semicolon, Excel starts a cell after each, even inside quotes.
CELL_START = r"(^|;)"
FORMULA_AHEAD = r"""(?=[\s"']*[-=+@＝＋－＠])"""
FORMULA = re.compile(CELL_START + FORMULA_AHEAD)
ESCAPED_FORMULA = re.compile(f"{CELL_START}'{FORMULA_AHEAD}")


def escape_formulas(text: str) -> str:
    return FORMULA.sub(r"\1'", text)


def unescape_formulas(text: str) -> str:
    return ESCAPED_FORMULA.sub(r"\1", text)
