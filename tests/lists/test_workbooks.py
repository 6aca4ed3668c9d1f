from datetime import date
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from openpyxl import Workbook

from lists.files import archive, pairs, raw_workbook, read, reasons, refusal, texts, warned

APPLE = '<c t="inlineStr"><is><t>apple</t></is></c>'


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def test_a_sheet_is_read_as_any_table_is():
    rows = [
        ["Week 12"],
        [],
        [None, "Category", "Word"],
        [None, "Food", " crème  brûlée "],
        [None, None, "Ready, steady, go"],
        [None, "Years", 1984],
        [None, "Days", date(2026, 1, 1)],
        [None, "Logic", True],
        [None, "Sums", "#DIV/0!"],
    ]
    reading = read(workbook(List=rows))
    assert pairs(reading) == [
        ("crème brûlée", "Food"),
        ("Ready, steady, go", None),
        ("TRUE", "Logic"),
    ]
    assert list(reasons(reading)) == [6, 7, 9]


def test_empty_and_hidden_sheets_are_passed_over():
    reading = read(workbook(Empty=[], Hidden=[["phrase"], ["secret"]], List=[["apple"]]))
    assert (texts(reading), reading.warnings) == (["apple"], [])


def test_of_several_sheets_the_first_is_read_and_named():
    reading = read(workbook(First=[["apple"]], Second=[["pear"]]))
    assert texts(reading) == ["apple"]
    assert 'only "First" was read' in warned(reading)


@pytest.mark.parametrize("rows", [[["phrase"], ["pear"]], [["ab"], ["cd"], ["ef"], ["pear"]]])
def test_a_cover_sheet_gives_way_to_the_list(rows):
    assert texts(read(workbook(Cover=[["Exported in June"]], List=rows)))[-1] == "pear"


def test_styled_text_escapes_and_the_results_of_formulas_are_read():
    strings = (
        '<si><r><t>Polar</t></r> <r><t xml:space="preserve"> bear</t></r></si>'
        '<si><t>学校</t><rPh sb="0" eb="2"><t>ガッコウ</t></rPh></si>'
        "<si><t>Time_x000D_flies</t></si>"
    )
    rows = "".join(f'<row><c t="s"><v>{n}</v></c></row>' for n in range(3))
    rows += '<x:row><x:c t="str"><x:f>LOWER(B1)</x:f><x:v>apple</x:v></x:c></x:row>'
    assert texts(read(raw_workbook(rows, strings))) == ["Polar bear", "学校", "Time flies", "apple"]


def test_a_sheet_that_reaches_its_last_row_and_column_is_read():
    rows = f'<row>{APPLE}</row><row r="1048576">{APPLE}<c r="XFD1048576"><v>1</v></c></row>'
    assert reasons(read(raw_workbook(rows))) == {1048576: "It repeats line 1."}


@pytest.mark.parametrize(
    "data",
    [
        raw_workbook(f"<row>{APPLE}</row>")[:-30],
        raw_workbook(f"<row>{APPLE}"),
        raw_workbook('<row><c t="s"><v>7</v></c></row>'),
        raw_workbook(f'<row r="{10**30}">{APPLE}</row>'),
        raw_workbook("<a>" * 100 + "</a>" * 100),
        raw_workbook(f"<row>{APPLE}</row>", prologue='<!DOCTYPE x [<!ENTITY a "aaaa">]>'),
        raw_workbook(f"<row>{APPLE}</row>", method=ZIP_BZIP2),
        raw_workbook(f'<row xmlns:a="{"a" * 1000}">{APPLE}</row>'),
        raw_workbook(f"<row>{APPLE}</row>", sheets=3),
        raw_workbook(f"<row>{APPLE}</row>", sheets=0),
        raw_workbook("<row><c><v>many</v></c></row>"),
        raw_workbook(f'<pageMargins left="wide"/><row>{APPLE}</row>'),
    ],
    ids=[
        "cut off",
        "bad XML",
        "missing string",
        "no such row",
        "deep",
        "entities",
        "bzip2",
        "long namespace",
        "shared sheet",
        "no sheet",
        "bad number",
        "bad margin",
    ],
)
def test_a_damaged_workbook_is_refused(data):
    assert "damaged" in refusal(data)


@pytest.mark.parametrize(
    ("piece", "times"),
    [
        (f"<row>{APPLE}</row>".ljust(1000), 70_000),
        ("<c/>", 2_100_000),
        ("x", 1_000_000),
        ('<row><c t="s"><v>0</v></c></row>', 1000),
    ],
    ids=["bytes", "tags", "one endless text", "one string shared by many cells"],
)
def test_a_workbook_that_unpacks_to_far_more_is_refused(piece, times):
    data = raw_workbook(piece * times, f"<si><t>{'long ' * 6000}</t></si>")
    assert "unpacks to far more" in refusal(data, "too_large")


@pytest.mark.parametrize("part", ["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"])
def test_a_part_that_would_fill_the_memory_is_refused(part):
    content = "<a>" + f'<b c="{"d" * 1000}"/>' * 7000 + "</a>"
    assert "unpacks to far more" in refusal(raw_workbook("", parts={part: content}), "too_large")


def test_a_vast_list_of_sheets_is_refused():
    assert "unpacks to far more" in refusal(raw_workbook("", sheets=60_000), "too_large")


def test_a_workbook_is_known_even_if_its_sheets_come_late_in_the_archive():
    book = ZipFile(BytesIO(raw_workbook(f"<row>{APPLE}</row>")))
    parts = {"docProps/thumbnail.jpeg": Random(1).randbytes(5000)}
    parts |= {name: book.read(name) for name in book.namelist()}
    assert texts(read(archive(parts))) == ["apple"]


def test_a_wrong_size_broken_styles_and_unknown_features_do_no_harm(recwarn):
    rows = f'<dimension ref="A1"/><row r="2">{APPLE}</row><extLst><ext uri="new"/></extLst>'
    reading = read(raw_workbook(rows, parts={"xl/styles.xml": "<styleSheet"}))
    assert (texts(reading), reading.warnings, recwarn.list) == (["apple"], [], [])


def test_csv_that_was_pasted_into_one_column_is_refused():
    assert "in one cell" in refusal(workbook(List=[["phrase,category"], ["Rice,Food"]]))
