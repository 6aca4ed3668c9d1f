import csv
from io import StringIO

import pytest
from hypothesis import assume, given, settings, strategies as st

from lists.files import workbook
from parlour.features.packs.blocks import to_blocks
from parlour.features.packs.preparing import read_file, write_file
from parlour.features.packs.schemas import Pack
from parlour.games.interface import Phrase
from parlour.lists import Options
from parlour.lists.model import Entry, Row
from parlour.lists.phrases import check_phrases

SETTINGS = {"extra_keys": "Ñ", "accents_count": True}
PACK = Pack(
    id="a", name="Week 1", size=1, house=False, version=0, language="en", pictures=False, **SETTINGS
)
PIECES = ["ab", "é", "שלום", "1. ", "&amp;", "<b>", "phrase", "Week 1", "#N/A", "x" * 59]
MARKS = "=+-@'\";,|\t\n _#:*`\\\0\x1b\u0301\u200b\ufeff…"
CELLS = st.lists(st.sampled_from(PIECES) | st.sampled_from(MARKS), max_size=6).map("".join)
ODD = [
    Phrase("# Learn these:", "Week 1", clue="=1+1"),
    Phrase("1. <b>año</b> &amp;", "'-ing", clue='a; b, "c"'),
    Phrase("Week 2"),
    Phrase("phrase", "category", clue="clue"),
]


def rows_of(data):
    return list(csv.reader(StringIO(data.decode("utf-8-sig"), newline="")))


def saved_again(rows, delimiter=";"):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def cut_at_semicolons(data):
    rows = [line.split(";") for line in data.decode("utf-8-sig").splitlines()]
    return [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]


def assert_whole(data, blocks):
    contents = read_file(data, Options())
    assert (contents.blocks, contents.settings) == (blocks, SETTINGS)
    assert (contents.report.doubts, contents.report.left_out.lines) == ([], [])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=5))
def test_whatever_a_pack_holds_its_download_is_read_back_the_same(rows):
    entries = [Entry(Row(1, []), *row) for row in rows]
    check_phrases(entries, [])
    assume(phrases := [Phrase(e.text, e.category, clue=e.clue) for e in entries if e.played])
    download = write_file(PACK, blocks := to_blocks(phrases), as_workbook=False)
    assert_whole(download, blocks)
    assert_whole(saved_again(rows_of(download)), blocks)


@pytest.mark.parametrize(
    "save",
    [
        lambda data: saved_again(rows_of(data), "\t").decode().encode("utf-16"),
        lambda data: workbook(Sheet1=rows_of(data)),
        lambda data: saved_again(
            csv.reader(StringIO(data.decode("utf-8-sig")), delimiter="|"), "\t"
        ),
        lambda data: saved_again(cut_at_semicolons(data)),
        lambda _: write_file(PACK, to_blocks(ODD), as_workbook=True),
    ],
    ids=[
        "Unicode text",
        "saved as a workbook",
        "one column",
        "cut at semicolons",
        "downloaded as a workbook",
    ],
)
def test_a_download_comes_back_whole_from_a_spreadsheet(save):
    assert_whole(save(write_file(PACK, to_blocks(ODD), as_workbook=False)), to_blocks(ODD))


def test_a_download_from_release_1_1_0_is_read_back_the_same():
    lines = ['\ufeff"phrase","category","clue"', "# Learn these:,Week 1,'=1+1", "1. &amp; so,,"]
    contents = read_file("\r\n".join(lines).encode(), Options())
    assert contents.blocks == to_blocks([ODD[0], Phrase("1. &amp; so")])
