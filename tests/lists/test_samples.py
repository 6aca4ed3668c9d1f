import json

import pytest

from lists.files import SAMPLES, pairs, read, reasons, refusal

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
