"""Grading a Mastermind turn by the work that it was expected to save."""

import numpy as np

from parlour.games.mastermind import MastermindPlay, Pegs, compare
from parlour.kit.i18n import sentences
from parlour.solvers import grading, luck
from parlour.solvers.interface import Grade
from parlour.solvers.mastermind import codes, search
from parlour.solvers.mastermind.candidates import Candidates
from parlour.solvers.mastermind.codes import Counts
from parlour.solvers.mastermind.comments import (
    COLOUR_NAMES,
    WASTED,
    RuledOut,
    Split,
    explain,
    final_comment,
)

# Every code of the intermediate level fits, so only the advanced level is ever sampled.
SAMPLE_SIZE = 120_000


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

    comment = sentences(comment, remark)
    return Grade(best, skill, luck_mark, before.count, after.count, estimated, comment)


def why_impossible(known: MastermindPlay, guess: Pegs) -> RuledOut | None:
    for hint in known.hints:
        if guess[hint.position] != hint.colour:
            return RuledOut("hint", {"peg": hint.position + 1, "colour": COLOUR_NAMES[hint.colour]})
    for turn in known.turns:
        if turn.guess == guess:
            return RuledOut("repeat", {"turn": turn.number})
    for turn in known.turns:
        if compare(guess, turn.guess) != turn.feedback:
            return RuledOut("answer", {"turn": turn.number})
    return None
