from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from lists.files import read, reasons, refusal, texts, warned
from parlour.errors import Refusal
from parlour.features.lists.preview import preview
from parlour.games.letters import clean_phrase
from parlour.lists import MAX_BYTES, MAX_PHRASES, Options, read_phrase_file


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\napple", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"GIF89a\1\0", "a picture"),
        (b"RIFF\n\0\0\0WEBPVP8", "a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + Random(1).randbytes(2000), "a picture"),
        (b'<!DOCTYPE html>\n<meta charset="utf-8"><p>apple', "a web page"),
        (rb"{\rtf1\ansi apple}", "a web page"),
        (b'<?xml version="1.0" encoding="UTF-8"?><list/>', "a web page"),
        (b"\x1f\x8b\x08\0", "a compressed archive"),
        (Random(1).randbytes(2000), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_file_is_named_with_what_to_send_instead(data, kind):
    detail = refusal(data)
    assert detail.startswith(f"This is {kind}")
    assert "send" in detail.lower()


@pytest.mark.parametrize("content", ["GIF89a\nskateboard", "pear\0\nplum\0\napple\0\n"])
def test_text_that_is_taken_for_a_binary_file_is_read_once_its_encoding_is_chosen(content):
    assert "Paste the list" in refusal(content)
    assert texts(read(content, encoding="utf-8")) == content.replace("\0", "").split()


@pytest.mark.slow
def test_a_pack_holds_its_limit_of_phrases_and_no_more():
    content = "".join(f"word {n}\n" for n in range(MAX_PHRASES))
    assert len(read(content + "word 0").phrases) == MAX_PHRASES
    assert "more than 100,000 phrases" in refusal(content + "one more", "too_large")


def test_a_file_holds_its_limit_of_bytes_and_no_more():
    content = "apple\n".ljust(MAX_BYTES)
    assert texts(read(content)) == ["apple"]
    assert "larger than 5 MiB" in refusal(content + " ", "too_large")


def test_millions_of_unplayable_lines_are_refused():
    assert "more than 250,000 lines" in refusal("1\n" * 2_000_000, "too_large")


def test_the_list_of_skipped_lines_is_bounded_and_the_rest_are_counted():
    reading = read("apple\n" * 3000)
    assert list(reasons(reading)) == list(range(2, 1002))
    assert "2,999 lines were skipped" in warned(reading)


def test_a_vast_line_of_accents_is_skipped():
    reading = read("apple\nab" + "\u0301\u0323" * 200_000)
    assert reasons(reading) == {2: "It is longer than 100 characters."}


def test_deeply_nested_json_is_refused():
    assert "nested too deeply" in refusal("[" * 100_000)


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("missing", "No such file"),
        ("folder", "a directory"),
        ("empty", "holds no phrases"),
        ("large", "larger than"),
        ("loop", "cannot be opened"),
    ],
)
def test_the_refusal_of_a_file_names_it(tmp_path, name, problem):
    (tmp_path / "folder").mkdir()
    (tmp_path / "empty").touch()
    (tmp_path / "large").write_bytes(bytes(MAX_BYTES + 1))
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(Refusal, match=problem) as caught:
        read_phrase_file(tmp_path / name)
    assert caught.value.detail.startswith(f"{tmp_path / name}: ")


PIECES = st.sampled_from(
    [
        *',;\t|"[]{}: \0\x1b\n\n\n\r',
        "phrase",
        "category",
        "Name",
        "Week 1",
        " - ",
        "ab",
        "cd",
        "é",
        "ёж",
        "1",
        "2. ",
        "\\ud800",
    ]
)
TEXTS = st.builds(
    str.encode,
    st.lists(PIECES, max_size=30).map("".join),
    st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1251"]),
    st.just("replace"),
)
COLUMNS = st.just("") | PIECES


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(TEXTS | st.binary(), COLUMNS, COLUMNS)
def test_any_bytes_give_playable_phrases_or_a_printable_refusal(data, phrase, category):
    try:
        reading = read(data, phrase_column=phrase, category_column=category)
    except Refusal as refused:
        messages = [refused.detail]
    else:
        messages = [*reading.warnings, *reasons(reading).values()]
        assert reading.phrases
        assert all(text == clean_phrase(text) for text in texts(reading))
    assert all(message.isprintable() for message in messages)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(TEXTS, st.sampled_from(["phrases", "names"]), st.none() | st.booleans())
def test_any_text_gives_a_preview_or_a_refusal(data, kind, split_lines):
    try:
        shown = preview(data, Options(kind, split_lines=split_lines), "", "en")
    except Refusal as refused:
        assert refused.detail.isprintable()  # noqa: PT017
    else:
        assert shown.size == sum(line.played for line in shown.lines)
