"""Each language's keys."""

import pytest

from parlour.errors import Refusal
from parlour.games.interface import Phrase
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.show.keys import given_in_bonus
from parlour.games.wheel import NORMAL, Wheel, open_game

WHEEL = Wheel()
PHRASES = {
    "es": "El niño comió",
    "fr": "Cœur d’été",
    "de": "Schöne Grüße",
    "pt": "Coração",
    "it": "Perché no",
    "tr": "Işık için İzmir",
    "ru": "Ёлка и йод",
    "ar": "أهلاً بالمدرسة",
    "ko": "괜찮아요",
}


@pytest.mark.parametrize(("tag", "text"), PHRASES.items())
def test_a_phrase_has_its_languages_keys_and_they_uncover_it(tag, text):
    secret, play = WHEEL.deal(NORMAL, text, tag)
    assert play.setup.keys == PHRASE_LANGUAGES[tag].keys
    assert "".join(given_in_bonus(play.setup)) == PHRASE_LANGUAGES[tag].commonest
    for key in play.setup.keys:
        play = WHEEL.add_turn(play, WHEEL.read_guess(play, key), WHEEL.judge(play, secret, key))
    assert WHEEL.solution(play) == text
    assert open_game(WHEEL.phrase_of(play, secret)).setup == play.setup


def test_a_phrase_that_its_languages_keys_cannot_spell_has_those_of_its_script():
    setup = open_game(Phrase("Мир", language="es")).setup
    assert setup.keys == open_game(Phrase("Мир")).setup.keys
    assert "Н" in given_in_bonus(setup)


def test_a_packs_extra_keys_join_its_languages():
    assert "DEÉF" in open_game(Phrase("Año", extra_keys="É", language="es")).setup.keys


@pytest.mark.parametrize(
    ("tag", "secret", "key", "positions"), [("tr", "ışin", "İ", [2]), ("ru", "ёлке", "Е", [0, 3])]
)
def test_a_told_secret_is_checked_by_its_languages_letters(tag, secret, key, positions):
    play = WHEEL.imagine(NORMAL, "____", tag)
    assert play.setup.keys == PHRASE_LANGUAGES[tag].keys
    play = WHEEL.add_turn(play, key, WHEEL.read_feedback(play, key, {"positions": positions}))
    assert WHEEL.untrue_turns(play, secret) == []


@pytest.mark.parametrize(("tag", "text", "letter"), [("ko", "사과", "ㅘ"), ("tr", "Kedi", "q")])
def test_a_letter_that_has_no_key_is_refused_and_costs_nothing(tag, text, letter):
    with pytest.raises(Refusal, match="There is no key for"):
        WHEEL.read_guess(WHEEL.deal(NORMAL, text, tag)[1], letter)


@pytest.mark.parametrize(("accents_count", "wins"), [(False, True), (True, False)])
def test_ss_does_for_the_german_letter_unless_accents_count(accents_count, wins):
    play = open_game(Phrase("Viel Spaß", accents_count=accents_count, language="de"))
    feedback = WHEEL.judge(play, "Viel Spaß", WHEEL.read_guess(play, "VIEL SPASS"))
    assert (bool(feedback.positions), feedback.wrong_accents) == (wins, not wins)


def test_one_s_does_not_do_for_the_german_letter():
    play = open_game(Phrase("Viel Spaß", language="de"))
    assert WHEEL.judge(play, "Viel Spaß", WHEEL.read_guess(play, "viel spas")).positions == ()
