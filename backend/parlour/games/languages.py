"""What is particular to the phrases of each language, as data."""

from dataclasses import dataclass
from string import ascii_uppercase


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
