"""The wheel solver in other languages. The benchmark has its strength."""

from random import Random

import pytest

from parlour.games import GAMES
from parlour.games.interface import Phrase
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.show import rules
from parlour.games.show.state import Seat, State
from parlour.solvers import SOLVERS
from parlour.solvers.wheel import knows
from parlour.solvers.wheel.belief import Belief
from parlour.solvers.wheel.contestant import can_play, choose_move
from parlour.solvers.wheel.languages import alphabet_for
from parlour.solvers.wheel.lexicon import data_file, load_lexicon
from parlour.solvers.wheel.lookahead import winning_letter

GAME, SOLVER = GAMES["wheel"], SOLVERS["wheel"]
LEVEL = GAME.level(None)
PHRASES = {
    "es": "Mañana será otro día",
    "fr": "L’eau de mon grand-père",
    "de": "Schöne Grüße aus der Straße",
    "pt": "O coração da criança",
    "it": "L'acqua dell'anno scorso",
    "tr": "İyi çocuklar ılık süt içer",
    "ru": "Всё хорошо, что хорошо кончается",
}


def played(language, secret, *guesses):
    _, play = GAME.deal(LEVEL, secret, language)
    for typed in guesses:
        guess = GAME.read_guess(play, typed)
        play = GAME.add_turn(play, guess, GAME.judge(play, secret, guess))
    return play


@pytest.mark.parametrize(("language", "secret"), PHRASES.items())
def test_the_computer_finds_an_imagined_phrase_in_its_own_keys(language, secret):
    dealt = played(language, secret)
    play = GAME.imagine(LEVEL, dealt.setup.template, language)
    while GAME.solution(play) is None:
        guess = GAME.read_guess(play, SOLVER.next_guess(play, 6, Random(0)))
        answer = {"positions": list(GAME.judge(dealt, secret, guess).positions)}
        play = GAME.add_turn(play, guess, GAME.read_feedback(play, guess, answer))
        assert SOLVER.contradiction(play) is None
    assert GAME.tries_used(play) < 6


@pytest.mark.parametrize(("language", "secret"), PHRASES.items())
def test_the_coach_grades_letters_and_reads_a_whole_phrase_in_its_keys(language, secret):
    alphabet = alphabet_for(language)
    keys = [key for key in dict.fromkeys(alphabet.plain(secret)) if key in alphabet.keys]
    play = played(language, secret, *keys[:-1], secret)
    assert SOLVER.grade(played(language, secret, keys[0]), 1, 6).skill is not None
    assert "ruled" not in SOLVER.grade(play, len(keys), 6).comment


@pytest.mark.parametrize(("language", "secret"), PHRASES.items())
def test_two_computers_finish_a_show(language, secret):
    phrase, rng = Phrase(secret, language=language), Random(1)
    assert can_play(phrase)
    seats = Seat(id="a", computer="hard"), Seat(id="b", computer="easy")
    state = rules.start(State(phrases=(phrase, phrase), bonus=True, seats=seats))
    for _ in range(300):
        if (turn := state.turn) is not None:
            seat, view = state.seats[turn], rules.view(state)
            move = choose_move(seat.computer, view, seat.purse, state.wrong_solves, rng)
            state = rules.apply(state, turn, move, rng)
    assert state.status == "over"


@pytest.mark.parametrize(
    ("language", "shown", "letter"),
    [("de", "STRA_E", "ß"), ("tr", "K_RM_Z_", "I"), ("tr", "ŞEH_R", "İ"), ("ru", "РЕБ_НОК", "Е")],
)
def test_letters_that_the_source_folds_together_are_told_apart(language, shown, letter):
    tried = set(shown) - {letter}
    assert Belief(load_lexicon(language), shown, tried).safest_letter() == letter


def test_a_lone_word_is_played_for_the_win_and_not_for_the_next_hit():
    class FiveWords:
        """D is the safest, but its hit leaves three words that nothing tells apart."""

        words = ("__",)

        def readings(self, count):
            return [("DG", 0.2), ("DB", 0.2), ("DC", 0.2), ("AE", 0.2), ("FA", 0.2)]

        def safest_letters(self, count):
            return {"D": 0.6, "A": 0.4}

    assert winning_letter(FiveWords(), 1) == "A"


def test_an_elided_word_is_a_word_of_its_own():
    assert alphabet_for("fr").words_of("L’été d'arc-en") == ["L'", "ETE", "D'", "ARC", "EN"]
    assert alphabet_for("en").words_of("don’t") == ["DON'T"]


def test_a_blank_tile_is_a_lie_only_when_the_languages_own_alphabet_is_spent():
    play = GAME.imagine(LEVEL, "_" * 28, "es")
    for tile, key in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZÑ"):
        assert SOLVER.contradiction(play) is None
        play = GAME.add_turn(play, key, GAME.read_feedback(play, key, {"positions": [tile]}))
    assert "all 27 letters, with 1 tile still blank" in SOLVER.contradiction(play).detail


@pytest.mark.parametrize(("language", "secret", "key"), [("ar", "سلام", "س"), ("ko", "사과", "ㅅ")])
def test_a_language_that_it_does_not_know_gets_no_grade_and_no_contestant(language, secret, key):
    grade = SOLVER.grade(played(language, secret, key), 1, 6)
    assert grade.skill is None
    assert "not learnt the words of this language" in grade.comment
    assert not can_play(Phrase(secret, language=language))


def test_a_phrase_that_its_languages_keys_cannot_spell_is_not_played():
    assert not can_play(Phrase("Hello there", language="ru"))
    assert SOLVER.grade(played("ru", "Hello there", "e"), 1, 6).skill is None


def test_the_other_languages_add_at_most_four_megabytes():
    assert {language for language in PHRASE_LANGUAGES if knows(language)} == {"en", *PHRASES}
    assert sum(file.stat().st_size for file in data_file("es").parent.iterdir()) < 4_000_000
