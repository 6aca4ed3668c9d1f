"""How a language's words tend to be spelt, for guessing at those that are not in the dictionary."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from parlour.solvers.wheel.languages import Alphabet

# A row for each word, and in it the number of each symbol.
Words = NDArray[np.uint8]
Weights = NDArray[np.floating]
# A row for each tile of a word, saying which symbols may stand there.
Pattern = NDArray[np.bool_]

# A run of this many symbols and one more fits 32 bits, for alphabets of up to 33 keys.
MEMORY = 5
DISCOUNT = 0.85
# A long enough run of nonsense would otherwise round to impossible.
LEAST_CHANCE = 1e-250


class Spelling:
    """The chance of each symbol given the `MEMORY` before it, with Kneser-Ney smoothing.

    A run of symbols is held as one number whose digits are the symbols, with the latest last.
    """

    def __init__(self, alphabet: Alphabet, words: Iterable[str]) -> None:
        self._base = base = len(alphabet.symbols)
        self._gap = gap = alphabet.symbols.index(" ")
        padding = " " * MEMORY
        text = alphabet.encode(f"{padding}{padding.join(words)} ")
        runs = np.zeros(len(text) - MEMORY, np.int32)
        for offset in range(MEMORY + 1):
            runs = runs * base + text[offset : offset + len(runs)]
        runs = runs[runs % base**2 != gap * base + gap]

        # A shorter run is counted once for each different symbol that comes before it.
        tallies = []
        for length in range(MEMORY, -1, -1):
            runs, counts = np.unique(runs % base ** (length + 1), return_counts=True)
            tallies.append((runs, counts))

        self._contexts: list[NDArray[np.int32]] = []
        self._chances: list[NDArray[np.float32]] = []
        for runs, counts in reversed(tallies):
            contexts, rows = np.unique(runs // base, return_inverse=True)
            totals = np.bincount(rows, counts)
            chances = self._next_symbol(contexts)
            chances *= (DISCOUNT * np.bincount(rows) / totals)[:, None]
            chances[rows, runs % base] += (counts - DISCOUNT) / totals[rows]
            self._contexts.append(contexts)
            self._chances.append(chances)

    def _next_symbol(self, histories: NDArray[np.int32]) -> NDArray[np.float32]:
        """For each history, the chances after the longest end of it that has been seen."""
        base = self._base
        chances = np.full((len(histories), base), 1 / base, np.float32)
        waiting = np.arange(len(histories))
        for length, contexts in reversed(list(enumerate(self._contexts))):
            ends = histories[waiting] % base**length
            rows = np.searchsorted(contexts, ends).clip(max=len(contexts) - 1)
            seen = contexts[rows] == ends
            chances[waiting[seen]] = self._chances[length][rows[seen]]
            waiting = waiting[~seen]
            if not len(waiting):
                break
        return chances

    def generate(self, pattern: Pattern, count: int) -> tuple[Words, Weights]:
        """Up to `count` words that fit, weighted to stand for the chance of all words that do."""
        base, gap = self._base, self._gap
        words = np.zeros((1, len(pattern)), np.uint8)
        weights: Weights = np.ones(1)
        total = 1.0
        histories = np.array([sum(gap * base**i for i in range(MEMORY))], np.int32)
        for tile, allowed in enumerate(pattern):
            options = np.flatnonzero(allowed).astype(np.int32)
            longer = weights[:, None] * self._next_symbol(histories)[:, options]
            kept, weights = resample(longer.ravel(), count)
            total, weights = total * weights.sum(), weights / weights.sum()
            parents, symbols = kept // len(options), options[kept % len(options)]
            words = words[parents]
            words[:, tile] = symbols
            histories = histories[parents] % base ** (MEMORY - 1) * base + symbols
        return words, weights * max(total, LEAST_CHANCE) * self._next_symbol(histories)[:, gap]


def resample(weights: Weights, count: int) -> tuple[NDArray[np.intp], Weights]:
    """Keep the heavy entries, and an even spread of light ones that takes on the rest's weight."""
    if len(weights) <= count:
        return np.arange(len(weights)), weights
    heavy = weights.sum() / count
    passed = (np.cumsum(np.minimum(weights / heavy, 1)) + 0.5).astype(np.int32)
    kept = np.flatnonzero(np.diff(passed, prepend=0))
    return kept, np.maximum(weights[kept], heavy)
