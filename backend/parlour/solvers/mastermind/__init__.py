"""Mastermind: count the codes that fit, and ask the question that splits them best."""

from random import Random

from parlour.games.mastermind import MastermindBoard, MastermindPlay, MastermindTurn, Pegs
from parlour.solvers.conflicts import clashing_turns
from parlour.solvers.grading import listed
from parlour.solvers.interface import Coach, Contradiction, Grade, Solver
from parlour.solvers.mastermind import book, codes, review, search
from parlour.solvers.mastermind.candidates import Candidates


class MastermindSolver(Solver[Pegs, MastermindPlay], Coach[Pegs, MastermindPlay]):
    def next_guess(self, play: MastermindPlay, tries_left: int, rng: Random) -> Pegs:
        if guess := book.look_up(play):
            return guess
        candidates = Candidates(play.setup, play.turns)
        if tries_left == 1:
            return codes.decode(candidates.sample(1)[0])
        return codes.decode(search.best_guess(candidates))

    def contradiction(self, play: MastermindPlay) -> Contradiction | None:
        clash = clashing_turns(play.turns, lambda turns: Candidates(play.setup, turns).count > 0)
        if not clash:
            return None
        return Contradiction([turn.number for turn in clash], describe_conflict(play.setup, clash))

    def grade(self, play: MastermindPlay, number: int, tries_left: int) -> Grade[Pegs]:
        return review.grade(play, number, tries_left)

    def count_candidates(self, play: MastermindPlay) -> int:
        return Candidates(play.setup, play.turns, play.hints).count


def describe_conflict(board: MastermindBoard, clash: list[MastermindTurn]) -> str:
    last = clash[-1].feedback
    said = f"You said {last.exact} in place and {last.partial} misplaced"
    if len(clash) > 1:
        earlier = [turn.number for turn in clash[:-1]]
        answers = "answer on turn" if len(earlier) == 1 else "answers on turns"
        return (
            f"{said}, but no code fits both that and your {answers} {listed(earlier)}. "
            f"I have been through all {len(board.colours) ** board.pegs:,}."
        )
    if (last.exact, last.partial) == (board.pegs - 1, 1):
        return f"{said}. With every other peg in its place, where would the last one go?"
    return f"{said}. No code in the box gives that answer to this guess, and I have looked."
