"""The second stage begins: whatever its layout, a list becomes columns under a header."""

import re
from collections.abc import Iterator

from parlour.kit.i18n import _
from parlour.kit.spreadsheets import unescape_formulas
from parlour.lists.cleaning import ENTITY, without_markup
from parlour.lists.delimited import DELIMITERS, split_table
from parlour.lists.downloads import COLUMNS, read_download
from parlour.lists.headers import find_header
from parlour.lists.lines import split_items, split_pairs
from parlour.lists.markers import BULLET, NUMBERING, without_markers
from parlour.lists.model import NO_HEADER, SAMPLE_ROWS, Grid, Options, Row, most, within_row_limit

PADDING = " \xa0" + DELIMITERS
# Blank rows, rules such as "-----", and a program's settings such as "#separator:tab".
NOT_CONTENT = re.compile(r'[-=_*:+\s|;,]*|"?sep=.?"?[\s;,]*|```.*|#[a-z][a-z ]*:\S.*')
ONE_QUOTED_CELL = re.compile(r'"((?:[^"]|""){0,1000})"')
WIDE_GAP = re.compile(r"(?<=\S) {3,}(?=\S)")
# A worksheet sets its numbered list in columns.
NEXT_COLUMN = re.compile(r"(?<=\S)(?:\s{2,}|\t)(?=[0-9]{1,3}[.)]\s+[^\W\d])")


def lay_out(grid: Grid, options: Options) -> None:
    if read_download(grid):
        return
    is_table = grid.is_exact or _is_table(grid.rows, options) or _lines_to_table(grid, options)
    if grid.header is NO_HEADER and (header := find_header(grid.rows, options)):
        start = next(i for i, row in enumerate(grid.rows) if row.cells is header.cells)
        grid.titles += grid.rows[:start]
        grid.header, grid.rows = header, grid.rows[start + 1 :]
    if is_table:
        _tidy_table(grid)
    # Under a header of one column, the lines may still have clues. "phrase" says that they do not.
    elif options.split_lines is not False and grid.header.content.lower() != "phrase":
        _split_lines(grid, options)


def _is_table(rows: list[Row], options: Options) -> bool:
    header = find_header(rows, options)
    return most(row.filled > 1 for row in rows[:SAMPLE_ROWS]) or bool(header and header.filled > 1)


def _lines_to_table(grid: Grid, options: Options) -> bool:
    lines = within_row_limit(_lines(grid.rows))
    # A spreadsheet pads a single column with delimiters, and quotes the cells that hold one.
    # If it took a whole CSV file for one column, those cells are the lines of a table.
    cells = [Row(line.line, [_only_cell(line.cells[0])]) for line in lines]
    if options.split_lines is not False:
        for candidate in (lines, cells):
            if table := split_table(candidate, options):
                header = find_header(table, options)
                grid.rows, grid.lines_split = table, None if header else True
                return True
    plain = [Row(row.line, [without_markup(row.cells[0])]) for row in cells]
    grid.rows = without_markers(plain, 0)
    grid.lines_split = False if options.split_lines is False else None
    return False


def _lines(rows: list[Row]) -> Iterator[Row]:
    has_gaps = most(WIDE_GAP.search(row.cell(0)[:200]) for row in rows[:SAMPLE_ROWS])
    for row in rows:
        text = "\t".join(filter(None, row.cells)).replace("\n", " ")
        if not NOT_CONTENT.fullmatch(text):
            for part in NEXT_COLUMN.split(text) if NUMBERING.match(text.lstrip()) else [text]:
                yield Row(row.line, [WIDE_GAP.sub("\t", part) if has_gaps else part])


def _only_cell(line: str) -> str:
    text = line.strip(PADDING)
    if cell := ONE_QUOTED_CELL.fullmatch(text):
        return cell[1].replace('""', '"').strip()
    return text + ";" if ENTITY.search(text[-8:] + ";") and f"{text};" in line else text


def _tidy_table(grid: Grid) -> None:
    was_download = grid.header.cells == COLUMNS[:3]  # from release 1.1.0, and saved again
    for row in grid.rows:
        cells = map(unescape_formulas, row.cells) if was_download else row.cells
        row.cells[:] = map(without_markup, cells)
    # Among rows like "Time flies,Saying", the row "Easy come, easy go" may be one phrase.
    if not most(row.source for row in grid.rows):
        doubt = _("It was cut at a mark that may belong to it. If so, put quotes around it.")
        grid.rows = [row._replace(doubt=doubt) if row.source else row for row in grid.rows]
    sample = [] if grid.is_exact else grid.rows[:SAMPLE_ROWS]
    for column in range(max((len(row.cells) for row in sample), default=0)):
        texts = (row.cell(column) for row in sample)
        if most(NUMBERING.match(text) or BULLET.match(text) for text in texts):
            grid.rows = without_markers(grid.rows, column)


def _split_lines(grid: Grid, options: Options) -> None:
    has_commas = most(re.search("[,;]", row.cells[0]) for row in grid.rows[:SAMPLE_ROWS])
    if rows := split_items(grid.rows, options):
        grid.rows, grid.lines_split = rows, True
    elif rows := split_pairs(grid, options):
        grid.rows, grid.lines_split, grid.is_pairs = rows, True, True
        if grid.header is NO_HEADER and (header := find_header(rows[:1], options)):
            grid.header, grid.rows = header, rows[1:]
    elif options.kind == "phrases" and len(grid.rows) > 1 and has_commas:
        grid.lines_split = False
        grid.warnings.append(
            # Translators: keep "phrase" in English, since the reader looks for that word.
            _(
                "Most lines hold a comma or a semicolon, which was read as part of the phrase. "
                'If this is a table, give it a header row with "phrase" above the phrases.'
            )
        )
