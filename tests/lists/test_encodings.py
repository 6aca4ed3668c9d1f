import pytest

from lists.files import read, refusal, texts, warned


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")),
    ],
)
@pytest.mark.parametrize(
    "text",
    ["apple\r\npear", "it’s", "самовар", "ёжик\nчайник", "学校\n上海\n", "किताब\nपानी", "ab\ncd\n"],
)
def test_utf8_and_any_unicode_with_a_byte_order_mark_is_read(text, encoding, mark):
    reading = read((mark + text).encode(encoding))
    assert (texts(reading), reading.warnings) == (text.split(), [])


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("Windows-1252", "Größe Bär süß"),
        ("Windows-1250", "żółw książka źródło"),
        ("Windows-1251", "самовар чайник ёжик"),
        ("CP949", "학교 친구 선생님 감사합니다"),
        ("utf-16-le", "apple pear"),
        ("utf-16-be", "apple pear"),
    ],
)
def test_any_other_encoding_is_guessed_and_named(encoding, words):
    reading = read("\r\n".join(words.split()).encode(encoding))
    assert texts(reading) == words.split()
    assert f"{encoding} is a guess" in warned(reading)


def test_an_accent_at_the_end_of_a_long_file_is_seen():
    reading = read("apple".ljust(300_000).encode() + "\nGröße\nBär\nsüß\n".encode())
    assert (texts(reading), reading.warnings) == (["apple", "Größe", "Bär", "süß"], [])


@pytest.mark.parametrize("name", ["windows-1250", "CP1250", "1250", "Windows 1250"])
def test_a_chosen_encoding_is_obeyed_without_a_warning(name):
    reading = read("čaj".encode("cp1250"), encoding=name)
    assert (texts(reading), reading.warnings) == (["čaj"], [])


def test_utf16_may_be_chosen_without_saying_which_end_comes_first():
    assert texts(read("apple".encode("utf-16-be"), encoding="utf-16")) == ["apple"]


def test_a_byte_order_mark_overrules_a_chosen_encoding_with_a_warning():
    reading = read("café".encode("utf-8-sig"), encoding="windows-1252")
    assert texts(reading) == ["café"]
    assert "says that it is UTF-8" in warned(reading)


def test_a_chosen_encoding_that_does_not_fit_is_refused_with_the_line():
    assert "Line 2 is not utf-8" in refusal("tea\ncafé".encode("cp1252"), encoding="utf8")


@pytest.mark.parametrize(
    "name",
    ["rot13", "idna", "unicode_escape", "punycode", "zlib", "undefined", "utf-7", "a\0", "\ud800"],
)
def test_a_codec_that_is_no_character_set_is_refused(name):
    assert "is not an encoding" in refusal("apple", encoding=name)
