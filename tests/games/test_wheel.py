import unicodedata
from random import Random

import pytest
from hypothesis import assume, given, settings, strategies as st

from parlour.errors import Refusal
from parlour.games import GAMES, letters
from parlour.games.interface import Phrase
from support.api import ok, refused

GAME = GAMES["wheel"]
NORMAL = GAME.level("normal")


def played(phrase, *guesses):
    secret, play = GAME.deal(NORMAL, phrase)
    for typed in guesses:
        guess = GAME.read_guess(play, typed)
        play = GAME.add_turn(play, guess, GAME.judge(play, secret, guess))
    return play


def template(phrase, *guesses):
    return GAME.board(played(phrase, *guesses)).template


def test_only_letters_are_hidden():
    assert template("IT'S CATCH-22!") == "__'_ _____-22!"


def test_white_space_and_underscores_become_one_space():
    assert template("  tea__for \t two\n") == "___ ___ ___"


@pytest.mark.parametrize("text", ["1984", "a", "", "x" * 101, "bell\a", "tea\u202etime", 12])
def test_what_is_no_phrase_is_refused(text):
    with pytest.raises(Refusal) as refusal:
        GAME.deal(NORMAL, text)
    assert refusal.value.code == "invalid_secret"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["e", "E", "é", "e\u0301"])
def test_a_plain_letter_uncovers_its_accented_forms(form, typed):
    assert template(unicodedata.normalize(form, "Café crème"), typed) == "___é __è_e"


@pytest.mark.parametrize(
    ("letter", "key"), list(zip("éØßÆıİñςΐάйёїﬁ", "EOSAIINΣΙΑЙЕЇF", strict=True))
)
def test_each_letter_falls_to_its_key(letter, key):
    assert letters.key_of(letter) == key


@pytest.mark.parametrize(
    "phrase", ["Straße", "İyi", "ЧАЙ", "Καλημέρα σας", "пʼять їжаків", "воўк", "Łódź", "tea и чай"]
)
def test_a_phrase_can_be_won_from_its_keys(phrase):
    assert template(phrase, *GAME.board(played(phrase)).keys) == phrase


def test_the_keyboard_gives_away_only_the_script():
    assert GAME.board(played("ёжик")).keys == GAME.board(played("їжак")).keys


@pytest.mark.parametrize("phrase", ["বাংলা", "љубав", "食べる"])
def test_where_no_keyboard_can_win_there_is_none_and_the_player_types(phrase):
    assert GAME.board(played(phrase)).keys == ()
    assert template(phrase, *set(phrase)) == phrase


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters(categories=["L", "M", "P", "Zs"]), min_size=2, max_size=12))
def test_any_phrase_can_be_won_by_its_letters_or_as_a_whole(text):
    assume(len(letters.keys_of(unicodedata.normalize("NFC", text))) > 1)
    phrase = letters.clean_phrase(text)
    assert template(phrase, phrase) == phrase
    assert template(phrase, *set(letters.keys_of(phrase))) == phrase


@pytest.mark.parametrize("typed", ["7", "!", "\u0301", "ж", "", "e2", 5, ["e"], "teapot", "чай"])
def test_a_digit_a_mark_another_script_or_a_slip_is_no_guess(typed):
    with pytest.raises(Refusal) as refusal:
        played("tea", typed)
    assert refusal.value.code == "invalid_guess"


def test_the_whole_phrase_is_compared_by_keys_alone():
    assert GAME.solution(played("Café crème!", "CAFECREME")) == "Café crème!"


def test_a_wrong_whole_phrase_takes_every_try():
    assert GAME.board(played("tea", "z", "sea")).misses == 6


def test_a_hint_is_tried_in_its_turn_and_is_never_the_last_letter():
    play = played("noon tea", "n", "t", "z")
    play = play.with_hint(GAME.hint(play, "noon tea", Random(0)))
    play = play.with_hint(GAME.hint(play, "noon tea", Random(0)))
    assert GAME.board(play).tried == ("N", "T", "Z", *(hint.letter for hint in play.hints))
    with pytest.raises(Refusal, match="Only one letter"):
        GAME.hint(play, "noon tea", Random(0))


@pytest.mark.parametrize(("level", "category"), [("normal", "Drink"), ("hard", None)])
def test_the_hard_level_hides_the_category(level, category):
    _, play = GAME.draw(GAME.level(level), Random(0), lambda: Phrase("tea", "Drink"))
    assert GAME.board(play).category == category


def test_on_the_easy_level_a_wrong_phrase_is_one_miss_and_is_not_charged_twice(app):
    guest = app.guest()
    assert guest.start("wheel")["level"] == "normal"
    game = guest.play(guest.start("wheel", level="easy", secret="tea"), "z", "sea")
    assert (game["status"], game["tries_left"], game["board"]["misses"]) == ("playing", 4, 2)
    refused(guest.guess(game, "SEA!"), 409, "already_tried")

    game = guest.play(game, "pea", "lea", "yea", "toe")
    assert (game["status"], game["tries_left"]) == ("lost", 0)
    comments = [
        turn["comment"] for turn in ok(guest.get(f"/sessions/{game['id']}/review"))["turns"]
    ]
    assert "Either risks one miss" in comments[1]
    assert "loses at once" not in str(comments)


@pytest.mark.parametrize(("secret", "guess"), [("Straße", "strosse"), ("coeur", "sœur")])
def test_a_guess_with_more_or_fewer_letters_than_tiles_can_be_reviewed(app, secret, guess):
    guest = app.guest()
    game = guest.play(guest.start("wheel", secret=secret), guess)
    assert len(ok(guest.get(f"/sessions/{game['id']}/review"))["turns"]) == 1
