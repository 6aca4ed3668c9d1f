"""What a partly uncovered phrase probably says.

Each word has its candidates: dictionary words that fit, and generated ones that look like words.
Neighbours then vote on each other's candidates, in one pass forwards and one backwards.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from parlour.games.tiles import BLANK
from parlour.solvers.wheel.lexicon import Lexicon, Rows, weights_of
from parlour.solvers.wheel.spelling import Weights, Words

# Generated words are shared out by the tile, so that a long phrase costs no more than a short one.
GENERATED_TILES = 12_000
# How many of the letters that look safest, word by word, are weighed on the whole phrase.
FINALISTS = 4
RUNNERS_UP = 4


@dataclass(frozen=True)
class WordCandidates:
    """What one word may be. Those from the dictionary come first."""

    words: Words
    holds: NDArray[np.bool_]
    """For each symbol, which candidates have it."""
    priors: Weights
    openings: Weights
    endings: Weights
    unpaired: Weights
    group_rows: Rows


@dataclass(frozen=True)
class Link:
    """How candidates of one word bear on those of the next. See `WordGroup` and `Pairs`."""

    unpaired: Weights
    firsts: Rows
    seconds: Rows
    lifts: Weights

    def forwards(self, weights: Weights, size: int) -> Weights:
        paired = np.bincount(self.seconds, weights[self.firsts] * self.lifts, size)
        return paired + float((weights * self.unpaired).sum())

    def backwards(self, weights: Weights) -> Weights:
        paired = np.bincount(self.firsts, weights[self.seconds] * self.lifts, len(self.unpaired))
        return paired + self.unpaired * float(weights.sum())


class Belief:
    def __init__(self, lexicon: Lexicon, shown: str, tried: Collection[str]) -> None:
        self._symbols = lexicon.alphabet.symbols
        self._untried = [letter for letter in lexicon.alphabet.keys if letter not in tried]
        self.words = words = lexicon.alphabet.words_of(shown)
        alone = len(words) == 1
        generated = GENERATED_TILES // max(8, sum(map(len, words)))
        found = {
            w: find_candidates(lexicon, w, self._untried, alone, generated) for w in set(words)
        }
        self._candidates = [found[word] for word in words]
        self._links = links = [link(lexicon, *pair) for pair in pairwise(self._candidates)]

        self._totals: list[float] = []
        self._chances: list[Weights] = []
        for index, candidates in enumerate(self._candidates):
            weights = candidates.priors
            if index:
                weights = weights * links[index - 1].forwards(self._chances[-1], len(weights))
            else:
                weights = weights * candidates.openings
            self._totals.append(float(weights.sum()))
            self._chances.append(weights / weights.sum())

        support = self._candidates[-1].endings
        self._totals.append(float(self._chances[-1] @ support))
        # How likely the language is to give a phrase that looks like this one.
        self.log_evidence = float(np.log(self._totals).sum())
        for index in reversed(range(len(words))):
            if index < len(links):
                support = links[index].backwards(support * self._candidates[index + 1].priors)
            support = support / (self._chances[index] * support).sum()
            self._chances[index] *= support

    def safest_letter(self) -> str:
        return max(self.safest_letters(FINALISTS), key=self.letter_chance)

    def safest_letters(self, count: int) -> dict[str, float]:
        """Each with its rough chance, which is exact for one word."""
        return dict(sorted(self._rough_chances().items(), key=lambda each: -each[1])[:count])

    def readings(self, count: int) -> list[tuple[str, float]]:
        """The likeliest ways to fill all the tiles, taking the words to be independent."""
        best: list[tuple[str, float]] = [("", 1.0)]
        for candidates, chances in zip(self._candidates, self._chances, strict=True):
            rows = np.argsort(-chances)[:count]
            joint = np.outer([chance for _, chance in best], chances[rows])
            kept = np.unravel_index(np.argsort(-joint, axis=None)[:count], joint.shape)
            best = [
                (
                    best[start][0] + self._spell(candidates.words[rows[end]]),
                    float(joint[start, end]),
                )
                for start, end in zip(*kept, strict=True)
            ]
        return best

    def _spell(self, word: Words) -> str:
        return "".join([self._symbols[symbol] for symbol in word.tolist()])

    def letter_chance(self, letter: str) -> float:
        """The chance that an untried letter is in the phrase."""
        if letter not in self._untried:
            return 0.0
        weights = self._candidates[0].openings
        for index, candidates in enumerate(self._candidates):
            if index:
                weights = self._links[index - 1].forwards(weights, len(candidates.priors))
            without = ~candidates.holds[self._symbols.index(letter)]
            weights = weights * candidates.priors * without / self._totals[index]
        return max(0.0, 1 - float(weights @ self._candidates[-1].endings) / self._totals[-1])

    def _rough_chances(self) -> dict[str, float]:
        """For each untried letter, its chance if the words were independent of each other."""
        letters = self._symbols.index("'")
        absent: Weights = np.ones(letters)
        for candidates, chances in zip(self._candidates, self._chances, strict=True):
            absent *= (1 - candidates.holds[:letters] @ chances.astype(np.float32)).clip(0, 1)
        return {letter: 1 - float(absent[self._symbols.index(letter)]) for letter in self._untried}

    def tile_chances(self, letter: str) -> Weights:
        """The chance that a letter stands on no tile, on one, on two, and so on."""
        total: Weights = np.ones(1)
        for candidates, chances in zip(self._candidates, self._chances, strict=True):
            tiles = (candidates.words == self._symbols.find(letter)).sum(axis=1)
            total = np.convolve(total, np.bincount(tiles, chances))
        return total

    def likeliest_phrases(self) -> list[tuple[list[str], float]]:
        """The likeliest words, and the same with a runner-up for one of them. Best first."""
        ranked = [np.argsort(-chances)[:RUNNERS_UP].tolist() for chances in self._chances]
        best = [rows[0] for rows in ranked]
        others = [
            [*best[:index], row, *best[index + 1 :]]
            for index, rows in enumerate(ranked)
            for row in rows[1:]
        ]
        return sorted(map(self._phrase_at, [best, *others]), key=lambda each: -each[1])

    def _phrase_at(self, rows: list[int]) -> tuple[list[str], float]:
        """Its chance is as if the words were independent, which errs on the low side."""
        words, chance = [], 1.0
        for candidates, chances, row in zip(self._candidates, self._chances, rows, strict=True):
            words.append(self._spell(candidates.words[row]))
            chance *= float(chances[row])
        return words, chance

    def likeliest_word(self, letter: str) -> int:
        """Which word, from 0, is the most likely to hold a letter."""
        holding = [
            chances[candidates.holds[self._symbols.index(letter)]].sum()
            for candidates, chances in zip(self._candidates, self._chances, strict=True)
        ]
        return int(np.argmax(holding))


def find_candidates(
    lexicon: Lexicon, word: str, untried: Collection[str], alone: bool, generated: int
) -> WordCandidates:
    pattern = lexicon.alphabet.pattern_of(word, untried)
    group = lexicon.group(len(word))
    rows = group.matching(pattern)
    spellings, weights = group.words[:0], group.chances[:0]
    if BLANK in word or not len(rows):
        spellings, weights = lexicon.spelling.generate(pattern, generated)
    words = np.concatenate([group.words[rows], spellings])
    holds = np.zeros((len(lexicon.alphabet.symbols), len(words)), bool)
    holds[words.T, np.arange(len(words))] = True
    unknown = lexicon.unknown_alone if alone else lexicon.unknown_in_a_phrase
    chances = group.alone if alone else group.chances
    return WordCandidates(
        words=words,
        holds=holds,
        priors=np.concatenate([(1 - unknown) * chances[rows], unknown * weights]),
        openings=np.concatenate([group.openings[rows], np.ones(len(weights))]),
        endings=np.concatenate([group.endings[rows], np.full(len(weights), 0.5)]),
        unpaired=np.concatenate([group.unpaired[rows], np.full(len(weights), 0.5)]),
        group_rows=rows,
    )


def link(lexicon: Lexicon, first: WordCandidates, second: WordCandidates) -> Link:
    def indices(candidates: WordCandidates, rows: NDArray[np.uint16]) -> Rows:
        """Where these rows of the group are among the candidates, or -1."""
        index = np.full(len(lexicon.group(candidates.words.shape[1]).words), -1)
        index[candidates.group_rows] = np.arange(len(candidates.group_rows))
        return index.take(rows)

    pairs = lexicon.pairs(first.words.shape[1], second.words.shape[1])
    firsts = indices(first, pairs.firsts)
    kept = np.flatnonzero(firsts >= 0)
    seconds = indices(second, pairs.seconds[kept])
    kept, seconds = kept[seconds >= 0], seconds[seconds >= 0]
    lifts = weights_of(pairs.lifts[kept]) * first.unpaired[firsts[kept]]
    return Link(first.unpaired, firsts[kept], seconds, lifts)
