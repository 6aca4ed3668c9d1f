import pytest

from lists.files import doubts, pairs, read, reasons, refusal, texts, warned

TABLE = [("Fish and chips", "Food"), ("Time flies", "Saying"), ("Apple pie", "Food")]


def table(layout, header=None):
    rows = [layout.format(n=n, phrase=p, category=c) for n, (p, c) in enumerate(TABLE, 1)]
    return "\n".join([header, *rows] if header else rows)


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", ", "; "])
@pytest.mark.parametrize(
    ("header", "layout"),
    [
        ("phrase,category", "{phrase},{category}"),
        ("CATÉGORIE,Mot", "{category},{phrase}"),
        ("No,Topic,Word,Notes", "{n},{category},{phrase},note {n}"),
        (",Слово,Категория,", ",{phrase},{category},"),
        ('"phrase","category"', '"{phrase}","{category}"'),
    ],
)
def test_a_header_names_the_columns_in_any_order(delimiter, header, layout):
    reading = read(table(layout, header).replace(",", delimiter))
    assert (pairs(reading), reading.skipped, reading.warnings) == (TABLE, [], [])


@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
@pytest.mark.parametrize(
    "layout", ["{phrase},{category}", "{category},{phrase}", "{n},{category},{phrase},2026-01-0{n}"]
)
def test_without_a_header_the_column_that_repeats_is_the_category(delimiter, layout):
    reading = read(table(layout).replace(",", delimiter))
    assert pairs(reading) == TABLE


@pytest.mark.parametrize(
    "rows",
    [
        [("Time flies", "Phrase"), ("Over the moon", "Phrase"), ("Apple pie", "Food")],
        [("Time flies", "Phrase"), ("Fish and chips", "Food"), ("Apple pie", "Food")],
        [("word", "Grammar"), ("noun", "Grammar"), ("verb", "Grammar")],
        [("noun", "Grammar"), ("word", "Grammar"), ("verb", "Grammar")],
    ],
)
def test_a_row_that_holds_a_header_word_is_not_a_header(rows):
    assert pairs(read("\n".join(f"{category};{phrase}" for phrase, category in rows))) == rows


@pytest.mark.parametrize(
    "title", ["Week 12", "Week 12, class 4;\n;", "Words\n", "Teacher;Anna\nClass;4b\n"]
)
def test_a_title_above_the_header_is_left_out_with_a_doubt(title):
    reading = read(table("{phrase};{category}", f"{title}\nphrase;category"))
    assert (pairs(reading), reading.skipped) == (TABLE, [])
    assert (reading.doubts[0].line, reading.doubts[0].played) == (1, False)


@pytest.mark.parametrize("top", ["Week 12\n", "sep=;", "# Exported in June", "```csv"])
def test_what_stands_above_a_table_without_a_header_is_no_phrase(top):
    assert pairs(read(table("{phrase};{category}", top))) == TABLE


def test_a_word_above_a_column_of_numbers_marks_a_header_in_any_language():
    reading = read("Nro;Eläin\n1;kissa\n2;koira")
    assert texts(reading) == ["kissa", "koira"]
    assert doubts(reading) == {"Nro | Eläin": False}


def test_a_row_with_a_number_in_it_is_no_header():
    assert texts(read("word,20\nthe,100\nand,50")) == ["word", "the", "and"]


def test_a_first_row_that_may_be_an_unknown_header_is_pointed_out():
    reading = read(table("{phrase};{category}", "Sana;Aihe"))
    assert list(doubts(reading)) == ["Sana | Aihe"]


def test_columns_are_chosen_by_header_or_by_number():
    content = "Español\nEspañol,English,Unit\nperro,dog,Pets\ngato,cat,Pets"
    assert pairs(read(content, phrase_column=" espanol ", category_column="3")) == [
        ("perro", "Pets"),
        ("gato", "Pets"),
    ]


def test_a_chosen_column_overrules_the_header():
    reading = read("word,meaning,category\nperro,dog,Pets", phrase_column="2")
    assert pairs(reading) == [("dog", "Pets")]


def test_choosing_a_column_makes_a_table_of_lines_that_look_like_prose():
    assert texts(read("perro, dog\ngato, cat", phrase_column="1")) == ["perro", "gato"]


def test_blank_options_are_no_options():
    options = {"encoding": "", "phrase_column": " ", "category_column": ""}
    assert pairs(read(table("{phrase},{category}"), **options)) == TABLE


@pytest.mark.parametrize("name", ["1,3", "3", "9" * 5000, "Spanish", "²", "\x1b[2J\ud800"])
def test_a_column_that_is_not_there_is_refused_with_those_that_are(name):
    detail = refusal(table("{phrase},{category}", "phrase,category"), phrase_column=name)
    assert 'column 1 ("phrase") or column 2 ("category")' in detail


def test_one_column_cannot_be_both():
    assert "same column" in refusal("ab,cd", phrase_column="1", category_column="1")


def test_two_columns_named_as_phrases_are_refused():
    assert 'Either column 1 ("Mot") or column 2 ("Word")' in refusal("Mot,Word\nchien,dog")


def test_a_repeating_column_with_another_name_is_listed_and_not_taken():
    reading = read("word,level\ncat,easy\ndog,easy")
    assert pairs(reading) == [("cat", None), ("dog", None)]
    assert [column.header for column in reading.left_out.columns] == ["level"]


def test_an_unquoted_comma_in_a_phrase_is_mended_or_reported():
    reading = read("phrase,category\nEasy come, easy go,Saying\nYes, please,\nred,white,Colours")
    assert pairs(reading) == [("Easy come, easy go", "Saying"), ("Yes, please", None)]
    assert "more cells than the table has columns" in reasons(reading)[4]


def test_a_row_that_may_be_one_phrase_with_a_comma_is_pointed_out():
    reading = read(table("{phrase},{category}", "phrase,category") + "\nEasy come, easy go")
    assert doubts(reading) == {"Easy come, easy go": True}


def test_lines_are_counted_across_a_cell_that_spans_two():
    reading = read('phrase,category\n"Time\nflies" ,Saying\n42,Number')
    assert pairs(reading) == [("Time flies", "Saying")]
    assert list(reasons(reading)) == [4]


def test_an_unclosed_quote_does_not_swallow_the_rows_below():
    reading = read(table("{phrase},{category}", 'phrase,category\n"Oh dear,Saying'))
    assert pairs(reading) == [('"Oh dear', "Saying"), *TABLE]


def test_the_second_header_of_two_joined_files_is_skipped():
    reading = read("phrase,category\nTime flies,Saying\nphrase,category\nApple pie,Food")
    assert reasons(reading) == {3: "It repeats the header."}


def test_a_category_is_cleaned_and_cut_short():
    reading = read(f"phrase,category\nab, <b>Big\x1b\u202e  cats</b>\ncd,{'x' * 500}\nef,#N/A")
    assert [category for _, category in pairs(reading)] == ["Big cats", "x" * 59 + "…", None]
    assert "cut short" in warned(reading)


@pytest.mark.parametrize(
    ("layout", "header"),
    [
        ("{phrase}\t{category}", "phrase,category"),
        ("{phrase};{category}", "phrase,category"),
        ("{phrase},{category}", "phrase;category"),
    ],
)
def test_cells_do_not_run_together_under_a_header_that_cannot_cut_them(layout, header):
    assert "Use the same mark in both" in refusal(table(layout, header))


def test_a_table_may_leave_off_all_its_categories():
    reading = read("phrase;category\nEasy come, easy go\nReady, steady, go")
    assert pairs(reading) == [("Easy come, easy go", None), ("Ready, steady, go", None)]


def test_a_comma_in_the_title_is_not_taken_for_a_phrase_that_was_cut():
    reading = read(table("{phrase},{category}", "Year 3, week 2\n\nphrase,category"))
    assert [doubt.line for doubt in reading.doubts] == [1]
