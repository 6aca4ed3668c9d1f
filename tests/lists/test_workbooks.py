from datetime import date
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from docx import Document

from lists.files import (
    archive,
    doubts,
    pairs,
    raw_workbook,
    read,
    reasons,
    refusal,
    texts,
    warned,
    workbook,
)

APPLE = '<c t="inlineStr"><is><t>apple</t></is></c>'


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


def test_another_sheet_is_read_once_it_is_chosen():
    data = workbook(First=[["apple"]], Second=[["pear"]])
    reading = read(data, sheet="Second")
    assert (texts(reading), reading.warnings) == (["pear"], [])
    assert 'no sheet "Third"' in refusal(data, sheet="Third")


def test_a_sheet_that_reaches_its_last_row_is_read():
    rows = f'<row>{APPLE}</row><row r="1048576">{APPLE}</row>'
    assert reasons(read(raw_workbook(rows))) == {1048576: "It repeats line 1."}


@pytest.mark.parametrize(
    "data",
    [
        raw_workbook(f"<row>{APPLE}</row>")[:-30],
        raw_workbook('<row><c t="s"><v>7</v></c></row>'),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
        archive({"word/document.xml": ""}),
        archive({"list.txt": "apple"}),
    ],
    ids=["cut off", "missing string", "old Word", "bad Word", "ZIP"],
)
def test_a_damaged_or_foreign_file_is_refused_with_what_to_send(data):
    assert "damaged, has a password, or is of another kind" in refusal(data)


def far_corner(column):
    return raw_workbook(f'<row>{APPLE}</row><row><c r="{column}1048576"><v>1</v></c></row>')


@pytest.mark.parametrize(
    "data",
    [
        far_corner("CA"),
        far_corner("XFD"),
        raw_workbook(
            '<row><c t="s"><v>0</v></c></row>' * 1000, f"<si><t>{'long ' * 6000}</t></si>"
        ),
    ],
    ids=["gigabytes of cells", "every cell", "one string shared by many cells"],
)
def test_a_workbook_that_would_fill_the_memory_is_refused(data):
    assert "too much memory or time" in refusal(data, "too_large")


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("parlour.lists.files.OFFICE_SECONDS", 0.001)
    assert "too much memory or time" in refusal(workbook(List=[["apple"]]), "too_large")


def test_a_workbook_is_known_even_if_its_sheets_come_late_in_the_archive():
    book = ZipFile(BytesIO(raw_workbook(f"<row>{APPLE}</row>")))
    parts = {"docProps/thumbnail.jpeg": Random(1).randbytes(5000)}
    parts |= {name: book.read(name) for name in book.namelist()}
    assert texts(read(archive(parts))) == ["apple"]


def test_a_wrong_size_does_no_harm():
    book = ZipFile(BytesIO(workbook(List=[["apple"], ["pear"]])))
    parts = {name: book.read(name).replace(b'ref="A1:A2"', b'ref="A1"') for name in book.namelist()}
    assert texts(read(archive(parts))) == ["apple", "pear"]


def test_a_word_documents_headings_and_table_are_read():
    document = Document()
    document.add_heading("pets", 1)
    table = document.add_table(3, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "For Friday"
    for n, text in enumerate(["Week 1", "Week 2", "cat\ndog", "hen\nowl\nemu"]):
        table.cell(1 + n // 2, n % 2).text = text
    document.save(saved := BytesIO())
    reading = read(saved.getvalue())
    assert texts(reading) == ["cat", "dog", "hen", "owl", "emu"]
    assert [phrase.category for phrase in reading.phrases] == ["Week 1"] * 2 + ["Week 2"] * 3
    assert doubts(reading) == {"# pets": False, "For Friday": False}
