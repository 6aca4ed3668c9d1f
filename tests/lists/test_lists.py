import pytest

from lists.files import doubts, pairs, read, reasons, refusal, texts, warned


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\v", "\x85", "\u2028"])
def test_any_line_end_counts_as_one(end):
    reading = read(end.join(["apple", "", "42", "pear"]))
    assert texts(reading) == ["apple", "pear"]
    assert reasons(reading) == {3: "It has no letters."}


@pytest.mark.parametrize(
    "lines",
    [
        ["Ready, steady, go"],
        ["Ready, steady, go", "Time flies", "Polar bear"],
        ["Words, words, words", "Time flies", "Polar bear"],
        ["20,000 leagues", "Time flies", "Polar bear"],
        ["Waste not; want not", "Time flies"],
        ["bird", "word", "heard", "phrase", "category"],
        ["[sic] and so on", "{braces} too"],
        ['"Hello" she said', 'An "open quote', "Time flies"],
        ["PK and GIF", "BMX bike"],
        ["2 left feet", "3 blind mice", "4 seasons"],
        ["3. Oktober", "Ostern", "Neujahr"],
        ["A. Lincoln", "B. Franklin", "3-D glasses", "1.5 litres", "#1 fan"],
    ],
)
def test_a_plain_list_is_read_as_it_stands(lines):
    reading = read("\n".join(lines))
    assert pairs(reading) == [(line, None) for line in lines]
    assert reading.warnings == []


@pytest.mark.parametrize(
    "lines",
    [
        ["Easy come, easy go", "Waste not, want not", "First come, first served"],
        ["Ready, steady, go", "Easy come, easy go", "Lights, camera, action"],
        ["Yes, please", "No, thank you", "Yes, of course", "No, never"],
        ["20,000 leagues", "1,001 nights"],
        ["Paris, France", "Rome, Italy", "Oslo, Norway"],
    ],
)
def test_a_list_with_a_comma_in_every_line_stays_whole_with_a_warning(lines):
    reading = read("\n".join(lines))
    assert texts(reading) == lines
    assert "semicolon, which was read as part of the phrase" in warned(reading)


def test_a_header_settles_that_commas_belong_to_the_phrases():
    reading = read("phrase\nParis, France\nLyon, France\nNice, France\nred,white")
    assert texts(reading) == ["Paris, France", "Lyon, France", "Nice, France", "red,white"]
    assert reading.warnings == []


def test_a_stray_row_of_a_table_in_a_list_is_pointed_out():
    assert doubts(read("apple\npear\tFruit\nplum")) == {"pear Fruit": True}


@pytest.mark.parametrize(
    "content",
    [
        'Time flies\n"Ready, steady, go"',
        'Time flies,,\n"Ready, steady, go",,\n,,',
        ";Time flies\n;Ready, steady, go",
        "Time flies,\nReady, steady, go,",
        "Time flies\n\tReady, steady, go",
        "\ufeffTime\xa0flies\0\n\ufeffRea\xaddy, steady,\u200b go\r\n\x1a",
    ],
)
def test_padding_quoting_and_invisible_characters_are_dropped(content):
    assert pairs(read(content)) == [("Time flies", None), ("Ready, steady, go", None)]


@pytest.mark.parametrize(
    "markers",
    [
        ["1. ", "2. ", "3. "],
        ["1.", "2.", "3."],
        ["1) ", "2) ", "3) "],
        ["(8) ", "(9) ", "(10) "],
        ["1 - ", "2 - ", "3 - "],
        ["1.\t", "2.\t", "3.\t"],
        ["1 ", "2 ", "3 "],
        ["1, ", "2, ", "3, "],
        ["1. ", "1. ", "1. "],
        ["a) ", "b) ", "c) "],
        ["a. ", "b. ", "c. "],
        ["- ", "* ", "•"],
        ["\uf0b7\t"] * 3,
        ["- [ ] ", "- [x] ", "- [ ] "],
    ],
)
def test_numbers_and_bullets_come_off(markers):
    words = ["rhythm", "separate", "league boots"]
    reading = read("\n".join(map(str.__add__, markers, words)))
    assert pairs(reading) == [(word, None) for word in words]


def test_the_title_of_a_numbered_list_is_skipped():
    reading = read("Week 12 spellings\n1. rhythm\n2. separate")
    assert texts(reading) == ["rhythm", "separate"]
    assert reasons(reading) == {1: "It looks like a title, a heading or a footer."}


def test_a_number_that_has_lost_its_full_stop_counts_only_where_it_fits_the_sequence():
    reading = read("1. cat\n2 dog\n3. hen\n3 letter words\n4. owl\n5. fox\n6. ant\n7 bee")
    assert texts(reading) == ["cat", "dog", "hen", "owl", "fox", "ant", "bee"]
    assert list(reasons(reading)) == [4]


def test_headings_and_comments_are_skipped():
    reading = read("# Week 12\nLearn these:\n```\nrhythm\n```")
    assert texts(reading) == ["rhythm"]
    assert list(reasons(reading)) == [1, 2]


@pytest.mark.parametrize("top", ["Words\n", "Week 12\n\nWords\n"])
def test_the_header_of_a_list_is_left_out_with_a_doubt(top):
    reading = read(top + "rhythm\nseparate")
    assert texts(reading) == ["rhythm", "separate"]
    assert doubts(reading)["Words"] is False


def test_each_unplayable_line_has_its_reason():
    lines = ["fine", "1984", "x", "long " * 21, "\x1b[31mred", "Fine", "#N/A", "a\u202eb"]
    assert reasons(read("\n".join(lines))) == {
        2: "It has no letters.",
        3: "It has only one letter.",
        4: "It is longer than 100 characters.",
        5: "It has a control character.",
        6: "It repeats line 1.",
        7: "It is a spreadsheet's error message.",
        8: "It has a control character.",
    }


@pytest.mark.parametrize(
    "lines",
    [["It's late", "it’s  LATE."], ["ice cream", "Ice-cream"], ["café", "cafe\u0301"]],
)
def test_case_punctuation_and_composition_do_not_hide_a_repeat(lines):
    assert reasons(read("\n".join(lines))) == {2: "It repeats line 1."}


def test_words_that_only_share_their_keys_are_not_repeats():
    lines = [
        "ou",
        "où",
        "its",
        "it's",
        "apart",
        "a part",
        "año",
        "ano",
        "Maße",
        "Masse",
        "कल",
        "काल",
    ]
    assert texts(read("\n".join(lines))) == lines


def test_a_file_with_nothing_playable_is_refused_with_the_first_reason():
    assert "Line 2 was skipped. It has no letters." in refusal("\n12\n13")
