"""Grading a Mastermind turn by the work that it was expected to save."""

from dataclasses import dataclass

import numpy as np

from parlour.games.mastermind import MastermindPlay, Pegs, compare
from parlour.solvers import grading, luck
from parlour.solvers.interface import Grade
from parlour.solvers.mastermind import codes, search
from parlour.solvers.mastermind.candidates import Candidates
from parlour.solvers.mastermind.codes import Counts

# Every code of the intermediate level fits, so only the advanced level is ever sampled.
SAMPLE_SIZE = 120_000
WASTED = "Every code still possible gave this guess the same answer, so it could teach you nothing."


@dataclass(frozen=True)
class Split:
    """How a guess sorts the possible codes by their answers."""

    groups: int
    largest: int
    """The size of the largest group, or its percentage where the codes were sampled."""
    estimated: bool
    saved: float
    """The guesses that it is expected to save, compared with one that tells nothing."""
    ruled_out: str | None
    """Why the guess cannot be the code."""

    def describe_largest(self) -> str:
        return f"about {self.largest}% of them" if self.estimated else f"{self.largest:,}"

    def describe(self) -> str:
        groups = grading.counted(self.groups, "group")
        if self.largest == 1 and not self.estimated:
            return f"{groups} of one"
        return f"{groups}, the largest holding {self.describe_largest()}"


def grade(play: MastermindPlay, number: int, tries_left: int) -> Grade[Pegs]:
    turn, known = play.turns[number - 1], play.before_turn(number)
    before = Candidates(play.setup, known.turns, known.hints)
    after = Candidates(play.setup, (*known.turns, turn), known.hints)
    won = turn.feedback.exact == play.setup.pegs
    ruled_out = why_impossible(known, turn.guess)

    if tries_left == 1 or before.count == 1:
        # Nothing is left to learn, or no time to use it: all that counts is a chance of winning.
        best = codes.decode(before.sample(1)[0]) if ruled_out else turn.guess
        skill = 0 if ruled_out else 100
        luck_mark, remark = (luck.AVERAGE, "") if ruled_out else luck.of_last_try(before.count, won)
        estimated = False
        comment = final_comment(before.count, ruled_out)
    else:
        scorer = search.Scorer(before, SAMPLE_SIZE)
        best = codes.decode(search.best_guess(before))
        estimated = not scorer.complete

        def split_by(guess: Pegs) -> tuple[Counts, Split]:
            code = codes.encode(guess)
            [parts] = scorer.split(code)
            largest = round(100 * parts.max() / parts.sum()) if estimated else int(parts.max())
            saved = max(0.0, float(search.guesses_needed(before.count) - scorer.costs(code)[0]))
            groups = int(np.count_nonzero(parts))
            return parts, Split(groups, largest, estimated, saved, why_impossible(known, guess))

        (parts, yours), (_, ideal) = split_by(turn.guess), split_by(best)
        skill = grading.skill(yours.saved, ideal.saved)
        groups = parts * (before.count / parts.sum())
        groups[codes.winning_outcome(play.setup.pegs)] = 0
        left = 0 if won else after.count
        luck_mark, remark = luck.of_narrowing(groups.tolist(), not ruled_out, left, "code")
        comment = WASTED if after.count == before.count else explain(yours, ideal, skill)
        if skill == 100:
            best = turn.guess

    return Grade(best, skill, luck_mark, before.count, after.count, estimated, comment + remark)


def why_impossible(known: MastermindPlay, guess: Pegs) -> str | None:
    for hint in known.hints:
        if guess[hint.position] != hint.colour:
            return f"a hint had shown that peg {hint.position + 1} is {hint.colour}"
    for turn in known.turns:
        if turn.guess == guess:
            return f"you had tried it on turn {turn.number}"
    for turn in known.turns:
        if compare(guess, turn.guess) != turn.feedback:
            return f"the answer on turn {turn.number} had ruled it out"
    return None


def final_comment(count: int, ruled_out: str | None) -> str:
    if count == 1:
        ending = f"and this was not it: {ruled_out}" if ruled_out else "and you found it"
        return f"Only one code fitted all that you knew, {ending}."
    if ruled_out:
        return f"The last row is for a code that can win, and this could not: {ruled_out}."
    return f"In the last row, any of the {count:,} codes that still fitted was as good as another."


def explain(yours: Split, best: Split, skill: int) -> str:
    """A guess is faulted only for what the best one does better."""
    sorting = f"Your guess sorts the possible codes into {yours.describe()}."
    if skill >= grading.NEAR_BEST:
        if yours.ruled_out:
            return f"It could not be the code, but it was a fine question. {sorting}"
        return f"A strong guess, and one that could win. {sorting}"

    faults = []
    more_groups, smaller_groups = best.groups > yours.groups, best.largest < yours.largest
    if more_groups and smaller_groups:
        faults.append(f"The best guess makes {best.describe()}.")
    elif more_groups:
        faults.append(f"The best guess makes {best.groups} groups.")
    elif smaller_groups:
        faults.append(f"The best guess's largest holds {best.describe_largest()}.")
    if yours.ruled_out and not best.ruled_out:
        faults.append(f"Yours could not win, as {yours.ruled_out}. The best guess could.")
    if not faults:
        faults.append("The best guess shares them out more evenly.")
    if best.ruled_out:
        faults.append("The best guess cannot be the code itself: it is only a good question.")
    worth = (
        "Compared with a guess that tells you nothing, on average "
        f"yours saves {yours.saved:.2f} guesses, and the best {best.saved:.2f}."
    )
    return " ".join([sorting, *faults, worth])
