from io import BytesIO

import pytest
from openpyxl import load_workbook

from lists.files import raw_workbook, workbook
from support.api import ok, refused
from support.challenges import Challenge, column

CLASS = "Email,Surname,First name\na@example.org,Otter,Ada\nb@example.org,Heron,Bo"
WEEK = "Week 3\notter\nheron\nNew York\nvole\nnewt"


def test_an_upload_and_a_pasted_list_give_the_same_doubts_and_a_choice_settles_them(member):
    pasted = ok(member.post("/phrases/read", json={"text": WEEK}))
    assert ok(member.upload(WEEK.encode()), 201)["doubts"] == pasted["doubts"]
    assert column(pasted["doubts"], "line", "text", "played") == [
        (1, "Week 3", False),
        (4, "New York", True),
    ]
    pack = ok(member.upload(WEEK.encode(), play=["Week 3"], leave_out=["New York", "vole"]), 201)
    phrases = column(member.all_of(f"/packs/{pack['id']}/phrases"), "text")
    assert (phrases, pack["doubts"]) == (["Week 3", "otter", "heron", "newt"], [])


@pytest.mark.parametrize(
    "sent",
    [
        {"json": {"text": CLASS}},
        {"files": {"file": CLASS.encode("utf-16")}, "data": {"name_columns": "", "sheet": ""}},
        {"files": {"file": workbook(List=[line.split(",") for line in CLASS.splitlines()])}},
    ],
    ids=["pasted", "text", "workbook"],
)
def test_names_are_read_from_pasted_text_or_from_a_file(guest, sent):
    answer = ok(guest.post("/names/read", **sent))
    assert (answer["names"], answer["doubts"]) == (["Ada Otter", "Bo Heron"], [])
    assert column(answer["left_out"]["columns"], "header") == ["Email"]


@pytest.mark.parametrize("columns", [[2, 3], "2, 3", ["Surname", "first name"]])
def test_name_columns_are_given_by_number_or_header_as_a_list_or_with_commas(guest, columns):
    for sent in (
        {"json": {"text": CLASS, "name_columns": columns}},
        {"files": {"file": CLASS.encode()}, "data": {"name_columns": columns}},
    ):
        assert ok(guest.post("/names/read", **sent))["names"] == ["Otter Ada", "Heron Bo"]


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"json": {}}, "text"),
        ({"json": []}, "body"),
        ({"content": b"Ada"}, "body"),
        ({"json": {"text": "Ada", "name_columns": [{}]}}, "name_columns.0"),
        ({"data": {"text": "Ada"}}, "file"),
        ({"files": {"file": b"Ada"}, "data": {"colour": "red"}}, "colour"),
    ],
)
def test_a_bad_request_for_names_names_its_field(guest, sent, field):
    problem = refused(guest.post("/names/read", **sent), 422, "invalid_request")
    assert problem["errors"][0]["field"] == field


def test_a_preview_shows_the_first_puzzle_at_its_level_and_never_asks(guest):
    def preview(text, **fields):
        return ok(guest.post("/lists/preview", files={"file": text.encode()}, data=fields))

    shown = preview("niño - a young boy\nárbol - it has leaves")
    assert (shown["board"]["template"], shown["board"]["clue"]) == ("____", "a young boy")
    assert (shown["accented"], column(shown["columns"], "role")) == ("ÁÑ", ["main", "clue"])
    assert preview("niño - a young boy", level="hard")["board"]["clue"] is None
    assert preview("perro,dog\ngato,cat")["columns_in_doubt"]


def test_a_workbook_that_fills_the_memory_is_refused_and_the_next_is_read(member):
    bomb = raw_workbook('<row><c><v>1</v></c></row><row><c r="CA1048576"><v>1</v></c></row>')
    assert "too much memory" in refused(member.upload(bomb), 413, "too_large")["detail"]
    assert ok(member.upload(workbook(List=[["otter"]])), 201)["size"] == 1


def test_secrets_take_extra_keys_and_accents_and_drawn_phrases_do_not(member, guest):
    homework = Challenge(member, secrets=["niño"], extra_keys="ñ", accents_count=True)
    game = homework.play(guest, "nino")
    assert (game["status"] == "won", "Ñ" in game["board"]["keys"]) == (False, True)
    drawn = member.post("/challenges", json={"game": "wheel", "accents_count": True})
    assert refused(drawn, 422, "invalid_request")["errors"][0]["field"] == "accents_count"


@pytest.mark.parametrize("name", ["players", "standings", "report"])
def test_a_workbook_has_the_rows_of_its_csv_file_and_no_formula(member, guest, name):
    homework = Challenge(member, secrets=["tea"], roster=["=1+1", "007"])
    for pupil in ("=1+1", "007"):
        homework.play(homework.pupil(pupil), "tea")
    sheet = load_workbook(BytesIO(member.get(f"{homework.path}/{name}.xlsx").content)).active
    header, *rows = sheet.values
    assert list(header) == list(homework.csv(name)[0])
    assert sorted(row[header.index("name")] for row in rows) == ["007", "=1+1"]
    assert "f" not in {cell.data_type for row in sheet.rows for cell in row}
    assert name == "players" or rows[0][header.index("points")] == 200
    refused(guest.get(f"{homework.path}/{name}.xlsx"), 404, "not_found")
