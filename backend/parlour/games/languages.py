"""What is particular to the phrases of each language, as data."""

from collections.abc import Collection
from dataclasses import dataclass
from string import ascii_uppercase

from parlour.errors import invalid
from parlour.games import letters
from parlour.games.interface import Phrase
from parlour.kit.i18n import _


@dataclass(frozen=True)
class Language:
    keys: str
    """Its own alphabet, which is its keyboard."""
    commonest: str
    """Five consonants and any vowel, which the show's bonus round gives."""
    extra_keys: str = ""
    """Those of `keys` that would otherwise be uncovered by another."""


PHRASE_LANGUAGES = {
    "en": Language(ascii_uppercase, "RSTLNE"),
    "es": Language("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "SRNLDE", "Ñ"),
    "fr": Language(ascii_uppercase, "SNRTLE"),
    "de": Language("AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ", "NRSTHE", "ÄÖÜß"),
    "pt": Language("ABCÇDEFGHIJKLMNOPQRSTUVWXYZ", "SRNDMA", "Ç"),
    "it": Language(ascii_uppercase, "NLRTSE"),
    "tr": Language("ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "NRLKDA", "ÇĞİÖŞÜ"),
    "ru": Language("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "НТСРВО"),
    "ar": Language("ابتثجحخدذرزسشصضطظعغفقكلمنهويء", "اليمو"),
    "ko": Language(
        "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ", "ㅇㄴㄱㄹㅅㅏ"
    ),
}


def read_language(tag: str, known: Collection[str] = PHRASE_LANGUAGES) -> str:
    if tag not in known:
        raise invalid("language", _("There are these languages: {tags}.", tags=", ".join(known)))
    return tag


def keyboard_of(phrase: Phrase) -> tuple[str, str]:
    """Its keys and its extra keys: its language's, unless those cannot spell it.

    `en` is also the language of every phrase that names none, so there the script decides.
    """
    if phrase.language != "en":
        language = PHRASE_LANGUAGES[phrase.language]
        extra_keys = "".join(dict.fromkeys(language.extra_keys + phrase.extra_keys))
        allowed = set(language.keys + letters.own_keys(extra_keys))
        if allowed.issuperset(letters.keys_of(phrase.text, extra_keys)):
            if allowed == set(language.keys):
                return language.keys, extra_keys
            with_more = letters.keyboard_for(phrase.text, extra_keys)
            return "".join(key for key in with_more if key in allowed), extra_keys
    return letters.keyboard_for(phrase.text, phrase.extra_keys), phrase.extra_keys
