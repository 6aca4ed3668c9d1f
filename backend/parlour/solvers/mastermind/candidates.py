"""The codes that fit what is known, counted exactly without visiting them all.

A code is a left half and a right half, and 8 pegs of 8 colours have only 4,096 halves. Feedback
sees no more of a half than its tally of colours and its exact matches with each guess, so halves
that agree on those form a group, and a pair of groups fits the turns either wholly or not at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour.games.mastermind import COLOURS, MastermindBoard, MastermindHint, MastermindTurn
from parlour.solvers.mastermind import codes
from parlour.solvers.mastermind.codes import Bits, Codes, Counts


@dataclass(frozen=True)
class Groups:
    """Halves, in groups that are sorted by `matches`."""

    halves: Codes
    starts: Counts
    sizes: Counts
    kinds: Counts
    matches: Counts
    """Exact matches, as a number with a digit for each turn. Those of two halves add up."""


class Candidates:
    def __init__(
        self,
        board: MastermindBoard,
        turns: Sequence[MastermindTurn],
        hints: Sequence[MastermindHint] = (),
    ) -> None:
        self.board = board
        self._left = group_halves(board, 0, turns, hints)
        self._right = group_halves(board, board.pegs // 2, turns, hints)

        exact = sum(turn.feedback.exact * codes.BASE**i for i, turn in enumerate(turns))
        lefts, rights = equal_pairs(exact - self._left.matches, self._right.matches)
        fits = kinds_that_fit(board, turns)[self._left.kinds[lefts], self._right.kinds[rights]]
        self._lefts, self._rights = lefts[fits], rights[fits]

        sizes = self._left.sizes[self._lefts] * self._right.sizes[self._rights]
        self._starts = np.cumsum(sizes) - sizes
        self.count = int(sizes.sum())

    def sample(self, size: int, shuffled: bool = True) -> Codes:
        """Up to `size` different candidates, the same ones on every call."""
        size, rng = min(size, self.count), np.random.default_rng(0)
        # One from each of `size` equal stretches: no repeats, and no list of millions to draw from.
        edges = np.arange(size + 1) * self.count // size
        ranks = rng.integers(edges[:-1], edges[1:])
        pairs = np.searchsorted(self._starts, ranks, side="right") - 1  # quickest in rising order
        lefts, rights = self._lefts.take(pairs), self._rights.take(pairs)
        row, column = np.divmod(ranks - self._starts.take(pairs), self._right.sizes.take(rights))
        left = self._left.halves.take(self._left.starts.take(lefts) + row, axis=0)
        right = self._right.halves.take(self._right.starts.take(rights) + column, axis=0)
        found = np.hstack([left, right])
        return found[rng.permutation(size)] if shuffled else found


@cache
def kinds_of_half(pegs: int, colours: int) -> tuple[Counts, Bits]:
    """Each half's kind (halves with one tally are a kind), and each pair of kinds' colour bits."""
    tallies, kinds = np.unique(codes.tally(codes.every_code(pegs, colours)), return_inverse=True)
    return kinds, codes.colour_bits(tallies[:, None] + tallies)


def group_halves(
    board: MastermindBoard,
    offset: int,
    turns: Sequence[MastermindTurn],
    hints: Sequence[MastermindHint],
) -> Groups:
    width = board.pegs // 2
    halves = codes.every_code(width, len(board.colours))
    kinds, pair_bits = kinds_of_half(width, len(board.colours))

    places = codes.place_bits(halves)
    matches = np.zeros(len(halves), np.int64)
    allowed = np.ones(len(halves), bool)
    for i, turn in enumerate(turns):
        guess = codes.place_bits(codes.encode(turn.guess[offset : offset + width]))
        exact = np.bitwise_count(places & guess).astype(np.int64)
        matches += exact * codes.BASE**i
        allowed &= exact <= turn.feedback.exact
    for hint in hints:
        if offset <= hint.position < offset + width:
            allowed &= halves[:, hint.position - offset] == COLOURS.index(hint.colour)

    keys = (matches * len(pair_bits) + kinds)[allowed]
    order = np.argsort(keys, kind="stable")
    groups, starts, sizes = np.unique(keys[order], return_index=True, return_counts=True)
    group_matches, group_kinds = np.divmod(groups, len(pair_bits))
    return Groups(halves[allowed][order], starts, sizes, group_kinds, group_matches)


def kinds_that_fit(board: MastermindBoard, turns: Sequence[MastermindTurn]) -> NDArray[np.bool_]:
    """Whether a left kind and a right kind together have the colours that every turn asks for."""
    _, pair_bits = kinds_of_half(board.pegs // 2, len(board.colours))
    fits = np.ones(pair_bits.shape, bool)
    for turn in turns:
        guess = codes.colour_bits(codes.tally(codes.encode(turn.guess)))
        fits &= np.bitwise_count(pair_bits & guess) == turn.feedback.exact + turn.feedback.partial
    return fits


def equal_pairs(wanted: Counts, offered: Counts) -> tuple[Counts, Counts]:
    """Every (i, j) with wanted[i] == offered[j], where `offered` is sorted."""
    firsts = np.searchsorted(offered, wanted, side="left")
    lengths = np.searchsorted(offered, wanted, side="right") - firsts
    shifts = firsts - (np.cumsum(lengths) - lengths)
    i = np.repeat(np.arange(len(wanted)), lengths)
    return i, np.arange(len(i)) + shifts[i]
