"""Mastermind: count the codes that fit, and ask the question that splits them best."""

from random import Random

from parlour.games.mastermind import MastermindBoard, MastermindPlay, MastermindTurn, Pegs
from parlour.kit.i18n import _, listed, sentences
from parlour.solvers.conflicts import clashing_turns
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
    pegs = {"exact": last.exact, "partial": last.partial}
    if earlier := [turn.number for turn in clash[:-1]]:
        # Not a plural: the count is not written, and Russian would take 21 turns for one.
        if len(earlier) == 1:
            said = _(
                "You said {exact} in place and {partial} misplaced, "
                "but no code fits both that and your answer on turn {turn}.",
                turn=earlier[0],
                **pegs,
            )
        else:
            said = _(
                "You said {exact} in place and {partial} misplaced, "
                "but no code fits both that and your answers on turns {turns}.",
                turns=listed(earlier),
                **pegs,
            )
        total = len(board.colours) ** board.pegs
        return sentences(said, _("I have been through all {total}.", total=total))
    said = _("You said {exact} in place and {partial} misplaced.", **pegs)
    if (last.exact, last.partial) == (board.pegs - 1, 1):
        return sentences(said, _("With every other peg in its place, where would the last one go?"))
    return sentences(
        said, _("No code in the box gives that answer to this guess, and I have looked.")
    )
