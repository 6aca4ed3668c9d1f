"""English words and pairs of words, from the data that scripts/build_english.py makes."""

from dataclasses import dataclass
from functools import cache
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from parlour.solvers.wheel.spelling import Pattern, Spelling, Weights, Words, encode

DATA_FILE = Path(__file__).with_name("english.npz")
# A weight is stored in one byte, as its logarithm in steps of this size.
LOG_STEP = 0.25
# Rarer words than this add little to the model of spelling but its size.
COMMON = 3e-7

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

    def words(self) -> list[str]:
        return self.text.tobytes().decode().split()


@dataclass(frozen=True)
class WordGroup:
    """The words of one length."""

    words: Words
    chances: Weights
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


class English:
    def __init__(self, data: WordData) -> None:
        self._data = data
        words, chances = data.words(), weights_of(data.chances)
        self.spelling = Spelling(compress(words, chances > COMMON))

        columns = [chances, *map(weights_of, (data.openings, data.endings, data.unpaired))]
        lengths = np.array([len(word) for word in words])
        self._groups: dict[int, WordGroup] = {}
        for length in np.unique(lengths).tolist():
            span = slice(*np.searchsorted(lengths, [length, length + 1]))
            spelt = encode("".join(words[span])).reshape(-1, length)
            self._groups[length] = WordGroup(spelt, *(column[span] for column in columns))
        self._pair_ends = data.pair_counts.cumsum().reshape(data.pair_counts.shape)

    def group(self, length: int) -> WordGroup:
        return self._groups.get(length) or WordGroup(
            np.zeros((0, length), np.uint8), *np.zeros((4, 0))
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


def read_word_data() -> WordData:
    with np.load(DATA_FILE) as arrays:
        return WordData(**arrays)


@cache
def load_english() -> English:
    return English(read_word_data())
