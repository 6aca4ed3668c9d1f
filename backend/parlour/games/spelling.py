"""Whether a guess spells a whole phrase. Keys cannot tell: かっこう has the keys of がっこう."""

import re
import unicodedata
from functools import lru_cache

from parlour.games import letters
from parlour.games.alphabets import LATIN
from parlour.kit.text import is_mark

HALF_WIDTH_KANA = re.compile("[\uff66-\uff9f]+")


def spell(text: str, extra_keys: str = "", accents_count: bool = False) -> list[str]:
    """Each letter as it is compared. A ligature is written out, so ß is the one entry SS."""
    text = HALF_WIDTH_KANA.sub(lambda kana: unicodedata.normalize("NFKC", kana[0]), text)
    spelt: list[str] = []
    for character in text:
        if letter := _spell_letter(character, extra_keys, accents_count):
            spelt.append(letter)
        elif accents_count and spelt and _is_accent(character, on=spelt[-1][0]):
            spelt[-1] += character
    return spelt


def written_length(text: str, extra_keys: str = "") -> int:
    """How many letters it has with its ligatures written out."""
    return sum(map(len, spell(text, extra_keys)))


def is_same(one: str, other: str, extra_keys: str = "", accents_count: bool = False) -> bool:
    first, second = ("".join(spell(text, extra_keys, accents_count)) for text in (one, other))
    return first == second


@lru_cache(maxsize=4096)
def _spell_letter(character: str, extra_keys: str, accents_count: bool) -> str:
    if not letters.is_letter(character):
        return ""
    form, key = letters.usual_form(character, extra_keys), letters.key_of(character, extra_keys)
    alphabet = letters.alphabet_of(character)
    if len(form) > 1:
        return "".join(_spell_letter(part, extra_keys, accents_count) for part in form)
    # Even where ß has a key, capitals and the Swiss write it as ss.
    is_plain = key.isascii() or (key == "ß" and not accents_count)
    if alphabet is LATIN and is_plain and len(plain := letters.plain_latin(form)) > 1:
        return plain
    return form if accents_count or alphabet.exact else key


def _is_accent(character: str, on: str) -> bool:
    """Yoruba ẹ́ is a letter and a mark. On a Cyrillic letter, such a mark only shows the stress."""
    return is_mark(character) and letters.alphabet_of(on) is LATIN
