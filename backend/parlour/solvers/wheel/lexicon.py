"""A language's words and pairs of words, from scripts/build_english.py and build_words.py."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from parlour.solvers.wheel.languages import alphabet_for
from parlour.solvers.wheel.spelling import Pattern, Spelling, Weights, Words

# A weight is stored in one byte, as its logarithm in steps of this size.
LOG_STEP = 0.25
# Rarer words than this add little to the model of spelling but its size.
COMMON = 3e-7
# The chance that a word is missing from the dictionary: in a phrase, and on its own.
UNKNOWN = {"en": (0.015, 0.3), "tr": (0.04, 0.04), "ru": (0.04, 0.1)}
USUALLY_UNKNOWN = 0.025, 0.1

Rows = NDArray[np.intp]
Logarithms = NDArray[np.int8]


@dataclass(frozen=True)
class WordData:
    """What the file holds. `WordGroup` and `Pairs` say what the weights mean."""

    text: NDArray[np.uint8]
    """The words, shortest first, with spaces between."""
    chances: Logarithms
    openings: Logarithms
    endings: Logarithms
    unpaired: Logarithms
    pair_counts: NDArray[np.int64]
    """By the lengths of the two words. The pairs are sorted in the same way."""
    firsts: NDArray[np.uint16]
    seconds: NDArray[np.uint16]
    lifts: Logarithms
    alone: Logarithms | None = None
    """English needs none, since its openings and endings say as much."""

    def words(self) -> list[str]:
        return self.text.tobytes().decode().split()


@dataclass(frozen=True)
class WordGroup:
    """The words of one length."""

    words: Words
    chances: Weights
    alone: Weights
    """The chances in a phrase of one word, which is mostly a plain noun."""
    openings: Weights
    """For each word, how many times likelier it is at the start of a phrase."""
    endings: Weights
    """For each word, the chance that the phrase ends there."""
    unpaired: Weights
    """For each word, the chance that the phrase goes on with a word that owes nothing to it."""

    def matching(self, pattern: Pattern) -> Rows:
        rows = np.arange(len(self.words))
        for tile in np.argsort(pattern.sum(axis=1)):
            rows = rows[pattern[tile][self.words[rows, tile]]]
        return rows


@dataclass(frozen=True)
class Pairs:
    """Words of two groups that are seen together, by their rows."""

    firsts: NDArray[np.uint16]
    seconds: NDArray[np.uint16]
    lifts: Logarithms
    """The chance that the pair adds to the second word, as a multiple of its unpaired chance."""


class Lexicon:
    def __init__(self, language: str, data: WordData) -> None:
        self._data = data
        self.alphabet = alphabet = alphabet_for(language)
        self.unknown_in_a_phrase, self.unknown_alone = UNKNOWN.get(language, USUALLY_UNKNOWN)
        words, chances = data.words(), weights_of(data.chances)
        self.spelling = Spelling(alphabet, compress(words, chances > COMMON))

        alone = chances if data.alone is None else weights_of(data.alone)
        columns = [chances, alone, *map(weights_of, (data.openings, data.endings, data.unpaired))]
        lengths = np.array([len(word) for word in words])
        self._groups: dict[int, WordGroup] = {}
        for length in np.unique(lengths).tolist():
            span = slice(*np.searchsorted(lengths, [length, length + 1]))
            spelt = alphabet.encode("".join(words[span])).reshape(-1, length)
            self._groups[length] = WordGroup(spelt, *(column[span] for column in columns))
        self._pair_ends = data.pair_counts.cumsum().reshape(data.pair_counts.shape)

    @cached_property
    def keys_by_frequency(self) -> str:
        symbols = self.alphabet.symbols
        uses = sum(
            np.bincount(group.words.ravel(), group.chances.repeat(length), len(symbols))
            for length, group in self._groups.items()
        )
        return "".join(symbols[n] for n in np.argsort(uses)[::-1] if symbols[n].isalpha())

    def group(self, length: int) -> WordGroup:
        return self._groups.get(length) or WordGroup(
            np.zeros((0, length), np.uint8), *np.zeros((5, 0))
        )

    def pairs(self, first_length: int, second_length: int) -> Pairs:
        data, lengths, span = self._data, (first_length, second_length), slice(0)
        if max(lengths) < len(data.pair_counts):
            end = self._pair_ends[lengths]
            span = slice(end - data.pair_counts[lengths], end)
        return Pairs(data.firsts[span], data.seconds[span], data.lifts[span])


def weights_of(logarithms: Logarithms) -> Weights:
    weights: Weights = np.exp(logarithms * LOG_STEP)
    return weights


def data_file(language: str) -> Path:
    return Path(__file__).parent / ("english.npz" if language == "en" else f"words/{language}.npz")


def read_word_data(language: str) -> WordData:
    with np.load(data_file(language)) as arrays:
        return WordData(**arrays)


@cache
def load_lexicon(language: str) -> Lexicon:
    return Lexicon(language, read_word_data(language))
