import json
from importlib.resources import files

import pytest

from lists.files import SAMPLES, pairs, read, reasons, refusal
from parlour.games.letters import keyboard_for, keys_of

EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


@pytest.mark.parametrize("name", [name for name in EXPECTED if "phrases" in EXPECTED[name]])
def test_a_sample_gives_its_phrases_and_skips_its_bad_lines(name):
    reading = read((SAMPLES / name).read_bytes())
    assert pairs(reading) == [(p["text"], p["category"]) for p in EXPECTED[name]["phrases"]]
    assert list(reasons(reading)) == EXPECTED[name]["skipped_lines"]


def test_two_languages_are_refused_until_a_column_is_chosen():
    data = (SAMPLES / "two-languages.csv").read_bytes()
    assert 'Either column 1 ("perro") or column 2 ("dog")' in refusal(data)
    assert "Choose the phrase column" in refusal(data)
    assert pairs(read(data, phrase_column="2")) == [("dog", None), ("cat", None), ("horse", None)]


def test_blank_rows_alone_are_refused():
    assert "holds no phrases" in refusal((SAMPLES / "empty.txt").read_bytes())


def test_the_house_phrases_are_many_different_and_playable_without_any_guessing():
    app = files("parlour.features") / "packs" / "house"
    readings = [read(file.read_bytes()) for file in app.iterdir()]
    phrases = [phrase for reading in readings for phrase in reading.phrases]
    assert not any(reading.skipped or reading.warnings or reading.doubts for reading in readings)
    assert len({keys_of(phrase.text) for phrase in phrases}) == len(phrases) >= 500
    assert len({phrase.category for phrase in phrases}) == len(readings) >= 10
    assert all(phrase.category and keyboard_for(phrase.text) for phrase in phrases)
