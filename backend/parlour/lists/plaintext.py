"""Telling a plain list, where a comma belongs to the phrase, from a table."""

import re
from collections import Counter

from parlour.lists.columns import ColumnStats, column_stats
from parlour.lists.delimited import Line, split_rows, split_tightly
from parlour.lists.headers import find_header, is_header_in_one_cell
from parlour.lists.list_markers import NUMBERING
from parlour.lists.model import (
    ENTITY,
    SAMPLE_ROWS,
    ColumnChoice,
    Row,
    unreadable,
    within_row_limit,
)
from parlour.lists.tidying import plain_text

# The mark that is least likely to be part of a phrase comes first.
DELIMITERS = {"\t": "tab", "|": "bar", ";": "semicolon", ",": "comma"}
PADDING = " \xa0" + "".join(DELIMITERS)
SAMPLE_WIDTH = 2000
EXCEL_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
ONE_QUOTED_CELL = re.compile(r'"((?:[^"]|""){0,1000})"')
# Flash-card programs begin a file with lines such as "#separator:tab".
SETTING = re.compile(r"#[a-z][a-z ]*:")
COMMENT = re.compile(rf"#+ |//|```|{SETTING.pattern}")
# A worksheet sets its numbered list in columns.
NEXT_COLUMN = re.compile(r"(?<=\S)(?:\s{2,}|\t)(?=[0-9]{1,3}[.)]\s+[^\W\d])")


def text_rows(text: str, choice: ColumnChoice, warnings: list[str]) -> list[Row]:
    """The rows of a text. A plain list is a table of one column."""
    lines = _lines(text)
    if len(lines) == 1 and not any(choice) and (items := _items_of(lines[0], warnings)):
        return items
    sample = [
        Line(number, ENTITY.sub("x", line[:SAMPLE_WIDTH]))
        for number, line in lines[:SAMPLE_ROWS]
        if not SETTING.match(line)
    ]
    if layout := _table_layout(sample, choice):
        delimiter, width = layout
        rows = list(split_rows(lines, delimiter, width))
        header = find_header(rows, choice)
        body = [row for row in rows if header is None or row.line > header.line]
        _warn_of_doubtful_cut(lines, body, delimiter, warnings)
    else:
        rows = [_whole_line(line) for line in lines]
        if not find_header(rows, choice):
            _warn_of_possible_table(sample, warnings)
    return [
        row._replace(fault="is a heading or a comment") if COMMENT.match(row.cells[0]) else row
        for row in rows
    ]


def _table_layout(lines: list[Line], choice: ColumnChoice) -> tuple[str, int] | None:
    """The delimiter and the number of columns, or None for a plain list."""
    tables = {delimiter: list(split_rows(lines, delimiter)) for delimiter in DELIMITERS}
    for delimiter, rows in tables.items():
        header = find_header(rows, choice)
        if header and len(header.cells) > 1 and _is_table_header(header, lines, rows, delimiter):
            _refuse_unlike_header(header, lines, delimiter)
            return delimiter, len(header.cells)
    if find_header([_whole_line(line) for line in lines], choice):
        return None
    for delimiter in tables:
        if width := _tight_width(lines, delimiter):
            return delimiter, width
    for delimiter, rows in tables.items():
        if width := _spaced_width(rows, choice):
            return delimiter, width
    return None


def _lines(text: str) -> list[Line]:
    lines = within_row_limit(
        Line(number, part)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(PADDING)
        for part in (NEXT_COLUMN.split(line) if NUMBERING.match(line.lstrip()) else (line,))
    )
    return lines[1:] if lines and EXCEL_HINT.fullmatch(lines[0].text.strip()) else lines


def _items_of(line: Line, warnings: list[str]) -> list[Row] | None:
    """A file of one line is a list, unless it may be one phrase, as "Ready, steady, go" is."""
    text = plain_text(line.text)
    for delimiter, name in DELIMITERS.items():
        parts = re.finditer(rf'\s?"[^"]{{1,200}}"|[^{delimiter}]+', text)
        rows = within_row_limit(_whole_line(Line(line.number, part[0])) for part in parts)
        rows = [row for row in rows if row.filled]
        is_list = len(rows) > 3 or (len(rows) == 3 and f"{delimiter} " not in text)
        if is_list and delimiter in text and not is_header_in_one_cell(Row(0, [text])):
            warnings.append(f"It is all one line, so it was cut into phrases at each {name}.")
            return rows
    return None


def _whole_line(line: Line) -> Row:
    # A spreadsheet pads a single column with delimiters, and quotes the cells that hold one.
    text = line.text.strip(PADDING)
    if cell := ONE_QUOTED_CELL.fullmatch(text):
        text = cell[1].replace('""', '"').strip()
    return Row(line.number, [text], "is a heading" if text.endswith(":") else None)


def _is_table_header(header: Row, lines: list[Line], rows: list[Row], delimiter: str) -> bool:
    """A list may start with "Words, words, words", but then few other lines are cut as it is."""
    text = next(line.text for line in lines if line.number == header.line)
    if len(split_tightly(text, delimiter)) > 1:
        return True
    return 2 * sum(len(row.cells) >= len(header.cells) for row in rows) > len(rows)


def _refuse_unlike_header(header: Row, lines: list[Line], delimiter: str) -> None:
    """Under a typed "phrase,category", pasted cells would run together into one phrase."""
    body = [line for line in lines if line.number > header.line]
    if header.filled < 2 or 2 * sum(delimiter in line.text for line in body) > len(body):
        return
    for other, name in DELIMITERS.items():
        if _tight_width(body, other):
            raise unreadable(
                f"The header on line {header.line} is separated by {DELIMITERS[delimiter]}s, "
                f"but the lines beneath it by {name}s. Put {name}s in the header too."
            )


def _tight_width(lines: list[Line], delimiter: str) -> int | None:
    """The width of a table in which most lines have the delimiter where prose would not."""
    cut = [split_tightly(_without_quoted_text(line.text), delimiter) for line in lines]
    widths = Counter(len(cells) for cells in cut if len(cells) > 1)
    several_filled = any(len(cells) - cells.count("") > 1 for cells in cut)
    if several_filled and 2 * widths.total() > len(lines):
        # Columns at the end are often left off where they would be empty.
        return max(width for width, count in widths.items() if 10 * count >= max(widths.values()))
    return None


def _spaced_width(rows: list[Row], choice: ColumnChoice) -> int | None:
    """The width of a table typed as "apple, Food", which needs evidence that it is not prose."""
    widths = Counter(len(row.cells) for row in rows if row.filled > 1)
    if 2 * widths.total() <= len(rows):
        return None
    width, count = widths.most_common(1)[0]
    if any(choice):
        return width
    if count < 3 or count < 0.75 * len(rows):
        return None
    rows = [row for row in rows if len(row.cells) == width]
    # "Yes, please" and "Yes, of course" repeat a column too, but they run on as sentences do.
    sentences = sum(row.cells[0][:1].isupper() and row.cells[1][:1].islower() for row in rows)
    runs_on = 2 * sentences > len(rows)

    def is_evidence(column: ColumnStats) -> bool:
        return not column.wordy or (column.variety <= 1 / 3 if runs_on else column.repeats)

    return width if any(map(is_evidence, column_stats(rows))) else None


def _without_quoted_text(text: str) -> str:
    return re.sub(r'"[^"]*"', "quoted", re.sub(r'(?<=[,;]) +(?=")|(?<="[,;]) +', "", text))


def _warn_of_doubtful_cut(
    lines: list[Line], rows: list[Row], delimiter: str, warnings: list[str]
) -> None:
    """Among rows like "Time flies,Saying", the row "Easy come, easy go" may be a lone phrase."""
    spaced = {n: text for n, text in lines if f"{delimiter} " in text and '"' not in text}
    doubtful = [
        row.line
        for row in rows
        if row.line in spaced
        and not row.fault
        and len(split_tightly(spaced[row.line], delimiter)) == 1
    ]
    if 0 < len(doubtful) <= len(rows) / 2:
        others = f" So were {len(doubtful) - 1:,} more." if len(doubtful) > 1 else ""
        warnings.append(
            f"Line {doubtful[0]} was cut at a {DELIMITERS[delimiter]} that may belong to its "
            f"phrase.{others} If it does, put quotes around the phrase."
        )


def _warn_of_possible_table(lines: list[Line], warnings: list[str]) -> None:
    texts = {line.number: _without_quoted_text(line.text.strip(PADDING)) for line in lines}
    for delimiter, name in DELIMITERS.items():
        holders = [number for number, text in texts.items() if delimiter in text]
        tight = [n for n in holders if len(split_tightly(texts[n], delimiter)) > 1]
        if len(holders) > max(1, len(lines) / 2):
            sign = f"Most lines hold a {name}"
        elif tight:
            sign = f"Line {tight[0]} holds a {name}"
        else:
            continue
        warnings.append(
            f"{sign}, which was read as part of the phrase. If this is a table, "
            'give it a header row with "phrase" above the phrases.'
        )
        return
