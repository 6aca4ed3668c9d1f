import pytest

from lists.files import pairs, read, reasons, refusal, texts, warned

OBJECTS = '{"phrase": "Apple pie", "category": "Food"}, {"phrase": "Rice", "category": "Food"}'


@pytest.mark.parametrize(
    "content",
    [
        f"[{OBJECTS}]",
        f'{{"name": "Week 12", "phrases": [{OBJECTS}], "warnings": []}}',
        f"```json\n// exported in June\n[{OBJECTS}]\n```",
        f"[{OBJECTS}]".encode("utf-16"),
        OBJECTS.replace("}, ", "}\r\n"),
        '[{"id": 1, "Topic": "Food", "text": "Apple pie"}, {"text": "Rice", "Topic": "Food"}]',
        '{"Food": ["Apple pie", "Rice"]}',
        '[["category", "phrase"], ["Food", "Apple pie"], ["Food", "Rice"]]',
    ],
)
def test_json_is_read_in_its_usual_shapes(content):
    assert pairs(read(content)) == [("Apple pie", "Food"), ("Rice", "Food")]


def test_an_unplayable_item_is_reported_by_its_place_in_the_list():
    reading = read(f'["fine", null, {"9" * 5000}, ["ab"], "ab\\ud800", {{"category": "Food"}}]')
    assert reasons(reading) == {
        2: "It is not text.",
        3: "It is longer than 100 characters.",
        4: "It is not text.",
        5: "It has a control character.",
        6: "It has no phrase.",
    }


def test_keys_are_chosen_as_columns_are():
    content = '[{"es": "perro", "en": "dog"}, {"es": "gato", "en": "cat"}]'
    assert 'Either column 1 ("es") or column 2 ("en")' in refusal(content)
    assert texts(read(content, phrase_column="en")) == ["dog", "cat"]


def test_broken_json_is_refused_with_the_place_of_the_mistake():
    assert "line 3, column 2" in refusal('[\n "apple"\n "pear"\n]')


@pytest.mark.parametrize("content", ["[]", "{}", "[{}]", "[[]]", "[1, 2]"])
def test_json_without_phrases_is_refused(content):
    assert "holds no phrases" in refusal(content)


def test_lists_that_are_left_unread_beside_the_phrases_are_pointed_out():
    reading = read('{"Food": ["Rice"], "Phrases": ["Time flies"]}')
    assert texts(reading) == ["Time flies"]
    assert 'only "Phrases" was read' in warned(reading)
    assert read('{"phrases": ["Rice"], "skipped": [{}], "warnings": ["Hm."]}').warnings == []


@pytest.mark.parametrize(
    "content", ['[{"category": "Food", "words": ["Rice"]}]', '{"words": {"Food": ["Rice"]}}']
)
def test_phrases_that_lie_deeper_are_refused_with_the_shapes_that_are_read(content):
    assert refusal(content).startswith('"words" holds more JSON, and not a phrase.')
