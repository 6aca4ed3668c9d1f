"""A class's marks for the term, and its words to practise."""

import csv
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook
from sqlalchemy import Engine, event

from support.api import ok, refused
from support.challenges import column
from support.groups import Group

pytestmark = pytest.mark.both_databases


def test_the_markbook_and_its_downloads_agree_with_what_was_played(member):
    year = Group(member, "Otter", "=Sum", "Émile")
    otter, emile = year.pupil("Otter"), year.pupil("Émile")
    first = year.set("tea", "jam", "milk", title="Week 1")
    first.play(otter, "tea")
    first.play(otter, "jem", "jam")
    otter.play(ok(otter.move(first.play(otter), "hints")), "milk")
    first.play(emile, "x", "tea")
    first.give_up(emile)
    lesson = year.set("bun", "pie", pace="live", title="=Live")
    ok(lesson.open_round(1))
    lesson.play(emile, "bun")
    lesson.close()

    marks = year.marks()
    totals = [("=Sum", 3, 0, 0, 0), ("Émile", 4, 2, 2, 50), ("Otter", 3, 3, 1, 100)]
    assert column(marks, "name", "rounds", "won", "clean", "percent") == totals
    assert column(marks[1]["challenges"], "challenge", "percent") == [
        (first.id, 33),
        (lesson.id, 100),
    ]
    assert column(first.report(), "clean") == [True, False, False, True, False]

    header, *rows = csv.reader(StringIO(member.get(f"{year.path}/marks.csv").text.lstrip("\ufeff")))
    assert [cell.split(" (")[0] for cell in header[-2:]] == ["1. Week 1", "2. =Live"]
    assert [[row[0], row[4], *row[-2:]] for row in rows] == [
        ["'=Sum", "0", "", ""],
        ["Émile", "50", "33", "100"],
        ["Otter", "100", "100", ""],
    ]
    sheet = load_workbook(BytesIO(member.get(f"{year.path}/marks.xlsx").content)).active
    assert [row[:5] for row in sheet.values][1:] == totals

    assert column(marks, "term_percent") == [row[6] for row in sheet.values][1:] == [None, 100, 100]
    first.close()
    assert column(year.marks(), "term_percent") == [0, 50, 100]


def test_a_markbook_takes_as_many_statements_whatever_its_size(new_app):
    teacher, counts = new_app().member(), []

    def count(*_):
        counts[-1] += 1

    for pupils, weeks in ((1, 1), (30, 10)):
        year = Group(teacher, *(f"Pupil {number}" for number in range(pupils)))
        for _ in range(weeks):
            year.set("tea")
        counts.append(0)
        event.listen(Engine, "after_cursor_execute", count)
        assert len(ok(teacher.get(f"{year.path}/marks"))["items"]) == pupils
        event.remove(Engine, "after_cursor_execute", count)
    assert counts[0] == counts[1] > 0


def test_a_word_stays_to_be_practised_until_it_is_next_won_cleanly(member):
    year = Group(member, "Otter", "Heron")
    otter, heron = year.pupil("Otter"), year.pupil("Heron")
    week = year.set({"text": "niño", "clue": "A boy"}, "jam", "tea", accents_count=True)
    week.play(otter, "nino", "nina", "niño")
    week.give_up(otter)
    week.play(otter, "tea")
    week.give_up(heron, round=2)
    week.play(heron, "t", round=3)
    otter.forfeit(otter.start("wheel", secret="my own affair"))

    words = year.practice(otter)
    assert words == [
        {"text": "niño", "clue": "A boy", "wrong": ["nino", "nina"]},
        {"text": "jam", "clue": None, "wrong": []},
    ]
    assert member.all_of(f"{year.path_of('Otter')}/practice") == words
    hardest = member.all_of(f"{year.path}/practice", limit=1)
    assert column(hardest, "text", "members", "accents_count") == [
        ("jam", 2, True),
        ("niño", 1, True),
    ]

    marks, game = year.marks(), ok(otter.post(f"{year.path}/practice"), 201)
    assert (game["board"]["clue"], game["secret"], game["turns"]) == ("A boy", None, [])
    otter.play(game, "niño")
    assert (column(year.practice(otter), "text"), year.marks()) == (["jam"], marks)
    year.set("Jam").play(otter, "jam")
    assert year.practice(otter) == []
    refused(otter.post(f"{year.path}/practice"), 404, "not_found")


def test_a_live_rounds_secret_is_on_no_list_while_the_round_is_open(member):
    year = Group(member, "Otter")
    otter, lesson = year.pupil("Otter"), year.set("tea", pace="live")
    ok(lesson.open_round(1))
    lesson.give_up(otter)
    assert year.practice(otter) == []
    refused(otter.post(f"{year.path}/practice"), 404, "not_found")
    ok(lesson.close_round(1))
    assert column(year.practice(otter), "text") == ["tea"]


def test_a_word_that_ran_out_of_time_is_listed_only_if_its_secret_has_been_shown(member):
    year = Group(member, "Otter")
    otter, lesson, homework = year.pupil("Otter"), year.set("tea", pace="live"), year.set("jam")
    ok(lesson.open_round(1))
    for challenge in (lesson, homework):
        challenge.play(otter, "a")
    assert year.practice(otter) == []
    for challenge in (lesson, homework):
        challenge.close()
    assert column(year.practice(otter), "text") == ["tea"]
