"""Choosing a guess: the one whose answers leave the least work, as far as a fixed effort finds."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from parlour.games.mastermind import MastermindBoard
from parlour.solvers.mastermind import codes
from parlour.solvers.mastermind.candidates import Candidates
from parlour.solvers.mastermind.codes import Codes, Counts

# Effort is counted in comparisons of a guess with a code, not in time, so that results repeat.
EFFORT = 4_500_000
OVERHEAD_OF_A_GUESS = 200
ROUNDS = 5
SMALL_SAMPLE = 1_000
LARGE_SAMPLE = 15_000
FINALISTS = 60
# Costs are whole numbers of these, so that equal splits tie exactly.
UNITS_IN_A_GUESS = 2**20


def guesses_needed(count: NDArray[np.float64] | float) -> NDArray[np.float64]:
    """About how many guesses it takes to win from `count` candidates.

    The first term is exact when one guess tells them all apart. The second fits measured games.
    """
    count = np.maximum(count, 1)
    needed: NDArray[np.float64] = 2 - 1 / count + 0.36 * np.log1p(np.maximum(count - 2, 0) / 10)
    return needed


class Scorer:
    """Judges guesses on all the candidates, or on a sample that stands for them."""

    def __init__(self, candidates: Candidates, size: int) -> None:
        # Only a small sample gives guesses to start from, and for those the order matters.
        self.sample = candidates.sample(size, shuffled=size <= SMALL_SAMPLE)
        self.complete = len(self.sample) == candidates.count
        self._fingerprints = codes.fingerprints(self.sample)
        sizes = np.arange(len(self.sample) + 1, dtype=float)
        needed = guesses_needed(sizes * (candidates.count / len(self.sample)))
        self._part_cost = np.rint(sizes * needed * UNITS_IN_A_GUESS).astype(np.int64)

    def split(self, guesses: Codes) -> Counts:
        """For each guess, how many codes of the sample give each outcome."""
        return codes.part_sizes(codes.outcomes(codes.fingerprints(guesses), self._fingerprints))

    def costs(self, guesses: Codes) -> NDArray[np.float64]:
        """For each guess, how many more are expected to be needed after it."""
        prints = codes.fingerprints(guesses)
        win = codes.winning_outcome(guesses.shape[1])
        step = max(1, codes.PAIRS_AT_ONCE // max(len(self.sample), codes.OUTCOMES))
        totals = []
        for start in range(0, len(guesses), step):
            table = codes.outcomes(prints[:, start : start + step], self._fingerprints)
            parts = codes.part_sizes(table)
            if self.complete:  # A guess deserves nothing for being in a sample.
                parts[:, win] = 0
            totals.append(self._part_cost.take(parts).sum(axis=1))
        costs: NDArray[np.float64] = np.concatenate(totals) / len(self.sample)
        return costs / UNITS_IN_A_GUESS

    def best(self, guesses: Codes) -> Codes:
        choice: Codes = guesses[self.costs(guesses).argmin()]
        return choice


def best_guess(candidates: Candidates) -> Codes:
    pegs, colours = candidates.board.pegs, len(candidates.board.colours)
    if candidates.count == colours**pegs:
        return best_opening(candidates.board)

    scorer = Scorer(candidates, SMALL_SAMPLE)
    budget = EFFORT // (len(scorer.sample) + OVERHEAD_OF_A_GUESS)
    if colours**pegs <= budget:
        return scorer.best(codes.every_code(pegs, colours))
    ranked = hill_climb(scorer, colours, budget)
    if scorer.complete:
        choice: Codes = ranked[0]
        return choice
    # The leaders owe part of their lead to the sample, so a larger one decides among them.
    return Scorer(candidates, LARGE_SAMPLE).best(ranked[:FINALISTS])


@cache
def best_opening(board: MastermindBoard) -> Codes:
    scorer = Scorer(Candidates(board, ()), 4 * LARGE_SAMPLE)
    return scorer.best(openings(board.pegs, len(board.colours)))


def openings(pegs: int, colours: int) -> Codes:
    """One guess of each shape. While nothing is known, colours and places are all alike."""

    def shapes(pegs: int, largest: int) -> Iterator[tuple[int, ...]]:
        if pegs == 0:
            yield ()
        for first in range(min(pegs, largest), 0, -1):
            yield from ((first, *rest) for rest in shapes(pegs - first, first))

    usable = [shape for shape in shapes(pegs, pegs) if len(shape) <= colours]
    return np.array([np.repeat(range(len(shape)), shape) for shape in usable], np.uint8)


def hill_climb(scorer: Scorer, colours: int, budget: int) -> Codes:
    """Start from candidates and keep varying the best guesses so far. Returns all, best first."""
    per_round = budget // ROUNDS
    guesses = scorer.sample[:per_round]
    costs = scorer.costs(guesses)
    varied = np.zeros(len(guesses), bool)
    for _ in range(ROUNDS - 1):
        # One more guess always wins, so only a candidate could do better, and those came first.
        if costs.min() <= 1:
            break
        waiting = np.flatnonzero(~varied)
        breadth = per_round // (guesses.shape[1] * colours)
        leaders = waiting[np.argsort(costs[waiting], kind="stable")[:breadth]]
        varied[leaders] = True
        fresh = unseen(variations(guesses[leaders], colours), guesses)
        guesses = np.concatenate([guesses, fresh])
        costs = np.concatenate([costs, scorer.costs(fresh)])
        varied = np.concatenate([varied, np.zeros(len(fresh), bool)])
    return guesses[np.argsort(costs, kind="stable")]


def variations(guesses: Codes, colours: int) -> Codes:
    """Each guess with one peg recoloured, and with two pegs swapped."""
    pegs = guesses.shape[1]
    results = []
    for place in range(pegs):
        recoloured = np.repeat(guesses, colours, axis=0)
        recoloured[:, place] = np.tile(np.arange(colours), len(guesses))
        results.append(recoloured)
    for first, second in combinations(range(pegs), 2):
        order = list(range(pegs))
        order[first], order[second] = second, first
        results.append(guesses[:, order])
    return np.concatenate(results)


def unseen(guesses: Codes, seen: Codes) -> Codes:
    keys, firsts = np.unique(codes.place_bits(guesses), return_index=True)
    return guesses[firsts[~np.isin(keys, codes.place_bits(seen), assume_unique=True)]]
