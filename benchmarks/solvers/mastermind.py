"""Mastermind: guesses to a win, beside the published records and a plain filter."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
from benchmarks.solvers.write_book import BookSearch

from parlour.games.mastermind import BOARDS, Mastermind, MastermindFeedback, Pegs, compare
from parlour.solvers import SOLVERS
from parlour.solvers.mastermind import book
from parlour.solvers.mastermind.codes import Codes, decode, every_code

from .harness import TimedSolver, mean, play_out, report, spread, timed

GAME = Mastermind()
RANDOM_CODES = 2_000
RECORDS = {
    "beginner": "4.341 (5,626), worst 5: the optimum (Koyama and Lai, 1993)",
    "intermediate": "5.595, worst 8: entropy over every code (mikemag/Mastermind)",
    "advanced": "7.027, worst 11: entropy over every code (mikemag/Mastermind)",
}


def plain_filter(field: Codes, guess: Codes, feedback: MastermindFeedback) -> Codes:
    """The codes that would give this feedback, by looking at every one."""
    exact = (field == guess).sum(axis=1, dtype=np.uint8)
    shared = np.zeros(len(field), np.uint8)
    for colour, count in enumerate(np.bincount(guess).tolist()):
        if count:
            shared += np.minimum((field == colour).sum(axis=1, dtype=np.uint8), count)
    fitting: Codes = field[(exact == feedback.exact) & (shared - exact == feedback.partial)]
    return fitting


def baseline(field: Codes, secrets: list[Pegs], times: list[float], turn: int = 1) -> Iterator[int]:
    """Play the first code left. Secrets that have met the same answers share the filtering."""
    guess = decode(field[0])
    by_feedback = defaultdict(list)
    for secret in secrets:
        if secret == guess:
            yield turn
        else:
            by_feedback[compare(secret, guess)].append(secret)
    for feedback, group in by_feedback.items():
        rest, time = timed(plain_filter, field, field[0], feedback)
        if turn == 1:
            times.append(time)
        yield from baseline(rest, group, times, turn + 1)


def summary(guesses: list[int], tries: int, sampled: bool) -> str:
    total = f"{sum(guesses) / len(guesses):.3f} ({sum(guesses):,})"
    lost = sum(count > tries for count in guesses)
    return f"{mean(guesses) if sampled else total}, worst {max(guesses)}, {lost} lost"


def measure(name: str) -> None:
    level, board, rng = GAME.level(name), BOARDS[name], Random(0)
    sampled = board != book.BOARD
    if sampled:
        secrets = [tuple(rng.choices(board.colours, k=board.pegs)) for _ in range(RANDOM_CODES)]
    else:
        secrets = list(product(board.colours, repeat=board.pegs))

    solver = TimedSolver(SOLVERS[GAME.name])
    plays = [play_out(GAME, level, secret, solver) for secret in secrets]
    # A lost game would have needed at least one more guess.
    ours = [len(play.turns) + (GAME.solution(play) is None) for play in plays]
    filters: list[float] = []
    plain = list(baseline(every_code(board.pegs, len(board.colours)), secrets, filters))
    first_filter = np.median(filters)
    middle, high = first_filter / np.percentile(solver.times, [50, 95])
    report(
        f"Mastermind {board.pegs} x {len(board.colours)}, {len(secrets):,} codes",
        [
            ("solver", summary(ours, level.tries, sampled)),
            ("published", RECORDS[name]),
            ("baseline", summary(plain, level.tries, sampled)),
            ("move", spread(solver.times)),
            ("baseline's first filter", f"{first_filter:.1f} ms"),
            ("that filter, in moves", f"{middle:.1f} at the median, {high:.1f} at p95"),
        ],
    )


def run() -> None:
    for name in BOARDS:
        measure(name)
    found, time = timed(BookSearch().book)
    same = "the same as" if found == book.saved_book() else "DIFFERENT FROM"
    report("The 4 x 6 book", [("a new search", f"{same} the saved one, in {time / 1000:.0f} s")])
