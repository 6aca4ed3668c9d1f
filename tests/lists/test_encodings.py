import pytest

from lists.files import read, reasons, refusal, texts, warned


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


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_read_without_a_byte_order_mark(encoding):
    assert texts(read("apple\r\npear".encode(encoding))) == ["apple", "pear"]


def test_a_line_that_does_not_fit_the_chosen_encoding_is_skipped_and_named():
    assert "could not be read" in reasons(read("tea\ncafé".encode("cp1252"), encoding="utf8"))[2]


@pytest.mark.parametrize(
    "name",
    ["rot13", "idna", "unicode_escape", "punycode", "zlib", "undefined", "utf-7", "a\0", "\ud800"],
)
def test_a_codec_that_is_no_character_set_is_refused(name):
    assert "is not an encoding" in refusal("apple", encoding=name)
