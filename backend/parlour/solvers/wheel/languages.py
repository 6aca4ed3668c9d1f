"""The languages whose words the computer knows, and how it reads the tiles of each."""

import re
from collections.abc import Collection
from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.letters import key_of
from parlour.games.tiles import BLANK

LANGUAGES = "en", "es", "fr", "de", "pt", "it", "tr", "ru"
# DON'T is one word, and L'EAU is L' and EAU. Elsewhere an apostrophe parts words as a hyphen does.
WORDS = {"en": "{0}+(?:'{0}+)*", "fr": "{0}+'?", "it": "{0}+'?"}


def knows(language: str) -> bool:
    return language in LANGUAGES


class Alphabet:
    """Words are spelt in a language's keys, so É is E in French, and Ñ is Ñ in Spanish."""

    def __init__(self, language: str) -> None:
        own = PHRASE_LANGUAGES[language]
        self.keys, self.extra_keys = own.keys, own.extra_keys
        self.symbols = self.keys + "' "
        self.word = re.compile(WORDS.get(language, "{0}+").format(f"[{self.keys}{BLANK}]"))
        self._numbering = {ord(symbol): number for number, symbol in enumerate(self.symbols)}

    def plain(self, text: str) -> str:
        """Each letter as its key, and everything in the place where it was."""
        return "".join([key_of(c, self.extra_keys)[:1] or c for c in re.sub("[’ʼ]", "'", text)])

    def words_of(self, shown: str) -> list[str]:
        return self.word.findall(self.plain(shown))

    def encode(self, text: str) -> NDArray[np.uint8]:
        return np.frombuffer(text.translate(self._numbering).encode(), np.uint8)

    def pattern_of(self, word: str, untried: Collection[str]) -> NDArray[np.bool_]:
        blank = [symbol in untried for symbol in self.symbols]
        return np.array([blank if c == BLANK else [s == c for s in self.symbols] for c in word])


@cache
def alphabet_for(language: str) -> Alphabet:
    return Alphabet(language)
