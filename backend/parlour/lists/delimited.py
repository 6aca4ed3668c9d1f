"""Telling a table from a list whose commas belong to its phrases, and cutting it into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from parlour.kit.i18n import _
from parlour.lists.cleaning import ENTITY
from parlour.lists.columns import column_stats
from parlour.lists.headers import find_header
from parlour.lists.model import MAX_COLUMNS, SAMPLE_ROWS, Options, Row, most, unreadable

# The mark that is least likely to be part of a phrase comes first.
DELIMITERS = "\t|;,"
# A quote that is still open after this many lines was never meant to be closed.
MAX_LINES_IN_ROW = 100


def split_table(lines: list[Row], options: Options) -> list[Row] | None:
    """None for a list."""
    sample = [Row(n, [ENTITY.sub("x", cells[0][:2000])]) for n, cells, *_ in lines[:SAMPLE_ROWS]]
    layout = _layout([line for line in sample if not line.cells[0].startswith("# ")], options)
    return list(_split(lines, *layout)) if layout else None


def _layout(lines: list[Row], options: Options) -> tuple[str, int] | None:
    """The delimiter and the number of columns."""
    texts = {line.line: line.cells[0] for line in lines}
    tables = {d: list(_split(lines, d)) for d in DELIMITERS if any(d in t for t in texts.values())}
    tight = {d: width for d in tables if (width := _tight_width(lines, d))}
    for delimiter, rows in tables.items():
        header = find_header(rows, options)
        if not header or len(header.cells) < 2 or (header.doubt and delimiter not in tight):
            continue
        # A list may start with "Words, words, words", but then few other lines are cut as it is.
        is_usual = most(len(row.cells) >= len(header.cells) for row in rows)
        if tight and not is_usual and delimiter not in tight and header.filled > 1:
            raise unreadable(
                _(
                    "The header on line {line} is not separated as the lines beneath it are. "
                    "Use the same mark in both, such as a tab.",
                    line=str(header.line),
                )
            )
        if is_usual or len(_split_tightly(texts[header.line], delimiter)) > 1:
            return delimiter, len(header.cells)
    is_asked = options.split_lines or bool(options.columns)
    header = find_header([Row(n, [text.strip()]) for n, text in texts.items()], options)
    if not is_asked and (len(lines) == 1 or (header and header.line == lines[0].line)):
        return None
    if tight:
        return next(iter(tight.items()))
    widths = {d: _spaced_width(rows, options, is_asked) for d, rows in tables.items()}
    return next(((d, width) for d, width in widths.items() if width), None)


def _tight_width(lines: list[Row], delimiter: str) -> int | None:
    """The width of a table in which most rows have the delimiter where prose would not."""
    text = "\n".join(line.cells[0] for line in lines)
    text = re.sub(r'(?<=[,;]) +(?=")|(?<="[,;]) +', "", text)
    unquoted = re.sub(r'(?m)(?<![^\n\t|;,])"[^"]*"', "quoted", text)
    cut = [_split_tightly(line, delimiter) for line in unquoted.split("\n")]
    widths = Counter(len(cells) for cells in cut if len(cells) > 1)
    several_filled = any(len(cells) - cells.count("") > 1 for cells in cut)
    if not several_filled or 2 * widths.total() <= len(cut) or max(widths) > MAX_COLUMNS:
        return None
    # Columns at the end are often left off where they would be empty.
    return max(width for width, count in widths.items() if 10 * count >= max(widths.values()))


def _spaced_width(rows: list[Row], options: Options, is_asked: bool) -> int | None:
    """The width of a table typed as "apple, Food", which needs evidence that it is not prose."""
    widths = Counter(len(row.cells) for row in rows if row.filled > 1)
    if 2 * widths.total() <= len(rows):
        return None
    width, count = widths.most_common(1)[0]
    if is_asked:
        return width
    if count < 3 or count < 0.75 * len(rows):
        return None
    rows = [row for row in rows if len(row.cells) == width]
    # "Yes, please" and "Yes, of course" repeat a column too, but they run on as sentences do.
    runs_on = most(row.cells[0][:1].isupper() and row.cells[1][:1].islower() for row in rows)
    # Brothers and sisters repeat a column of surnames.
    most_variety = 0 if options.kind == "names" else 1 / 3 if runs_on else 0.8
    has_evidence = any(not c.wordy or c.variety <= most_variety for c in column_stats(rows))
    return width if has_evidence or (width > 2 and not runs_on) else None


def _split(lines: list[Row], delimiter: str, width: int = MAX_COLUMNS) -> Iterator[Row]:
    position = failures = 0
    while position < len(lines):
        number, text = lines[position].line, lines[position].cells[0]
        cells, length = text.split(delimiter, MAX_COLUMNS), 1
        if '"' in text:
            # Quotes that never close would have the lines beneath them read over and over.
            reach = MAX_LINES_IN_ROW if failures < 100 else 8
            quoted = _quoted_cells(lines[position : position + reach], delimiter)
            failures += quoted is None
            cells, length = quoted or (cells, 1)
        position += length
        row = Row(number, [cell.strip() for cell in cells[:MAX_COLUMNS]])
        if delimiter in ",;" and len(row.cells) > width:
            row = _repaired(row, _split_tightly(text, delimiter), width)
        elif f"{delimiter} " in text and len(_split_tightly(text, delimiter)) == 1:
            row = row._replace(source=text.strip())
        if row.filled:
            yield row


def _split_tightly(text: str, delimiter: str) -> list[str]:
    """Cut only where prose would not have the mark: not before a space, nor inside 1,000."""
    prose = {",": r"(?! +\S|(?<=\d,)\d{3}\b)", ";": r"(?! +\S)"}.get(delimiter, "")
    cells = re.split(re.escape(delimiter) + prose, text, maxsplit=MAX_COLUMNS)
    return [cell.strip() for cell in cells]


def _quoted_cells(lines: list[Row], delimiter: str) -> tuple[list[str], int] | None:
    """The first row and how many lines it takes, unless its quotes are not those of CSV."""
    after_quote = rf'" +(?={re.escape(delimiter)}|$)'
    texts = (re.sub(after_quote, '"', line.cells[0]) + "\n" for line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None


def _repaired(row: Row, tight: list[str], width: int) -> Row:
    """A row with too many cells usually has a comma in its phrase, and no quotes around it."""
    if len(tight) == width and not any(cell.startswith('"') for cell in tight):
        return Row(row.line, tight)
    fault = _("It has more cells than the table has columns. Put quotes around its phrase.")
    return row._replace(fault=fault) if any(row.cells[width:]) else row
