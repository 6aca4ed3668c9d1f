"""Titles, headings and footers among the phrases. In these lists, a slash ends a line."""

import pytest
from hypothesis import given, settings, strategies as st

from lists.files import doubts, pairs, read, refusal, texts


def read_lines(lines, **options):
    return read(lines.replace("/", "\n"), **options)


@pytest.mark.parametrize(
    "lines",
    [
        "ice cream/apple/Monday/banana/hot dog/cherry",
        "France/Germany/New Zealand/Spain/United States of America/Peru/Chad",
        "Time flies/A picture is worth a thousand words/Who goes there?/No pain, no gain/rhythm",
        "co-operate/re-enter/co-own/re-elect/co-ordinate",
        "otter - a river animal/island - land with water all round/newt",
        "1. New York/2. cat/3. dog/4. NASA/5. pig",
        "phrase,category/Week 2,Time/Monday,/Good luck!,Saying/cat,Pets",
    ],
)
def test_a_clean_list_raises_nothing(lines):
    reading = read_lines(lines)
    assert len(reading.phrases) == lines.count("/") + (not lines.startswith("phrase"))
    assert (reading.doubts, reading.warnings, reading.skipped) == ([], [], [])


@pytest.mark.parametrize(
    "lines",
    [
        "*Animals/cat/dog/pig//*Food/bread/milk/jam",
        "*Animals/cat/dog/pig/*Food/bread/milk/jam/*Colours/red/blue",
        "*ANIMALS/Cat/Dog/Pig/*FOOD/Bread/Milk/Jam",
        "*Famous Sayings//Better late than never/Time flies/Look before you leap/Less is more",
        "*Term 1/*Week 1/cat/dog/pig/hen/*Term 2/*Week 1/owl/fox/ant/bee",
        "*Week 1/Time flies/Polar bear/*Week 2/Red fox/Better late than never",
        "*Teacher: Mrs Lee/*Date: 3 May//cat/dog/pig/hen/owl/ant//*Good luck!/*Page 1 of 1",
        "*my spelling words/because/friend/island/rhythm",
        "*Liste de mots/*Semaine 1/école/élève/cahier/*Semaine 2/maison/pomme de terre",
        "*Lernwörter Klasse 3/der Hund/die Katze/das Pferd/laufen",
        "*[Animals]/cat/dog/*## Food/jam/tea/*www.example.org",
        "BECAUSE/FRIEND/ISLAND/*Bonus words/RHYTHM",
    ],
)
def test_the_starred_lines_are_left_out_and_each_is_a_doubt(lines):
    reading, parts = read_lines(lines.replace("*", "")), list(filter(None, lines.split("/")))
    assert texts(reading) == [line for line in parts if line[0] != "*"]
    assert [(each.text, each.played) for each in reading.doubts] == [
        (line[1:], False) for line in parts if line[0] == "*"
    ]


@pytest.mark.parametrize(
    ("lines", "odd"),
    [
        ("Monday/apple/banana/cherry", "Monday"),
        ("apple/banana/New York/cherry/plum", "New York"),
        ("Polar bear/Otter/Heron/Vole/Badger", "Polar bear"),
        ("1. cat/2. dog/pig/3. hen", "pig"),
    ],
)
def test_a_line_that_is_more_likely_a_phrase_is_played_and_is_a_doubt(lines, odd):
    assert doubts(read_lines(lines)) == {odd: True}


@pytest.mark.parametrize(
    ("lines", "is_doubt"),
    [
        ("1. necessary/2. rhythm/3. Ready, steady, go", True),
        ("1. necessary/2. 1984/3. Ready, steady, go", False),
        ("Sayings:/Easy does it//Games:/Ready, steady, go//Animals:/otter", False),
        ("Easy does it/Time flies/Ready, steady, go", False),
    ],
)
def test_a_line_with_commas_is_a_doubt_only_where_single_words_are_mostly_played(lines, is_doubt):
    reading = read_lines(lines)
    assert "Ready, steady, go" in texts(reading)
    assert any("Ready, steady, go" in line for line in doubts(reading)) == is_doubt


def test_a_line_is_played_or_left_out_by_its_text_and_is_then_no_doubt():
    lines = "Week 3 - River animals/otter - it swims well/heron - a grey bird/vole - it digs holes"
    reading = read_lines(lines, play=["Week 3 - River animals"], leave_out=["heron"])
    assert (texts(reading), reading.doubts) == (["Week 3", "otter", "vole"], [])
    assert [(line.text, line.clue) for line in reading.left_out.lines] == [("heron", "a grey bird")]
    assert texts(read_lines("word/bird/heard", play=["word"])) == ["word", "bird", "heard"]


@pytest.mark.parametrize("mark", [" - ", " – ", "—", ": ", ":", " = ", "=", "- ", "\t", "     "])
def test_a_word_is_cut_from_its_clue_at_any_usual_mark(mark):
    reading = read_lines(f"otter{mark}a river animal/newt{mark}a small amphibian")
    assert (texts(reading), reading.phrases[0].clue) == (["otter", "newt"], "a river animal")


@pytest.mark.parametrize(
    "lines",
    ["dog = Hund/cat = Katze", "der Hund - dog/die Katze - cat", "dog\tel perro/cat\tel gato"],
)
def test_sides_that_are_alike_are_asked_about(lines):
    assert "Either column 1" in refusal(lines.replace("/", "\n"))


@pytest.mark.parametrize(
    "lines",
    [
        "Week 1,Week 2/cat,hen/dog,owl/pig,ant",
        "Spellings/Week 1\tWeek 2/cat\then/dog\towl/pig\tant",
        "Week 1,cat,dog,pig/Week 2,hen,owl,ant",
        "Week 1: cat, dog, pig/Week 2: hen, owl, ant",
    ],
)
def test_each_weeks_words_are_taken_with_the_week_as_their_category(lines):
    words = ["cat", "dog", "pig", "hen", "owl", "ant"]
    assert pairs(read_lines(lines)) == list(
        zip(words, ["Week 1"] * 3 + ["Week 2"] * 3, strict=True)
    )


def test_any_columns_are_all_taken_once_they_are_chosen():
    reading = read_lines("Pets,Food/cat,jam/dog,", phrase_column="1,2")
    assert pairs(reading) == [("cat", "Pets"), ("dog", "Pets"), ("jam", "Food")]


WORDS = "cat dog rhythm island February Monday école ёжик it's well-known friend week list".split()  # noqa: SIM905
SAYINGS = ["ice cream", "hot dog", "New York", "Time flies", "Good morning!", "7 league boots"]
TITLES = ["Year 4 Spellings", "SPELLING LIST", "Our River Animals", "Name: ______", "Homework"]
HEADINGS = ["Week {}", "Unit {}:", "## Part {}", "List {} - Autumn", "Bonus words", "Tricky Ones"]
FOOTERS = ["Test on Friday!", "Page 1 of 2", "© Hill School", "Learn these for next week."]


@st.composite
def wrapped_lists(draw):
    """The phrases, and the lines around them, each as its text and its phrase or None."""
    plain = [f"{word}{end}" for word in ("pebbl", "whistl", "candl", "bubbl") for end in "eys"]
    phrases = draw(st.lists(st.sampled_from(WORDS), max_size=5, unique=True))
    phrases += draw(st.lists(st.sampled_from(SAYINGS), max_size=2, unique=True))
    phrases = draw(st.permutations(phrases + plain[: draw(st.integers(8, 12))]))
    marker = draw(st.sampled_from(["", "", "{}. ", "{}) ", "• ", "- "]))
    gap, block = [("", None)] * draw(st.integers(0, 2)), draw(st.integers(4, 20))
    lines = [(title, None) for title in draw(st.lists(st.sampled_from(TITLES), max_size=2))]
    has_headings = draw(st.booleans())
    for n, phrase in enumerate(phrases):
        if n % block == 0:
            heading = draw(st.sampled_from(HEADINGS)).format(n // block + 1)
            lines += gap + [(heading, None)] * has_headings
        lines.append((marker.format(n + 1) + phrase, phrase))
    footers = draw(st.lists(st.sampled_from(FOOTERS), max_size=1))
    return lines + gap + [(footer, None) for footer in footers]


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(wrapped_lists())
def test_a_wrapped_list_gives_its_phrases_or_a_doubt_that_names_the_line(lines):
    reading = read("\n".join(text for text, _ in lines))
    doubted = {doubt.line for doubt in reading.doubts}
    left_out = {line.line for line in reading.left_out.lines}
    played = iter(texts(reading))
    for number, (text, phrase) in enumerate(lines, 1):
        found = next(played) if text and number not in left_out else None
        assert found == phrase or number in doubted
    assert next(played, None) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Week\tRule\tWords\n1\tsilent k\tknock, knee, knife\n2\tsilent w\twrap, wren, wrist",
            ["knock", "knee", "knife", "wrap", "wren", "wrist"],
        ),
        ("to / too / two\nhear / here", ["to", "too", "two", "hear", "here"]),
        ("ample (adj.) - more than enough\notter (n) - a river animal", ["ample", "otter"]),
        (
            "Semana 2\nLos animales\n\nla araña\nel oso\nel ratón",
            ["la araña", "el oso", "el ratón"],
        ),
        ("cat\ndog\nNew Year's Day\npig\nhen", ["cat", "dog", "New Year's Day", "pig", "hen"]),
    ],
)
def test_the_words_are_found_among_what_teachers_write_around_them(text, expected):
    assert texts(read(text)) == expected
