"""Phrases, their letters, and the keys that uncover them, in any script."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_letters

from anyascii import anyascii

from parlour.games.alphabets import ALPHABETS, HANGUL, LATIN, LONG_VOWEL, NORDIC, POINTS, Alphabet
from parlour.kit.i18n import _, ngettext
from parlour.kit.text import composed, has_controls, is_mark

MAX_PHRASE_LENGTH = 100

TOO_LONG = ngettext(
    "It is longer than {count} character.",
    "It is longer than {count} characters.",
    MAX_PHRASE_LENGTH,
)
HAS_CONTROLS = _("It has a control character.")
NO_LETTERS = _("It has no letters.")
ONE_LETTER = _("It has only one letter.")


class Unplayable(ValueError):
    """Text that is no phrase. The message is a whole sentence, and never quotes the text."""


@lru_cache(maxsize=4096)
def is_letter(character: str) -> bool:
    """Whether it has to be found. A vowel sign has, and an accent or an optional point has not."""
    if is_mark(character):
        return script_of(character) not in POINTS
    # Modifier letters, such as the apostrophe of Ukrainian, are written as punctuation is.
    is_modifier = unicodedata.category(character) == "Lm" and character != LONG_VOWEL
    return character.isalpha() and not is_modifier


def clean_phrase(text: str) -> str:
    """The phrase as it is played, or `Unplayable`."""
    phrase = composed(re.sub(r"[\s_]+", " ", text).strip())
    if len(phrase) > MAX_PHRASE_LENGTH:
        raise Unplayable(TOO_LONG)
    if not phrase.isprintable() and has_controls(phrase):
        raise Unplayable(HAS_CONTROLS)
    letters = filter(is_letter, phrase)
    if (first := next(letters, None)) is None:
        raise Unplayable(NO_LETTERS)
    if next(letters, None) is None and len(key_of(first)) == 1:
        raise Unplayable(ONE_LETTER)
    return phrase


def script_of(letter: str) -> str:
    # The compatibility form brings ligatures, ordinals and full-width letters home.
    plain = unicodedata.normalize("NFKC", letter)[0]
    return unicodedata.name(plain, "UNNAMED").split()[0]


def capital(letter: str) -> str:
    """Upper case, where that is still one character. ẞ goes by way of ß, so the two agree."""
    for change in (str.lower, str.upper):
        if len(changed := change(letter)) == 1:
            letter = changed
    return letter


@lru_cache(maxsize=4096)
def alphabet_of(letter: str) -> Alphabet:
    script = script_of(letter)
    return ALPHABETS.get(script) or Alphabet(script)


def has_two_keys_for_i(extra_keys: str) -> bool:
    """As Turkish has. Its extra keys, typed in lower case, hold I where capitals would hold İ."""
    return "İ" in extra_keys or ("I" in extra_keys and "Ğ" in extra_keys)


@lru_cache(maxsize=4096)
def usual_form(letter: str, extra_keys: str = "") -> str:
    """The letter without its case or its shape, but with its accents. ﬁ gives two letters."""
    if letter == "i" and has_two_keys_for_i(extra_keys):
        return "İ"
    alphabet = alphabet_of(letter)
    if alphabet.keys and alphabet is not HANGUL and letter not in alphabet.keys:
        letter = "".join(filter(is_letter, unicodedata.normalize("NFKC", letter))) or letter
    return "".join(alphabet.forms.get(c, c) for c in map(capital, letter))


@lru_cache(maxsize=256)
def own_keys(extra_keys: str) -> str:
    """The letters that a pack's extra keys set apart."""
    keys = [usual_form(key) for key in extra_keys] + ["İ"] * has_two_keys_for_i(extra_keys)
    return "".join(dict.fromkeys(key for key in keys if len(key) == 1))


def plain_latin(letter: str) -> str:
    """É gives E, and Œ gives OE."""
    return "".join(c for c in anyascii(letter) if c in ascii_letters).upper() or letter


@lru_cache(maxsize=4096)
def key_of(character: str, extra_keys: str = "") -> str:
    """The key that uncovers a letter. A Korean syllable has several, and a non-letter has none."""
    if not is_letter(character):
        return ""
    letter = usual_form(character, extra_keys)[0]
    alphabet = alphabet_of(letter)
    if alphabet is HANGUL:
        return "".join(map(_korean_keys, unicodedata.normalize("NFKD", letter)))
    if key := _extra_key_of(letter, extra_keys):
        return key
    if alphabet is LATIN:
        # The dot of î is under its accent.
        is_dotted = character.islower() and unicodedata.normalize("NFD", character)[0] == "i"
        return usual_form("i", extra_keys) if is_dotted else plain_latin(letter)[0]
    if alphabet.bare_keys:
        letter = usual_form(unicodedata.normalize("NFD", letter)[0])
    return alphabet.under.get(letter, letter)


def _korean_keys(jamo: str) -> str:
    """Unicode has a letter once for each place in a syllable, and once more as it stands alone."""
    name = re.sub("CHOSEONG|JUNGSEONG|JONGSEONG", "LETTER", unicodedata.name(jamo))
    try:
        letter = unicodedata.lookup(name)
    except KeyError:  # Some old letters never stand alone.
        return jamo
    return HANGUL.under.get(letter, letter)


def _extra_key_of(letter: str, extra_keys: str) -> str:
    """The extra key that has most of the letter's accents, and no others: Ê for Ế."""
    parts = set(unicodedata.normalize("NFD", letter))
    shared = {key: set(unicodedata.normalize("NFD", key)) for key in own_keys(extra_keys)}
    fitting = [
        key for key, its in shared.items() if its <= parts and (its == parts or len(its) > 1)
    ]
    return max(fitting, key=lambda key: len(shared[key]), default="")


def keys_of(text: str, extra_keys: str = "") -> str:
    """The keys of a text's letters, in order."""
    return "".join([key_of(c, extra_keys) for c in text])


def read_extra_keys(typed: str) -> str:
    """Each letter once, as a capital. Anything else, such as commas between them, is dropped."""
    letters = filter(is_letter, unicodedata.normalize("NFC", typed))
    return "".join(dict.fromkeys(map(capital, letters)))


def keyboard_for(phrase: str, extra_keys: str = "") -> str:
    """The keys to show, or none when they could not win the phrase."""
    needed = set(keys_of(phrase, extra_keys))
    keys = _keyboard(frozenset(alphabet_of(key).name for key in needed), extra_keys)
    return keys if needed <= set(keys) else ""


@lru_cache(maxsize=256)
def _keyboard(scripts: frozenset[str], extra_keys: str) -> str:
    rows = {each.name: each.keys for each in ALPHABETS.values() if each.name in scripts}
    usual = "".join(rows.values())

    def place(key: str) -> int:
        """That of the usual key which it follows, or else the end."""
        if key in NORDIC and "Å" in extra_keys:
            return len(usual)
        before, found, _after = alphabet_of(key).order.partition(key)
        follows = key + key_of(key) + (before[::-1] if found else "")
        return next((usual.index(c) for c in follows if c in usual), len(usual))

    return "".join(sorted(dict.fromkeys(usual + own_keys(extra_keys)), key=place))
