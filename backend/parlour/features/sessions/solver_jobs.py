"""The solvers as plain functions, to be sent by name to a process that loads nothing else."""

from secrets import SystemRandom
from typing import Any

from parlour.games.interface import AnyPlay
from parlour.solvers import COACHES, SOLVERS
from parlour.solvers.interface import Contradiction, Grade


def next_guess(game: str, play: AnyPlay, tries_left: int) -> Any:
    return SOLVERS[game].next_guess(play, tries_left, SystemRandom())


def contradiction(game: str, play: AnyPlay) -> Contradiction | None:
    return SOLVERS[game].contradiction(play)


def grade(game: str, play: AnyPlay, number: int, tries_left: int) -> Grade[Any]:
    return COACHES[game].grade(play, number, tries_left)


def count_candidates(game: str, plays: list[AnyPlay]) -> list[int | None]:
    return [COACHES[game].count_candidates(play) for play in plays]
