"""Lists as teachers and their programs lay them out, and the report of all that is left out."""

import json
from pathlib import Path

import pytest

from lists.files import doubts, read, refusal, texts

LAYOUTS = Path(__file__).parent / "layouts"
EXPECTED = json.loads((LAYOUTS / "expected.json").read_bytes())


def lines_left_out(reading):
    return [(line.line, line.content) for line in reading.left_out.lines]


def clues(reading):
    return [(phrase.text, phrase.clue) for phrase in reading.phrases]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"ph-words.txt"}))
def test_a_layout_gives_its_phrases(name):
    expected = EXPECTED[name]
    reading = read((LAYOUTS / name).read_bytes(), phrase_column=expected.get("phrase_column", ""))
    fields = list(expected["phrases"][0])
    found = [[getattr(phrase, field) for field in fields] for phrase in reading.phrases]
    wanted = [[phrase[field] for field in fields] for phrase in expected["phrases"]]
    if "order does not matter" in expected["about"]:
        found, wanted = sorted(found), sorted(wanted)
    assert found == wanted


def test_a_first_word_that_is_taken_for_a_header_is_pointed_out_and_can_be_restored():
    reading = read((LAYOUTS / "ph-words.txt").read_bytes())
    assert doubts(reading) == {"phrase": False}
    restored = [line.text for line in reading.left_out.lines] + texts(reading)
    assert restored == [phrase["text"] for phrase in EXPECTED["ph-words.txt"]["phrases"]]


@pytest.mark.parametrize(
    ("content", "left_out"),
    [
        ("Week 1\n1. cat\n2. dog\nBonus\n3. pig", [(1, "Week 1"), (4, "Bonus")]),
        ("Pets\n1 cat\n2 dog\n3 rat\nFarm\n1 pig\n2 cow", [(1, "Pets"), (5, "Farm")]),
        ("- cat\n- dog\nMore\n- pig", [(3, "More")]),
        ("cat\ndog\nBONUS WORDS\npig", [(3, "BONUS WORDS")]),
        ("Week 12\n\ncat\ndog\npig", [(1, "Week 12")]),
        ("ice cream\n\ncat\n\ndog\n\npig", []),
        ("TIME FLIES\nPOLAR BEAR\nOTTER\nNASA", []),
        ("Year 4\n\nword,topic\ncat,Pets", [(1, "Year 4"), (3, "word | topic")]),
        (
            '{"name": "Pets", "words": ["cat"], "more": ["dog"]}',
            [(None, "name | Pets"), (None, "more | dog")],
        ),
    ],
)
def test_every_line_that_is_left_out_is_reported_with_what_it_held(content, left_out):
    assert lines_left_out(read(content)) == left_out


@pytest.mark.parametrize(
    "content",
    [
        "no,word,notes\n1,cat,purrs\n2,42,\n3,dog,",
        '[{"no": 1, "word": "cat", "notes": "purrs"}, {"word": 42}, {"no": 3, "word": "dog"}]',
    ],
)
def test_every_unused_column_is_reported_with_a_cell_for_each_phrase(content):
    columns = [(each.column, each.header, each.cells) for each in read(content).left_out.columns]
    assert columns == [(1, "no", ["1", "3"]), (3, "notes", ["purrs", ""])]


def test_a_header_is_left_out_and_not_skipped():
    reading = read("phrase,category\nTime flies,Saying")
    assert (reading.skipped, lines_left_out(reading)) == ([], [(1, "phrase | category")])


@pytest.mark.parametrize(
    "content",
    [
        "Hint,Word\nIt purrs,cat\nIt barks,dog",
        "Animal;Definition\ncat;It purrs\ndog;It barks",
        "question\tanswer\nIt purrs\tcat\nIt barks\tdog",
        "word,clue,hint\ncat,It purrs,Meow\ndog,It barks,Woof",
        "1. cat: It purrs\n2. dog: It barks",
        '[{"text": "cat", "clue": "It <i>purrs</i>"}, {"text": "dog", "clue": "It barks"}]',
    ],
)
def test_clues_are_found_by_their_header_or_beside_their_phrases(content):
    assert clues(read(content)) == [("cat", "It purrs"), ("dog", "It barks")]


def test_a_chosen_column_is_used_as_chosen_whatever_its_header():
    content = "word,hint,notes\ncat,Pets,It purrs"
    assert read(content, category_column="hint").phrases[0].clue is None
    assert clues(read(content, clue_column="notes")) == [("cat", "It purrs")]
    assert "same column" in refusal(content, phrase_column="1", clue_column="word")
    assert texts(read("id,definition\n1,It purrs\n2,It barks")) == ["It purrs", "It barks"]


def test_a_long_clue_is_cut_short_with_a_warning():
    reading = read(f"word,clue\ncat,{'x' * 201}\ndog,{'x' * 200}")
    assert clues(reading) == [("cat", "x" * 199 + "…"), ("dog", "x" * 200)]
    assert reading.warnings == ["A category or a clue was cut short after 200 characters."]


@pytest.mark.parametrize(
    ("content", "phrases"),
    [
        ("cat,dog,pig", ["cat", "dog", "pig"]),
        ('cat; "Waste not; want not"; dog; pig', ["cat", "Waste not; want not", "dog", "pig"]),
        ("1. cat\t3. pig\n2. dog", ["cat", "pig", "dog"]),
        ("Fish&nbsp;pie\nR&amp;D\nfish&notes <tag>", ["Fish pie", "R&D", "fish&notes <tag>"]),
        ("phrase\ncat - it purrs\ndog - it barks", ["cat - it purrs", "dog - it barks"]),
    ],
)
def test_lines_are_cut_and_cleaned_only_as_far_as_their_layout_shows(content, phrases):
    assert texts(read(content)) == phrases


def test_a_table_of_translations_is_no_grid():
    content = "term,fr,de\nant,fourmi,Ameise\nbee,abeille,Biene\ncat,chat,Katze"
    assert texts(read(content)) == ["ant", "bee", "cat"]


def test_a_download_that_a_spreadsheet_saved_again_loses_its_apostrophes():
    reading = read("phrase;category;clue\nrunning;'-ing words;'Tis quick")
    assert [(p.category, p.clue) for p in reading.phrases] == [("-ing words", "'Tis quick")]
