"""The number game: halve the range, but never so predictably that a secret is safe."""

from collections.abc import Sequence
from math import log2
from random import Random

from parlour.games.number import NumberGame, NumberPlay, NumberTurn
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
            comment=explain(possible, guess, best, tries_left) + remark,
        )

    def count_candidates(self, play: NumberPlay) -> int:
        return len(candidates(play))


def describe_conflict(play: NumberPlay, clash: list[NumberTurn]) -> str:
    said = [f"{turn.guess} was {turn.feedback.result.replace('_', ' ')}" for turn in clash]
    if len(clash) == 1:
        agreed = f"from {play.setup.low} to {play.setup.high}"
        return f"You said {said[0]}. We did agree on a number {agreed}."
    first, second = clash
    if abs(first.guess - second.guess) == 1 and second.feedback.result != "correct":
        return f"You said {said[0]} and {said[1].replace(' was', '')}. Nothing lies between them."
    return f"You said {said[0]}, and now that {said[1]}. No number is that versatile."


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
        ending = "and you took it" if guess == best else f"so {guess} threw a try away"
        return f"Only {best} was left, {ending}."
    span = f"from {possible[0]} to {possible[-1]}"
    if guess not in possible:
        return f"You knew that it was {span}, so {guess} could neither win nor tell you anything."
    if tries_left == 1:
        return f"On the last try there is nothing to learn: any number {span} was as good."
    below, above = count_below_and_above(possible, guess)
    yours, ideal = (chance_of_winning(possible, g, tries_left) for g in (guess, best))
    share = share_of_information(possible, guess, best)
    if yours == ideal and share >= grading.NEAR_BEST:
        split = "An even split" if abs(below - above) <= 1 else "Near enough an even split"
        most = grading.counted(max(below, above), "number")
        return f"{split} of the range {span}: no answer could leave more than {most}."
    sentences = [
        f"{guess} had {grading.counted(below, 'number')} below it and {above} above, and the "
        f"larger side is the likelier one. {best} leaves {len(possible) // 2} at most."
    ]
    if share < 100:
        sentences.append(f"Your guess stood to tell you {share}% as much.")
    if yours < ideal:
        sentences.append(
            "Your chance of winning without further hints fell from "
            f"{grading.percent(ideal)} to {grading.percent(yours)}."
        )
    return " ".join(sentences)
