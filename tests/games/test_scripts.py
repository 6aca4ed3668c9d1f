"""Letters as their readers know them, script by script."""

import json
import unicodedata
from random import Random

import pytest
from hypothesis import assume, given, settings, strategies as st

from parlour.errors import Refusal
from parlour.features.sessions import moves
from parlour.games import GAMES, letters
from parlour.games.interface import Phrase

GAME = GAMES["wheel"]
TURKISH = "ÇĞİÖŞÜ"


def played(secret, *guesses, extra_keys="", level="normal", **more):
    phrase = Phrase(letters.clean_phrase(secret), None, letters.read_extra_keys(extra_keys), **more)
    text, play = GAME.draw(GAME.level(level), Random(0), lambda: phrase)
    # By way of JSON, as a challenge's round is dealt.
    play = GAME.play_type.model_validate_json(play.model_dump_json())
    position = moves.Position(GAME, GAME.level(level), "classic", play, text)
    for typed in guesses:
        position = moves.guess(position, typed, Random(0))
    return position


def board(*arguments, **options):
    return GAME.board(played(*arguments, **options).play)


@pytest.mark.parametrize(
    ("secret", "extra_keys", "guess", "shown"),
    [
        ("שלום", "", "מ", "___ם"),
        ("מים", "", "ם", "מ_ם"),
        ("ךםןףץ", "ךםןףץ", "פ", "___ף_"),
        ("שָׁלוֹם", "", "ש", "שָׁ____"),
        ("أرنب", "", "ا", "أ___"),
        ("کتاب", "", "ك", "ک___"),
        ("كتاب", "", "ک", "ك___"),
        ("مَدْرَسَة", "", "مُ", "مَ_______"),
        ("किताब", "", "क", "क____"),
        ("किताब", "", "ि", "_ि___"),
        ("किताब", "", "आ", "___ा_"),
        ("หมู", "", "ู", "__ู"),
        ("がっこう", "", "か", "が___"),
        ("がっこう", "", "つ", "_っ__"),
        ("パンダ", "", "は", "パ__"),
        ("ラーメン", "", "ー", "_ー__"),
        ("학교", "", "학", "학_"),
        ("ёжик", "", "е", "ё___"),
        ("ёжике", "Ё", "е", "____е"),
        ("kedi", TURKISH, "İ", "___i"),
        ("sınır iki", TURKISH, "I", "_ı_ı_ ___"),
        ("sınır İki", "çğıöşü", "i", "_____ İ_i"),
        ("millî", TURKISH, "i", "_i__î"),
        ("tiếng mẹ", "Ê", "Ê", "__ế__ __"),
        ("tiếng mẹ", "Ê", "e", "_____ _ẹ"),
    ],
)
def test_a_key_uncovers_what_a_reader_takes_for_that_letter(secret, extra_keys, guess, shown):
    found = board(secret, guess, extra_keys=extra_keys)
    assert (found.template, found.misses) == (unicodedata.normalize("NFC", shown), 0)


@pytest.mark.parametrize(
    ("secret", "extra_keys", "guess", "status"),
    [
        ("أرنب", "", "ارنب", "won"),
        ("کتاب", "", "كِتَاب", "won"),
        ("שָׁלוֹם", "", "שלומ", "won"),
        ("שלום", "", "שָׁלוֹם", "won"),
        ("किताब", "", "कुतुब", "lost"),
        ("की", "", "कई", "lost"),
        ("หมู", "", "หมี", "lost"),
        ("माँ", "", "माँ", "won"),
        ("งู", "", "งู", "won"),
        ("물", "", "물", "won"),
        ("학교", "", "학생", "lost"),
        ("パンダ", "", "ぱんだ", "won"),
        ("パンダ", "", "ﾊﾟﾝﾀﾞ", "won"),
        ("がっこう", "", "かっこう", "lost"),
        ("ёжик", "", "ежик", "won"),
        ("ёжик", "Ё", "ежик", "lost"),
        ("молоко́", "", "молоко", "won"),
        ("Straße", "", "strasse", "won"),
        ("Straße", "", "strase", "won"),
        ("Straße", "", "strosse", "lost"),
        ("STRASSE", "", "straße", "won"),
        ("cœur", "", "coeur", "won"),
        ("kedi", TURKISH, "KEDİ", "won"),
        ("kedi", TURKISH, "KEDI", "lost"),
        ("tiếng", "Ê", "tiêng", "won"),
    ],
)
def test_a_whole_phrase_wins_in_any_usual_spelling_and_another_word_does_not(
    secret, extra_keys, guess, status
):
    assert played(secret, guess, extra_keys=extra_keys).status == status


def test_a_ligature_buys_no_free_guess_and_makes_no_slip_into_a_loss():
    assert played("glass", "claß").status == "lost"
    with pytest.raises(Refusal, match="That was 4"):
        played("tea", "toes")


def test_a_korean_syllable_is_found_letter_by_letter():
    def parts(*guesses):
        found = board("학교 과", *guesses)
        return found.template, found.misses, {s.position: s.letters for s in found.syllables}

    assert parts("ㅎ", "ㅏ") == ("__ _", 0, {0: "ㅎㅏ_", 3: "__ㅏ"})
    assert parts("ㅎ", "ㅏ", "ㄱ") == ("학_ _", 0, {1: "ㄱ_", 3: "ㄱ_ㅏ"})
    assert parts("과", "ㅗ", "생") == ("__ 과", 1, {})


@pytest.mark.parametrize(
    ("secret", "template", "joined"),
    [
        ("किताब", "_____", (1, 3)),
        ("क्षमा", "_____", (1, 2, 4)),
        ("น้ำแข็ง", "_______", (1, 2, 5)),
        ("שָׁלוֹם", "_______", (1, 2, 5)),
        ("I ❤️ tea", "_ ❤️ ___", ()),
    ],
)
def test_signs_are_hidden_and_share_their_letters_tile(secret, template, joined):
    assert (board(secret).template, board(secret).joined) == (template, joined)


@pytest.mark.parametrize(
    ("secret", "direction", "opposite"),
    [("כיתה 12", "rtl", ()), ("3 أرانب", "rtl", ()), ("go ים", "ltr", (3, 4)), ("чай", "ltr", ())],
)
def test_the_direction_is_known_from_the_start(secret, direction, opposite):
    assert (board(secret).direction, board(secret).opposite) == (direction, opposite)


@pytest.mark.parametrize(
    ("secret", "extra_keys", "run"),
    [
        ("año", "Ñ", "MNÑOP"),
        ("kedi", TURKISH, "CÇDEFGĞHIİJ"),
        ("öl", "ÅÄÖ", "YZÅÄÖ"),
        ("ёж", "Ё", "ДЕЁЄ"),
        ("љубав", "ЉЊЈ", "ЙЈКЛЉМНЊО"),
    ],
)
def test_extra_keys_stand_in_their_place_in_the_alphabet(secret, extra_keys, run):
    assert run in "".join(board(secret, extra_keys=extra_keys).keys)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("שלום", "אבא"),
        ("أرنب", "پدر"),
        ("학교", "꽃"),
        ("パンダ", "ねこ"),
        ("माँ", "घर"),
        ("งู", "แมว"),
    ],
)
def test_each_script_has_one_keyboard(one, other):
    assert board(one).keys == board(other).keys != ()


@pytest.mark.parametrize(
    ("secret", "guess", "status", "misses"),
    [
        ("árbol", "ÁRBOL", "won", 0),
        ("árbol", "arbol", "playing", 1),
        ("árbol", "arból", "playing", 1),
        ("árbol", "ardor", "lost", 6),
        ("cœur brisé", "coeur brisé", "won", 0),
        ("ẹ́kọ", "ẹkọ", "playing", 1),
        ("ёжик", "ежик", "playing", 1),
        ("أَرنب", "أرنب", "won", 0),
        ("σοφός", "ΣΟΦΌΣ", "won", 0),
    ],
)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_where_accents_count_a_phrase_that_lacks_only_them_costs_one_miss(
    secret, guess, status, misses, level
):
    position = played(secret, guess, accents_count=True, level=level)
    assert (position.status, position.tries_used) == (status, misses)
    assert position.play.turns[0].feedback.wrong_accents == (status == "playing")


def test_where_accents_count_a_key_still_uncovers_them_and_they_can_be_put_right():
    assert board("árbol", "a", accents_count=True).template == "á____"
    assert played("árbol", "arbol", "árbol", accents_count=True).status == "won"


def test_an_english_turn_is_answered_with_the_fields_that_it_always_had():
    (turn,) = json.loads(played("tea", "t").play.model_dump_json())["turns"]
    assert turn["feedback"] == {"positions": [0], "letters": "t"}


def block(first, last):
    return st.characters(min_codepoint=first, max_codepoint=last, categories=["L", "M"])


BLOCKS = [
    block(0x41, 0x17F) | block(0x1E00, 0x1EFF) | block(0x300, 0x36F),
    block(0x370, 0x3FF),
    block(0x400, 0x45F),
    block(0x591, 0x5EA),
    block(0x621, 0x652) | st.sampled_from("پچژکگی\u200c"),
    block(0x900, 0x97F),
    block(0xE01, 0xE4E),
    block(0xAC00, 0xD7A3) | block(0x3131, 0x318E),
    block(0x3041, 0x30FF),
]
PHRASES = st.one_of(
    st.text(script | st.sampled_from(" -7"), min_size=1, max_size=10)
    for script in [*BLOCKS, st.one_of(BLOCKS)]
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(PHRASES, st.sampled_from(["", "Ñ", TURKISH, "ĂÂĐÊÔƠƯ", "Ёß"]), st.booleans(), st.randoms())
def test_any_phrase_is_won_by_its_own_keys_and_by_its_own_spelling(text, extra_keys, accents, rng):
    try:
        position = played(text, extra_keys=extra_keys, accents_count=accents)
    except letters.Unplayable:
        assume(False)
    secret, opening = position.secret, GAME.board(position.play)
    assert not any(map(letters.is_letter, opening.template))
    assert moves.guess(position, unicodedata.normalize("NFD", secret), rng).status == "won"

    keys = sorted(set(letters.keys_of(secret, position.play.setup.extra_keys)))
    assert not opening.keys or set(keys) <= set(opening.keys)
    if len(keys) > 1:
        position = moves.hint(position, rng)
        keys.remove(position.play.hints[0].letter)
    for key in rng.sample(keys, len(keys)):
        position = moves.guess(position, key, rng)
    assert (position.status, position.tries_used) == ("won", 0)
    assert GAME.board(position.play).template == secret
