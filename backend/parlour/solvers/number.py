"""The number game: halve the range, but never so predictably that a secret is safe."""

from collections.abc import Sequence
from math import log2
from random import Random

from parlour.games.number import NumberGame, NumberPlay, NumberTurn
from parlour.kit.i18n import _, ngettext, percent, sentences
from parlour.solvers import grading, luck
from parlour.solvers.conflicts import clashing_turns
from parlour.solvers.interface import Coach, Contradiction, Grade, Solver

GAME = NumberGame()


def candidates(play: NumberPlay) -> range:
    board = GAME.board(play)
    return range(board.low, board.high + 1)


def numbers_covered(tries: int) -> int:
    """How many numbers a search of this many guesses can cover."""
    return (1 << tries) - 1


class NumberSolver(Solver[int, NumberPlay], Coach[int, NumberPlay]):
    def next_guess(self, play: NumberPlay, tries_left: int, rng: Random) -> int:
        # Given the middle of a random sample, each side of it is again a random sample. So drawing
        # afresh on every turn is one binary search, and it covers every number equally often.
        possible = candidates(play)
        covered = sorted(rng.sample(possible, min(len(possible), numbers_covered(tries_left))))
        return covered[len(covered) // 2]

    def contradiction(self, play: NumberPlay) -> Contradiction | None:
        def some_fit(turns: Sequence[NumberTurn]) -> bool:
            return bool(candidates(NumberPlay(setup=play.setup, turns=tuple(turns))))

        clash = clashing_turns(play.turns, some_fit)
        if not clash:
            return None
        return Contradiction([turn.number for turn in clash], describe_conflict(play, clash))

    def grade(self, play: NumberPlay, number: int, tries_left: int) -> Grade[int]:
        turn = play.turns[number - 1]
        known = play.before_turn(number)
        possible, after = candidates(known), candidates(known.with_turn(turn))
        guess, won = turn.guess, turn.feedback.result == "correct"
        best = possible[(len(possible) - 1) // 2]

        if guess not in possible:
            skill, luck_mark, remark = 0, luck.AVERAGE, ""
        elif tries_left == 1:
            skill = 100
            luck_mark, remark = luck.of_last_try(len(possible), won)
        else:
            chances = (chance_of_winning(possible, g, tries_left) for g in (guess, best))
            skill = min(share_of_information(possible, guess, best), grading.skill(*chances))
            groups = count_below_and_above(possible, guess)
            luck_mark, remark = luck.of_narrowing(groups, True, 0 if won else len(after), "number")

        return Grade(
            best_guess=guess if skill == 100 else best,
            skill=skill,
            luck=luck_mark,
            candidates_before=len(possible),
            candidates_after=len(after),
            estimated=False,
            comment=sentences(explain(possible, guess, best, tries_left), remark),
        )

    def count_candidates(self, play: NumberPlay) -> int:
        return len(candidates(play))


def describe_conflict(play: NumberPlay, clash: list[NumberTurn]) -> str:
    first, last = clash[0], clash[-1]
    was_low = first.feedback.result == "too_low"
    if len(clash) == 1:
        if was_low:
            said = _("You said {guess} was too low.", guess=last.guess)
        else:
            said = _("You said {guess} was too high.", guess=last.guess)
        low, high = play.setup.low, play.setup.high
        return sentences(
            said, _("We did agree on a number from {low} to {high}.", low=low, high=high)
        )

    guesses, is_correct = (
        {"first": first.guess, "last": last.guess},
        last.feedback.result == "correct",
    )
    if abs(first.guess - last.guess) == 1 and not is_correct:
        if was_low:
            said = _("You said {first} was too low and {last} too high.", **guesses)
        else:
            said = _("You said {first} was too high and {last} too low.", **guesses)
        return sentences(said, _("Nothing lies between them."))
    if is_correct and was_low:
        said = _("You said {first} was too low, and now that {last} was correct.", **guesses)
    elif is_correct:
        said = _("You said {first} was too high, and now that {last} was correct.", **guesses)
    elif was_low:
        said = _("You said {first} was too low, and now that {last} was too high.", **guesses)
    else:
        said = _("You said {first} was too high, and now that {last} was too low.", **guesses)
    return sentences(said, _("No number is that versatile."))


def count_below_and_above(possible: range, guess: int) -> tuple[int, int]:
    return guess - possible[0], possible[-1] - guess


def information(possible: range, guess: int) -> float:
    """The bits that the answer to a guess among the possible numbers is expected to bring."""
    left = sum(side * log2(side) for side in count_below_and_above(possible, guess) if side)
    return log2(len(possible)) - left / len(possible)


def share_of_information(possible: range, guess: int, best: int) -> int:
    return grading.skill(information(possible, guess), information(possible, best))


def chance_of_winning(possible: range, guess: int, tries_left: int) -> float:
    """With perfect play after this guess, and no more hints."""
    covered = sum(
        min(side, numbers_covered(tries_left - 1))
        for side in count_below_and_above(possible, guess)
    )
    return (1 + covered) / len(possible)


def explain(possible: range, guess: int, best: int, tries_left: int) -> str:
    if len(possible) == 1:
        if guess == best:
            return _("Only {best} was left, and you took it.", best=best)
        return _("Only {best} was left, so {guess} threw a try away.", best=best, guess=guess)
    span = {"low": possible[0], "high": possible[-1]}
    if guess not in possible:
        return _(
            "You knew that it was from {low} to {high}, "
            "so {guess} could neither win nor tell you anything.",
            guess=guess,
            **span,
        )
    if tries_left == 1:
        return _(
            "On the last try there is nothing to learn: "
            "any number from {low} to {high} was as good.",
            **span,
        )
    below, above = count_below_and_above(possible, guess)
    yours, ideal = (chance_of_winning(possible, g, tries_left) for g in (guess, best))
    share = share_of_information(possible, guess, best)
    if yours == ideal and share >= grading.NEAR_BEST:
        if abs(below - above) <= 1:
            return ngettext(
                "An even split of the range from {low} to {high}: "
                "no answer could leave more than {count} number.",
                "An even split of the range from {low} to {high}: "
                "no answer could leave more than {count} numbers.",
                max(below, above),
                **span,
            )
        return ngettext(
            "Near enough an even split of the range from {low} to {high}: "
            "no answer could leave more than {count} number.",
            "Near enough an even split of the range from {low} to {high}: "
            "no answer could leave more than {count} numbers.",
            max(below, above),
            **span,
        )
    parts = [
        ngettext(
            "{guess} had {count} number below it and {above} above, "
            "and the larger side is the likelier one.",
            "{guess} had {count} numbers below it and {above} above, "
            "and the larger side is the likelier one.",
            below,
            guess=guess,
            above=above,
        ),
        _("{best} leaves {most} at most.", best=best, most=len(possible) // 2),
    ]
    if share < 100:
        parts.append(_("Your guess stood to tell you {share} as much.", share=percent(share / 100)))
    if yours < ideal:
        parts.append(
            _(
                "Your chance of winning without further hints fell from {before} to {after}.",
                before=grading.percent(ideal),
                after=grading.percent(yours),
            )
        )
    return sentences(*parts)
