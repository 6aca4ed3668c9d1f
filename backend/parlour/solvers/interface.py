"""What the computer can do with a game's turns. It is never given the secret."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from parlour.games.interface import GamePlay, Guess


@dataclass(frozen=True)
class Contradiction:
    conflicts: list[int]
    """The numbers of turns that cannot all be true: the last is among them, and none is spare."""
    detail: str


@dataclass(frozen=True)
class Grade(Generic[Guess]):
    """The coach's verdict on one turn. `skill` and `luck` run from 0 to 100."""

    best_guess: Guess | None
    skill: int | None
    luck: int | None
    candidates_before: int | None
    candidates_after: int | None
    estimated: bool
    comment: str


class Solver(ABC, Generic[Guess, GamePlay]):
    """The guesser of nightmare mode."""

    @abstractmethod
    def next_guess(self, play: GamePlay, tries_left: int, rng: Random) -> Guess:
        """The computer's guess in a game that is under way and has no contradiction."""

    @abstractmethod
    def contradiction(self, play: GamePlay) -> Contradiction | None:
        """Why no secret fits, given that one did before the last turn. None if one still does."""


class Coach(ABC, Generic[Guess, GamePlay]):
    """What gives a game its review."""

    @abstractmethod
    def grade(self, play: GamePlay, number: int, tries_left: int) -> Grade[Guess]:
        """Grade one turn of a finished game. `tries_left` is as it stood before that turn."""

    def count_candidates(self, play: GamePlay) -> int | None:
        """How many secrets fit the turns and the hints, in a game where they can be counted."""
        return None


AnySolver = Solver[Any, Any]
AnyCoach = Coach[Any, Any]
