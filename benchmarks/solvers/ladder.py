"""The solver's mean points at each level, which the ladder shows as a mark to beat.

A game of phrases has none: it would depend on the server's own phrases.
"""

import json
from collections.abc import Sequence
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from parlour.features.scores.leaderboards import SOLVER_MARKS_FILE
from parlour.games import GAMES
from parlour.games.interface import AnyGame, Level
from parlour.games.mastermind import BOARDS
from parlour.games.scoring import score
from parlour.solvers import SOLVERS

from .harness import Guesser, TimedSolver, play_out, report

DRAWN_CODES = 1000


def _secrets(game: AnyGame, level: Level, rng: Random) -> Sequence[Any]:
    if game.name == "number":
        return [*range(1, 101)] * 200
    board = BOARDS[level.name]
    if level.name == "beginner":
        return list(product(board.colours, repeat=board.pegs))
    return [rng.choices(board.colours, k=board.pegs) for _ in range(DRAWN_CODES)]


def _mark(game: AnyGame, level: Level) -> dict[str, float]:
    rng, solver, points = Random(0), SOLVERS[game.name], []
    guesser: Guesser = TimedSolver(solver)
    if game.name == "number":  # Its guesses are drawn at random.
        guesser = lambda play, tries_left: solver.next_guess(play, tries_left, rng)  # noqa: E731
    for secret in _secrets(game, level, rng):
        play = play_out(game, level, secret, guesser)
        points.append(0 if game.solution(play) is None else score(level, len(play.turns), 0))
    error = stdev(points) / sqrt(len(points))
    return {"skill": round(fmean(points), 2), "skill_error": round(error, 2), "games": len(points)}


def run() -> None:
    marks = {
        name: {level.name: _mark(GAMES[name], level) for level in GAMES[name].levels}
        for name in ("number", "mastermind")
    }
    SOLVER_MARKS_FILE.write_text(json.dumps(marks, indent=2) + "\n")
    for name, levels in marks.items():
        report(name, ((level, str(mark)) for level, mark in levels.items()))
