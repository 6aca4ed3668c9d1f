"""Skill: the mean points of a player's latest ranked games at one level."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

LATEST = 50
FEWEST = 10
KEPT = LATEST + 1  # since the last may be unfinished

# Oldest first: the points of each game, or its id while it is unfinished.
Recent = Sequence[int | str]


class Skill(NamedTuple):
    mean: float | None
    error: float | None  # the standard error of that mean
    games: int


def skill_of(recent: Recent) -> Skill:
    """An unfinished game counts as 0, so that leaving a bad one gains nothing. The latest waits."""
    counted = recent[:-1] if recent and isinstance(recent[-1], str) else recent
    points = [0 if isinstance(game, str) else game for game in counted[-LATEST:]]
    games = len(points)
    if games < FEWEST:
        return Skill(None, None, games)
    mean = sum(points) / games
    variance = sum((each - mean) ** 2 for each in points) / (games - 1)
    return Skill(mean, round(sqrt(variance / games), 2), games)


def skill_columns(recent: Recent) -> dict[str, Any]:
    """Of a tally."""
    return {"recent": list(recent[-KEPT:]), "skill": skill_of(recent).mean}
