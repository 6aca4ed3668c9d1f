"""A program: a workbook or a Word document on standard input, its sheets as JSON on the output.

It prints null for a file that it cannot read, and fails on one that is too large. It imports
nothing of Parlour's, so that it starts quickly.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import islice, zip_longest

MAX_MEMORY = 512 * 2**20
# Many cells can share one long string, so a small workbook can hold a vast text.
MAX_OUTPUT = 24 * 2**20
MAX_SHEETS = 60
MAX_COLUMNS = 50

Rows = Iterable[Sequence[object]]


def workbook_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(data))
    visible = (each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
    for each in islice(visible, MAX_SHEETS):
        sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
        yield each.name, sheet.to_python(skip_empty_area=False)


def document_rows(data: bytes) -> Iterator[Sequence[str]]:
    from docx import Document
    from docx.table import Table

    for block in Document(BytesIO(data)).iter_inner_content():
        if isinstance(block, Table):
            for row in block.rows:
                # A merged cell is given once for each column that it spans.
                cells = [cell.text.split("\n") for cell in dict.fromkeys(row.cells)]
                holds_lists = all(len(lines) > 1 for lines in cells if any(lines))
                yield from (
                    zip_longest(*cells, fillvalue="") if holds_lists else [[*map(" ".join, cells)]]
                )
        else:
            # Word draws its numbers and headings by style, and they are not in the text.
            style = (block.style.name if block.style else None) or ""
            is_item = re.match("List (Bullet|Number)", style) or block._p.xpath("w:pPr/w:numPr")
            mark = "# " if re.match("Heading|Title|Subtitle", style) else "• " if is_item else ""
            yield from ([line.strip() and mark + line] for line in block.text.split("\n"))


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    # A spreadsheet turns the words "true" and "false" into booleans, and 7 into 7.0.
    return str(value).upper() if isinstance(value, bool) else str(value).removesuffix(".0")


def filled_rows(rows: Rows) -> Iterator[tuple[int, list[str]]]:
    for line, values in enumerate(rows, 1):
        if any(cells := [cell_text(value) for value in values[:MAX_COLUMNS]]):
            yield line, cells


def sheets_as_json(data: bytes) -> str:
    is_document = b"word/document" in data and b"xl/workbook" not in data
    try:
        found = [("", document_rows(data))] if is_document else workbook_sheets(data)
        sheets = {name: list(filled_rows(rows)) for name, rows in found}
    except Exception as error:  # The libraries have no one error for a bad file.
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            raise
        return "null"
    return json.dumps({name: rows for name, rows in sheets.items() if rows}, ensure_ascii=False)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    output = sheets_as_json(sys.stdin.buffer.read()).encode(errors="replace")
    if len(output) > MAX_OUTPUT:
        sys.exit(1)
    sys.stdout.buffer.write(output)
