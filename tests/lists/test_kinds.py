"""One sample of each kind of list that people paste or upload, however it was saved."""

import csv
import json
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from docx import Document

from lists.files import read, read_names, refusal, texts, workbook

KINDS = Path(__file__).parent / "kinds"
EXPECTED = json.loads((KINDS / "expected.json").read_bytes())
ASKS = "hyphen-pairs.txt"


def found_in(data, name):
    if "names" in EXPECTED[name]:
        return read_names(data).names
    return texts(read(data, phrase_column="1" if name == ASKS else ""))


def wanted(name):
    return EXPECTED[name].get("names") or EXPECTED[name]["phrases"]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_is_read_rightly(name):
    assert found_in((KINDS / name).read_bytes(), name) == wanted(name)


def test_where_either_side_could_be_played_both_are_named_and_the_other_becomes_the_clue():
    data = (KINDS / ASKS).read_bytes()
    assert 'column 1 ("window") or column 2 ("fenêtre")' in refusal(data)
    assert read(data, phrase_column="2").phrases[0].clue == "window"
    assert texts(read(data, split_lines=False))[0] == "window-fenêtre"


def rows_of(name):
    text = (KINDS / name).read_text("utf-8")
    if name.endswith(".csv"):
        return list(csv.reader(StringIO(text)))
    return [line.split("\t") for line in text.splitlines()]


def as_csv(rows, delimiter=",", padding=0, **dialect):
    width, text = max(map(len, rows)) + padding, StringIO()
    padded = (row + [""] * (width - len(row)) for row in rows)
    csv.writer(text, delimiter=delimiter, **dialect).writerows(padded)
    return text.getvalue()


def as_document(rows):
    document, width = Document(), max(map(len, rows))
    table = document.add_table(0, width) if width > 1 else None
    for row in rows:
        for cell, text in zip(table.add_row().cells if table else [], row, strict=False):
            cell.text = text.replace("\n", " ")
        if not table:
            document.add_paragraph(row[0])
    document.save(saved := BytesIO())
    return saved.getvalue()


SAVED = {
    "CSV UTF-8": lambda rows: as_csv(rows).encode("utf-8-sig"),
    "semicolons and spare columns": lambda rows: as_csv(rows, ";", 2).encode("utf-8-sig"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL).encode(),
    "Unicode text": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "workbook": lambda rows: workbook(List=rows),
    "workbook, from B2": lambda rows: workbook(List=[[], *([None, *row] for row in rows)]),
    "Word": as_document,
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.startswith("list.")])
def test_a_sample_is_read_alike_however_it_is_saved(name, way):
    assert found_in(SAVED[way](rows_of(name)), name) == wanted(name)


@pytest.mark.parametrize("save", [SAVED["workbook"], SAVED["semicolons and spare columns"]])
def test_a_csv_file_that_a_spreadsheet_took_for_one_column_is_still_a_table(save):
    name = "roster-csv-text.csv"
    lines = (KINDS / name).read_text("utf-8").splitlines()
    assert found_in(save([[line] for line in lines]), name) == wanted(name)
