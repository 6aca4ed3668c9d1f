"""Search for the optimal 4 x 6 Mastermind strategy, and save it where the solver reads it."""

import json
from collections.abc import Iterator
from itertools import islice
from math import inf

import numpy as np

from parlour.games.mastermind import MastermindTurn, compare
from parlour.solvers.mastermind import codes
from parlour.solvers.mastermind.book import BOARD, PATH, entry, initials
from parlour.solvers.mastermind.codes import Counts
from parlour.solvers.mastermind.search import guesses_needed

MOST_GUESSES = 5
BREADTH = 20


class BookSearch:
    """Depth first over the most promising guesses. A code is its row in `every_code`."""

    def __init__(self) -> None:
        self._codes = codes.every_code(BOARD.pegs, len(BOARD.colours))
        prints = codes.fingerprints(self._codes)
        self._outcomes = codes.outcomes(prints, prints)
        self._win = codes.winning_outcome(BOARD.pegs)
        self._solved: dict[tuple[bytes, int], tuple[float, int]] = {}

    def book(self) -> dict[str, str]:
        return dict(self._entries(np.arange(len(self._codes)), ()))

    def _entries(
        self, candidates: Counts, turns: tuple[MastermindTurn, ...]
    ) -> Iterator[tuple[str, str]]:
        if len(candidates) <= 2:  # Any candidate is optimal, and the ordinary search plays one.
            return
        _, choice = self._solve(candidates, MOST_GUESSES - len(turns))
        guess = codes.decode(self._codes[choice])
        yield entry(turns), initials(guess)
        for part in self._parts(candidates, choice):
            feedback = compare(codes.decode(self._codes[part[0]]), guess)
            turn = MastermindTurn(number=len(turns) + 1, guess=guess, feedback=feedback)
            yield from self._entries(part, (*turns, turn))

    def _solve(self, candidates: Counts, tries: int) -> tuple[float, int]:
        """The fewest guesses in total that find every candidate, and the first of them."""
        if len(candidates) <= min(2, tries):
            return 2 * len(candidates) - 1, candidates[0]
        if tries <= 1:
            return inf, candidates[0]
        key = candidates.tobytes(), tries
        if key not in self._solved:
            best = inf, candidates[0]
            for guess in islice(self._promising(candidates), BREADTH):
                parts = self._parts(candidates, guess)
                # At best, one code of a part takes one more guess and the others two.
                total: float = len(candidates) + sum(2 * len(part) - 1 for part in parts)
                for part in parts:
                    if total < best[0]:
                        total += self._solve(part, tries - 1)[0] - (2 * len(part) - 1)
                if total < best[0]:
                    best = total, guess
                # Only a perfect guess beats that, and they come first.
                if best[0] <= 2 * len(candidates):
                    break
            self._solved[key] = best
        return self._solved[key]

    def _promising(self, candidates: Counts) -> Iterator[int]:
        """The best guesses at first sight, one for each way of sizing the parts."""
        parts = codes.part_sizes(self._outcomes[:, candidates])
        parts[:, self._win] = 0
        sizes = np.arange(len(candidates) + 1.0)
        costs = np.rint(1000 * sizes * guesses_needed(sizes))[parts].sum(axis=1)
        shapes: set[bytes] = set()
        for guess in np.argsort(costs, kind="stable"):
            if (shape := np.sort(parts[guess]).tobytes()) not in shapes:
                shapes.add(shape)
                yield guess

    def _parts(self, candidates: Counts, guess: int) -> list[Counts]:
        outcomes = self._outcomes[guess, candidates]
        return [candidates[outcomes == each] for each in np.unique(outcomes) if each != self._win]


if __name__ == "__main__":
    entries = BookSearch().book()
    PATH.write_text(json.dumps(entries, indent=0) + "\n", encoding="utf-8")
    print(f"Wrote {len(entries)} positions to {PATH.name}.")
