"""The scale of luck: how an answer compares with the others that its guess could have met."""

from collections.abc import Iterable, Sequence
from math import log2

from parlour.solvers import grading

AVERAGE = 50
# This far from the average, a mark is explained in the comment.
WORTH_EXPLAINING = 15


def mark(outcomes: Iterable[tuple[float, float]], merit: float) -> int:
    """The percentile of `merit` among a guess's outcomes, each a (weight, merit).

    A lead of 1 or more beats another outcome outright, and a smaller one is that much nearer to a
    tie. What one outcome gains the other loses, so luck averages 50 for every guess, good or bad.
    """
    total = lead = 0.0
    for weight, other in outcomes:
        total += weight
        lead += weight * max(-1, min(merit - other, 1))
    return round(AVERAGE * (1 + lead / total))


def remark(luck: int, reason: str) -> str:
    """A sentence to add to the comment, or nothing for ordinary luck."""
    if abs(luck - AVERAGE) < WORTH_EXPLAINING:
        return ""
    return f" {'Lucky' if luck > AVERAGE else 'Unlucky'}: {reason}."


def of_last_try(candidates: int, won: bool) -> tuple[int, str]:
    """The mark and remark for a possible secret, played when only winning counts."""
    luck = mark([(1, True), (candidates - 1, False)], won)
    ending = "and it did" if won else "and it did not"
    return luck, remark(luck, f"it had 1 chance in {candidates:,} of winning, {ending}")


def of_narrowing(groups: Sequence[float], can_win: bool, left: int, noun: str) -> tuple[int, str]:
    """The mark and remark for an answer that left `left` candidates, or 0 for a win.

    `groups` is how many each answer but the winning one would leave.
    """

    def merit(count: float) -> float:
        """Each halving is worth 1, and so is a win over having one candidate left."""
        return -log2(count) if count else 1

    outcomes = [(can_win, 0), *((size, size) for size in groups if size)]
    total = sum(weight for weight, _ in outcomes)
    luck = mark([(weight, merit(count)) for weight, count in outcomes], merit(left))
    if not left:
        return luck, remark(luck, f"it had 1 chance in {total:,.0f} of winning, and it did")

    reason = f"the answer left {grading.counted(left, noun)}"
    usual = round(sum(weight * count for weight, count in outcomes) / total)
    lucky = luck > AVERAGE
    if usual > left if lucky else usual < left:
        return luck, remark(luck, f"{reason}, against {usual:,} on average")
    # Rounding, or one huge group, can put the average on the side that would explain nothing.
    others = sum(weight for weight, count in outcomes if (count > left if lucky else count < left))
    chance = grading.percent(others / total)
    return luck, remark(
        luck, f"{reason}, and {chance} of the time it would go {'worse' if lucky else 'better'}"
    )
