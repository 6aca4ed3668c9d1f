"""The letters of release 1.0.0, for the games and the rounds that it dealt.

Their tiles are laid out and their misses are counted, so they keep the keys that they began with:
a player who missed with מ must still be able to try ם.
"""

import unicodedata
from functools import lru_cache
from string import ascii_letters

from anyascii import anyascii

from parlour.games.letters import capital, script_of
from parlour.games.tiles import Direction
from parlour.kit.text import is_mark


@lru_cache(maxsize=4096)
def key_of(character: str, extra_keys: str = "") -> str:
    if not character.isalpha() or unicodedata.category(character) == "Lm":
        return ""
    if capital(character) in extra_keys:
        return capital(character)
    match script_of(character):
        case "LATIN":
            character = next((c for c in anyascii(character) if c in ascii_letters), character)
        case "GREEK":
            character = unicodedata.normalize("NFKD", character)[0]
    return capital(character)


def is_same(guess: str, secret: str, extra_keys: str) -> bool:
    """By keys alone. They say nothing of signs, so a guess that has any is not judged here."""
    guessed, right = ("".join(key_of(c, extra_keys) for c in text) for text in (guess, secret))
    return guessed == right and not any(map(is_mark, guess))


def direction_of(scripts: tuple[str, ...]) -> Direction:
    """It stored a phrase's scripts, but not which came first."""
    return "rtl" if "HEBREW" in scripts or "ARABIC" in scripts else "ltr"
