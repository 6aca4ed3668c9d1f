"""Playing a solver against an honest opponent, and summing up what happened."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any, TypeVar

import numpy as np

from parlour.games.interface import AnyGame, AnyPlay, Level
from parlour.solvers.interface import AnySolver

Result = TypeVar("Result")
Guesser = Callable[[Any, int], Any]


def timed(work: Callable[..., Result], *arguments: Any) -> tuple[Result, float]:
    """In milliseconds of CPU time, which other programs on the machine hardly disturb."""
    start = process_time()
    result = work(*arguments)
    return result, 1000 * (process_time() - start)


def play_out(game: AnyGame, level: Level, typed_secret: object, guesser: Guesser) -> Any:
    return play_on(game, level, *game.deal(level, typed_secret), guesser)


def play_on(game: AnyGame, level: Level, secret: Any, play: Any, guesser: Guesser) -> Any:
    while game.solution(play) is None and (tries_left := level.tries - game.tries_used(play)):
        guess = guesser(play, tries_left)
        play = game.add_turn(play, guess, game.judge(play, secret, guess))
    return play


class TimedSolver:
    """Moves as the server makes them: a check for a lie, then a guess.

    For solvers that give the same guess for the same turns, so a position is worked out only once.
    Its time still counts each time that it comes up.
    """

    def __init__(self, solver: AnySolver) -> None:
        self.times: list[float] = []
        self._solver = solver
        self._seen: dict[AnyPlay, tuple[Any, float]] = {}

    def __call__(self, play: AnyPlay, tries_left: int) -> Any:
        if play not in self._seen:
            self._seen[play] = timed(self._move, play, tries_left)
        guess, time = self._seen[play]
        self.times.append(time)
        return guess

    def _move(self, play: AnyPlay, tries_left: int) -> Any:
        if play.turns and (lie := self._solver.contradiction(play)):
            raise AssertionError(f"An honest player was told: {lie.detail}")
        return self._solver.next_guess(play, tries_left, Random(0))


def mean(values: Sequence[float]) -> str:
    return f"{fmean(values):.3f} ± {stdev(values) / sqrt(len(values)):.3f}"


def rate(wins: Sequence[bool]) -> str:
    share = fmean(wins)
    return f"{share:.1%} ± {100 * sqrt(share * (1 - share) / len(wins)):.1f}"


def spread(times: Sequence[float]) -> str:
    median, high, worst = np.percentile(times, [50, 95, 100])
    return f"median {median:.0f} ms, p95 {high:.0f} ms, worst {worst:.0f} ms"


def report(title: str, rows: Iterable[tuple[str, str]]) -> None:
    print(f"\n{title}")
    for label, figure in rows:
        print(f"  {label:<34}{figure}", flush=True)
