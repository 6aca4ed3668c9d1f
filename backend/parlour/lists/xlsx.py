"""The rows of an .xlsx workbook."""

from collections.abc import Iterator
from io import BytesIO
from itertools import chain, count, islice
from typing import Any, NamedTuple
from warnings import filterwarnings

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from parlour.errors import Refusal
from parlour.lists.headers import find_header, names_phrases
from parlour.lists.model import (
    MAX_BYTES,
    MAX_COLUMNS,
    ColumnChoice,
    Row,
    quoted,
    unreadable,
    within_row_limit,
)
from parlour.lists.xlsx_limits import LimitedArchive, unpacks_too_far

MAX_SHEETS = 60
TOP_ROWS = 30
# Many cells can share one long string, so a small workbook can hold a vast text.
MAX_TEXT_LENGTH = 2 * MAX_BYTES
LAST_LINE = 2**20


class Sheet(NamedTuple):
    name: str
    rank: tuple[bool, bool]
    rows: Iterator[Row]


def workbook_rows(data: bytes, choice: ColumnChoice, warnings: list[str]) -> list[Row]:
    """The rows of one visible sheet."""
    # It warns of features that it would drop on saving. `catch_warnings` is not thread-safe.
    filterwarnings("ignore", module=r"openpyxl\.")
    try:
        with LimitedArchive(data) as archive:
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise unreadable("This is a ZIP archive. Unpack it, and send the list inside.")
            return _best_sheet(_visible_sheets(data, archive), choice, warnings)
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a bad file.
        raise unreadable(
            "This looks like a workbook, but it is damaged or of an unusual kind. "
            "Open it in a spreadsheet and save it again, as an ordinary .xlsx or as CSV."
        ) from error


def _visible_sheets(data: bytes, archive: LimitedArchive) -> list[Any]:
    """The steps of `load_workbook` that text needs. Styles are slow, and often trip it up."""
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    visible = [sheet for sheet in reader.parser.sheets if sheet.state == "visible"]
    reader.parser.sheets = visible[:MAX_SHEETS]
    reader.read_worksheets()
    # It passes over a sheet whose part is missing.
    if not visible or len(reader.wb.sheetnames) < len(reader.parser.sheets):
        raise ValueError("a sheet is missing")
    return reader.wb.worksheets


def _best_sheet(worksheets: list[Any], choice: ColumnChoice, warnings: list[str]) -> list[Row]:
    best: Sheet | None = None
    filled_sheets = 0
    lines_read = count()
    for worksheet in worksheets:
        rows = _rows(worksheet, lines_read)
        if top := list(islice(rows, TOP_ROWS)):
            filled_sheets += 1
            # A sheet with a header for phrases comes first, and a cover of a few lines last.
            header = find_header(top, choice)
            rank = (header is not None and names_phrases(header), len(top) > 3)
            if best is None or rank > best.rank:
                best = Sheet(worksheet.title, rank, chain(top, rows))
    if best is None:
        return []
    if filled_sheets > 1:
        warnings.append(
            f"The workbook has several sheets, and only {quoted(best.name)} was read. "
            "To use another, save it as a file of its own."
        )
    return within_row_limit(best.rows)


def _rows(worksheet: Any, lines_read: Iterator[int]) -> Iterator[Row]:
    """`lines_read` counts across sheets, since openpyxl walks through every gap between rows."""
    worksheet.reset_dimensions()  # Some programs state a wrong size.
    text_length = 0
    for line, values in enumerate(worksheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
        if line > LAST_LINE:
            raise ValueError("a row outside the sheet")
        if next(lines_read) > 2 * LAST_LINE or text_length > MAX_TEXT_LENGTH:
            raise unpacks_too_far()
        if values.count(None) == len(values):
            continue
        cells = ["" if value is None else _cell_text(value) for value in values]
        text_length += sum(len(value) for value in values if isinstance(value, str))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(line, cells)


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet turns the words "true" and "false" into these.
        return str(value).upper()
    return unescape(str(value)).strip()
