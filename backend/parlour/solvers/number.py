"""The number game: halve the range, but never so predictably that a secret is safe."""

from collections.abc import Sequence
from math import log2
from random import Random

from parlour.games.number import NumberGame, NumberPlay, NumberTurn
from parlour.solvers import grading
from parlour.solvers.conflicts import clashing_turns
from parlour.solvers.interface import Coach, Contradiction, Grade, Solver

GAME = NumberGame()


def candidates(play: NumberPlay) -> range:
    board = GAME.board(play)
    return range(board.low, board.high + 1)


def reach(tries: int) -> int:
    """How many numbers a search of this many guesses can cover."""
    return (1 << tries) - 1


class NumberSolver(Solver[int, NumberPlay], Coach[int, NumberPlay]):
    def next_guess(self, play: NumberPlay, tries_left: int, rng: Random) -> int:
        # Given the middle of a random sample, each side of it is again a random sample. So drawing
        # afresh on every turn is one binary search, and it covers every number equally often.
        field = candidates(play)
        covered = sorted(rng.sample(field, min(len(field), reach(tries_left))))
        return covered[len(covered) // 2]

    def contradiction(self, play: NumberPlay) -> Contradiction | None:
        def possible(turns: Sequence[NumberTurn]) -> bool:
            return bool(candidates(NumberPlay(setup=play.setup, turns=tuple(turns))))

        clash = clashing_turns(play.turns, possible)
        if not clash:
            return None
        return Contradiction([turn.number for turn in clash], accusation(play, clash))

    def grade(self, play: NumberPlay, number: int, tries_left: int) -> Grade[int]:
        turn = play.turns[number - 1]
        known = play.before_turn(number)
        field, after = candidates(known), candidates(known.with_turn(turn))
        guess, won = turn.guess, turn.feedback.result == "correct"
        equals = field if tries_left == 1 else field[(len(field) - 1) // 2 : len(field) // 2 + 1]
        best = guess if guess in equals else equals[(len(equals) - 1) // 2]

        if guess not in field:
            skill, luck = 0, 50
        elif tries_left == 1:
            skill, luck = 100, grading.luck([(1, True), (len(field) - 1, False)], won)
        else:
            skill = grading.skill(information(field, guess), information(field, best))
            outcomes = [(1, 0), *((side, -side) for side in sides(field, guess))]
            luck = grading.luck(outcomes, 0 if won else -len(after))

        comment = lesson(field, guess, best, tries_left)
        if won and len(field) > 2:
            comment += f" Hitting it was luck: 1 chance in {len(field)}."
        return Grade(
            best_guess=best,
            skill=skill,
            luck=luck,
            candidates_before=len(field),
            candidates_after=len(after),
            estimated=False,
            comment=comment,
        )


def accusation(play: NumberPlay, clash: list[NumberTurn]) -> str:
    said = [f"{turn.guess} was {turn.feedback.result.replace('_', ' ')}" for turn in clash]
    if len(clash) == 1:
        agreed = f"from {play.setup.low} to {play.setup.high}"
        return f"You said {said[0]}. We did agree on a number {agreed}."
    first, second = clash
    if abs(first.guess - second.guess) == 1 and second.feedback.result != "correct":
        return f"You said {said[0]} and {said[1].replace(' was', '')}. Nothing lies between them."
    return f"You said {said[0]}, and now that {said[1]}. No number is that versatile."


def sides(field: range, guess: int) -> tuple[int, int]:
    return guess - field[0], field[-1] - guess


def information(field: range, guess: int) -> float:
    """The bits that the answer to a guess within the field is expected to bring."""
    left = sum(side * log2(side) for side in sides(field, guess) if side)
    return log2(len(field)) - left / len(field)


def chance_of_winning(field: range, guess: int, tries_left: int) -> float:
    """With perfect play after this guess, and no more hints."""
    covered = sum(min(side, reach(tries_left - 1)) for side in sides(field, guess))
    return (1 + covered) / len(field)


def lesson(field: range, guess: int, best: int, tries_left: int) -> str:
    if len(field) == 1:
        ending = "and you took it" if guess == best else f"so {guess} threw a try away"
        return f"Only {best} was left, {ending}."
    span = f"from {field[0]} to {field[-1]}"
    if guess not in field:
        return f"You knew that it was {span}, so {guess} could neither win nor tell you anything."
    if tries_left == 1:
        return f"On the last try there is nothing to learn: any number {span} was as good."
    below, above = sides(field, guess)
    if abs(below - above) <= 1:
        most = grading.counted(max(below, above), "number")
        return f"An even split of the range {span}: no answer could leave more than {most}."
    split = (
        f"{guess} had {grading.counted(below, 'number')} below it and {above} above, and the "
        f"larger side is the likelier one. {best} leaves {len(field) // 2} at most."
    )
    yours, ideal = (chance_of_winning(field, g, tries_left) for g in (guess, best))
    if yours == ideal:
        return f"{split} Your chance of winning without further hints was no worse for it."
    return (
        f"{split} Your chance of winning without further hints fell from "
        f"{grading.percent(ideal)} to {grading.percent(yours)}."
    )
