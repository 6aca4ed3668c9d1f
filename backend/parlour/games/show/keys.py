"""Consonants and vowels: which is which, and reading the ones that a player calls."""

from parlour.errors import Refusal
from parlour.games import letters
from parlour.games.alphabets import ALPHABETS, LATIN, Alphabet
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.tiles import blanks
from parlour.games.wheel import Wheel
from parlour.games.wheel_play import WheelPlay, WheelSetup, tried_keys, uncovered
from parlour.kit.i18n import _
from parlour.kit.text import composed

WHEEL = Wheel()
BONUS_CONSONANTS = 3


def _alphabets_of(setup: WheelSetup) -> list[Alphabet]:
    return [each for each in ALPHABETS.values() if each.name in setup.scripts]


def _is_vowel(key: str) -> bool:
    alphabet = letters.alphabet_of(key)
    return (letters.plain_latin(key)[0] if alphabet is LATIN else key) in alphabet.vowels


def vowels_of(setup: WheelSetup) -> tuple[str, ...]:
    keys = setup.keys or "".join(each.keys for each in _alphabets_of(setup))
    return tuple(filter(_is_vowel, keys))


def given_in_bonus(setup: WheelSetup) -> list[str]:
    commonest = PHRASE_LANGUAGES[setup.language].commonest
    if setup.language != "en" and set(commonest) <= set(setup.keys):
        return list(commonest)
    return list(dict.fromkeys("".join(each.commonest for each in _alphabets_of(setup))))


def only_vowels_are_left(play: WheelPlay, secret: str) -> bool:
    keys = play.setup.keys_of(secret)
    hidden = {key for position in blanks(uncovered(play)) for key in keys[position]}
    return hidden <= {*vowels_of(play.setup), *tried_keys(play)}


def count_tiles(setup: WheelSetup, positions: tuple[int, ...]) -> int:
    """A letter and its signs share a tile."""

    def tile_of(position: int) -> int:
        return tile_of(position - 1) if position in setup.joined else position

    return len(set(map(tile_of, positions)))


def _is_one_key(play: WheelPlay, typed: str) -> bool:
    return len("".join(play.setup.keys_of(composed(typed)))) == 1


def read_key(play: WheelPlay, typed: str, vowel: bool) -> str:
    if not _is_one_key(play, typed):
        raise Refusal("invalid_guess", _("Give one letter."))
    key = WHEEL.read_guess(play, typed)
    if vowel and key not in vowels_of(play.setup):
        raise Refusal("invalid_guess", _("{letter} is not a vowel.", letter=key))
    if not vowel and key in vowels_of(play.setup):
        raise Refusal(
            "invalid_guess", _("{letter} is a vowel. A spin is for a consonant.", letter=key)
        )
    return key


def read_bonus_keys(play: WheelPlay, typed: str) -> list[str]:
    called = [WHEEL.read_guess(play, c) for c in composed(typed) if _is_one_key(play, c)]
    vowels = set(vowels_of(play.setup))
    wanted = BONUS_CONSONANTS, min(1, len(vowels))
    given = len(set(called) - vowels), len(set(called) & vowels)
    if given != wanted or len(called) != sum(wanted):
        if vowels:
            raise Refusal("invalid_guess", _("Choose three different consonants and a vowel."))
        raise Refusal("invalid_guess", _("Choose three different letters."))
    return called


def read_phrase(play: WheelPlay, typed: str) -> str:
    if len("".join(play.setup.keys_of(composed(typed)))) < 2:
        raise Refusal("invalid_guess", _("To solve it, give the whole phrase."))
    return WHEEL.read_guess(play, typed)
