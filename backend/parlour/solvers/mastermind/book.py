"""The optimal strategy for 4 pegs of 6 colours: the search that finds it, and its saved result.

The search is too slow for a move. `python -m benchmarks.solvers.write_book` saves it anew.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import inf
from pathlib import Path

import numpy as np

from parlour.games.mastermind import BOARDS, MastermindPlay, MastermindTurn, Pegs, compare
from parlour.solvers.mastermind import codes
from parlour.solvers.mastermind.codes import Counts
from parlour.solvers.mastermind.search import guesses_needed

PATH = Path(__file__).with_name("book.json")
BOARD = BOARDS["beginner"]
MOST_GUESSES = 5
BREADTH = 20


def initials(code: Pegs) -> str:
    return "".join(colour[0] for colour in code)


def entry(turns: Sequence[MastermindTurn]) -> str:
    return " ".join(f"{initials(t.guess)}:{t.feedback.exact}{t.feedback.partial}" for t in turns)


@cache
def saved_book() -> dict[str, str]:
    book: dict[str, str] = json.loads(PATH.read_text(encoding="utf-8"))
    return book


def look_up(play: MastermindPlay) -> Pegs | None:
    if play.setup != BOARD or (guess := saved_book().get(entry(play.turns))) is None:
        return None
    by_initial = {colour[0]: colour for colour in BOARD.colours}
    return tuple(by_initial[initial] for initial in guess)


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
                if best[0] <= 2 * len(
                    candidates
                ):  # Only a perfect guess beats that, and they come first.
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
