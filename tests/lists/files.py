"""Files for the reader, and short ways to say what it made of them."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from parlour.errors import Refusal
from parlour.features.lists.report import read_name_list, read_phrase_list
from parlour.lists import Options

SAMPLES = Path(__file__).parent / "samples"


def read(content, **options):
    return read_phrase_list(as_bytes(content), Options(**options))


def read_names(content, **options):
    return read_name_list(as_bytes(content), Options("names", **options))


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def doubts(reading):
    return {doubt.text: doubt.played for doubt in reading.doubts}


def texts(reading):
    return [phrase.text for phrase in reading.phrases]


def pairs(reading):
    return [(phrase.text, phrase.category) for phrase in reading.phrases]


def reasons(reading):
    return {skipped.line: skipped.reason for skipped in reading.skipped}


def warned(reading):
    return " ".join(reading.warnings)


def refusal(content, code="unreadable_pack", **options):
    with pytest.raises(Refusal) as caught:
        read(content, **options)
    assert caught.value.code == code
    assert caught.value.detail.isprintable()
    return caught.value.detail


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def archive(parts, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", method, compresslevel=1) as zip_file:
        for name, content in parts.items():
            zip_file.writestr(name, content)
    return packed.getvalue()


def raw_workbook(rows, strings="", prologue="", method=ZIP_DEFLATED, sheets=1, parts=None):
    """A workbook from the XML of its rows and shared strings, as Excel lays it out."""
    schemas = "http://schemas.openxmlformats.org"
    main = f'xmlns="{schemas}/spreadsheetml/2006/main" xmlns:x="{schemas}/spreadsheetml/2006/main"'
    links = f"{schemas}/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    sheet = '<sheet name="List" sheetId="1" r:id="a"/>'
    usual_parts = {
        "[Content_Types].xml": "<Types>"
        f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}.sharedStrings+xml"/>'
        "</Types>",
        "_rels/.rels": f'<Relationships><Relationship Id="a" Type="{links}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}">'
        f"<workbookPr/><sheets>{sheet * sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": "<Relationships>"
        f'<Relationship Id="a" Type="{links}/worksheet" Target="worksheets/sheet1.xml"/>'
        "</Relationships>",
        "xl/worksheets/sheet1.xml": f"{prologue}<worksheet {main}><sheetData>{rows}"
        "</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst {main}>{strings}</sst>",
    }
    return archive(usual_parts | (parts or {}), method)
