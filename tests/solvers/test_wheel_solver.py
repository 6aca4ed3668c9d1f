from random import Random
from string import ascii_uppercase

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from parlour.games import GAMES
from parlour.games.interface import Phrase
from parlour.games.wheel import open_game
from parlour.games.wheel_play import WheelHint
from parlour.solvers import SOLVERS
from parlour.solvers.wheel.belief import Belief
from parlour.solvers.wheel.languages import alphabet_for
from parlour.solvers.wheel.lexicon import load_lexicon

GAME, SOLVER = GAMES["wheel"], SOLVERS["wheel"]
WORDS = st.text(ascii_uppercase, min_size=2, max_size=9)


def at(*positions):
    return {"positions": list(positions)}


def ended(play):
    return GAME.solution(play) is not None or GAME.tries_used(play) == 6


@settings(derandomize=True, deadline=None, max_examples=15)
@given(words=st.lists(WORDS, min_size=1, max_size=4), gap=st.sampled_from([" ", "'", "-", " 7, "]))
def test_an_honest_player_is_never_called_a_liar(honest_game, words, gap):
    assert ended(honest_game("wheel", gap.join(words)))


@pytest.mark.parametrize("phrase", ["Don’t count your chickens", "The baker's dozen"])
def test_an_everyday_phrase_is_found(honest_game, phrase):
    assert GAME.solution(honest_game("wheel", phrase)) == phrase


def test_a_phrase_with_unknown_words_is_still_played_to_its_end(honest_game):
    phrase = "The frumious bandersnatch is unflabbergastable"
    assert GAME.solution(honest_game("wheel", phrase)) == phrase


def test_a_hundred_tiles_of_nonsense_still_have_chances():
    belief = Belief(load_lexicon("en"), "QXZJ" * 24 + "____", "QXZJ")
    assert all(0 < belief.letter_chance(letter) <= 1 for letter in "AEIOUBCDY")
    assert belief.letter_chance("Q") == 0


def test_the_same_turns_bring_the_same_guess(honest_game):
    assert honest_game("wheel", "Velvet rope", seed=1) == honest_game(
        "wheel", "Velvet rope", seed=2
    )


def test_the_neighbouring_word_guides_the_guess():
    assert Belief(load_lexicon("en"), "NEW _OR_", "NEWOR").letter_chance("Y") > 0.5
    assert Belief(load_lexicon("en"), "OWN _OR_", "NEWOR").letter_chance("Y") < 0.2


def test_both_spellings_are_known():
    american = "MOM FAVORITE NEIGHBOR THEATER PAJAMAS GRAY COZY JEWELRY"
    british = "MUM FAVOURITE NEIGHBOUR THEATRE PYJAMAS GREY COSY JEWELLERY"
    for word in f"{american} {british}".split():
        group = load_lexicon("en").group(len(word))
        [row] = group.matching(alphabet_for("en").pattern_of(word, ""))
        assert group.chances[row] > 1e-6, word


def test_two_words_are_read_together():
    belief = Belief(load_lexicon("en"), "HON_ _ON_", "HON")
    assert min(belief.letter_chance("G"), belief.letter_chance("K")) > 0.8


def test_a_few_generated_words_stand_for_all_that_fit():
    spelling, pattern = (
        load_lexicon("en").spelling,
        alphabet_for("en").pattern_of("B___", "AEILNORST"),
    )
    every_word, exact = spelling.generate(pattern, 10_000)
    some_words, sampled = spelling.generate(pattern, 200)
    assert len(some_words) <= 200 < len(every_word) == 9**3
    assert np.sum(sampled) == pytest.approx(np.sum(exact), rel=0.1)


def test_two_letters_on_one_tile_are_caught(answered_game):
    answers = ("E", at(0, 4)), ("T", at(1)), ("A", at(2, 4))
    lie = SOLVER.contradiction(answered_game("wheel", *answers, template="___ __"))
    assert lie.conflicts == [1, 3]
    assert lie.detail.startswith("You put E on tile 4, and now A as well.")


def test_a_blank_tile_is_a_lie_only_when_the_alphabet_is_spent(answered_game):
    answers = [(letter, at(tile)) for tile, letter in enumerate(ascii_uppercase)]
    assert SOLVER.contradiction(answered_game("wheel", *answers, template="_" * 26)) is None
    for spared in range(26):
        play = answered_game("wheel", *answers[:spared], *answers[spared + 1 :], template="_" * 27)
        assert SOLVER.contradiction(play) is None
    assert SOLVER.next_guess(play, 6, Random()) == "Z"
    lie = SOLVER.contradiction(answered_game("wheel", *answers, template="_" * 27))
    assert lie.conflicts == list(range(1, 27))


def test_a_rare_letter_that_hits_is_lucky_and_not_skilful(classic_game):
    hit = SOLVER.grade(classic_game("wheel", "Quiet night", "q"), 1, 6)
    miss = SOLVER.grade(classic_game("wheel", "Plain bread", "q"), 1, 6)
    assert hit.skill == miss.skill < 10
    assert hit.best_guess == miss.best_guess == "E"
    assert miss.luck <= 50 < 95 < hit.luck
    assert (hit.candidates_before, hit.estimated) == (None, True)


def test_a_comment_quotes_a_word_only_once_some_of_it_shows(classic_game):
    blank = SOLVER.grade(classic_game("wheel", "A birthday", "z"), 1, 6)
    begun = SOLVER.grade(classic_game("wheel", "A birthday", *"abrthdz"), 7, 6)
    assert "_" not in blank.comment
    assert "most likely in word 2 (B_RTHDA_)." in begun.comment


def test_a_hint_counts_as_knowledge(classic_game):
    play = classic_game("wheel", "Quiet night", "u")
    hinted = play.with_hint(WheelHint(letter="Q", positions=(0,), letters="Q", after_turn=0))
    assert SOLVER.grade(play, 1, 6).skill < 50 < 95 < SOLVER.grade(hinted, 1, 6).skill


def test_solving_a_plain_board_is_skill_and_never_luck(classic_game):
    phrase = "Happy birthday"
    plain = SOLVER.grade(classic_game("wheel", phrase, *"hapyirt", phrase), 8, 6)
    assert (plain.skill, plain.luck) == (100, None)


@pytest.mark.parametrize(
    ("phrase", "guesses"),
    [
        ("Hit the nail on the head", [*"etaoin", "Hit the nail on the head"]),
        ("Make a wish", [*"eaimkw", "s"]),
        ("Happy birthday", ["Happy birthday"]),
        ("Quokka selfie", [*"eaoisl", "q"]),
    ],
)
def test_what_the_player_read_is_credited_or_not_graded(classic_game, phrase, guesses):
    grade = SOLVER.grade(classic_game("wheel", phrase, *guesses), len(guesses), 6)
    assert grade.skill is None or grade.skill >= 97
    assert grade.luck is None or grade.luck < 60


def test_a_rare_letter_that_begins_a_faultless_win_is_not_put_down_to_luck(classic_game):
    faultless = SOLVER.grade(classic_game("wheel", "Quiet night", *"tquienhg"), 2, 6)
    fumbled = SOLVER.grade(classic_game("wheel", "Quiet night", *"tqzuienhg"), 2, 6)
    assert (faultless.skill, faultless.luck, faultless.best_guess) == (None, None, None)
    assert fumbled.skill < 10 < 90 < fumbled.luck


def test_a_miss_on_a_readable_board_is_graded_but_is_not_bad_luck(classic_game):
    grade = SOLVER.grade(classic_game("wheel", "Make a wish", *"eaimkwz"), 7, 6)
    assert grade.skill < 10
    assert grade.luck is None


@pytest.mark.parametrize("guess", ["Sappy birthday", "Happy birthhay"])
def test_a_phrase_that_the_board_rules_out_has_no_skill(classic_game, guess):
    grade = SOLVER.grade(classic_game("wheel", "Happy birthday", "h", guess), 2, 6)
    assert grade.skill == 0
    assert "ruled that phrase out" in grade.comment


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [("Καλή μέρα", "α"), ("Crème brûlée", "e"), ("Wszystkiego najlepszego",) * 2],
)
def test_a_phrase_that_is_not_english_gets_no_grade(classic_game, phrase, guess):
    grade = SOLVER.grade(classic_game("wheel", phrase, guess), 1, 6)
    assert (grade.skill, grade.luck, grade.best_guess) == (None, None, None)


def test_a_pack_with_extra_keys_gets_no_grade():
    play = open_game(Phrase("La mesa", extra_keys="Ñ"))
    play = GAME.add_turn(play, "A", GAME.judge(play, "La mesa", "A"))
    assert SOLVER.grade(play, 1, 6).skill is None


def test_a_hit_says_why_it_is_graded_or_why_it_is_not(classic_game):
    play = classic_game("wheel", "hit the nail on the head", *"tenaio")
    graded, ungraded = SOLVER.grade(play, 3, 6), SOLVER.grade(play, 4, 6)
    assert graded.skill < 97
    assert "6 of the 19 tiles showing (under 40%)" in graded.comment
    assert ungraded.skill is None
    assert "8 of the 19 tiles showing (40% or more)" in ungraded.comment
