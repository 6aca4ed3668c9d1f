"""The scale of luck: how an answer compares with the others that its guess could have met."""

from collections.abc import Iterable, Sequence
from math import log2
from typing import Literal

from parlour.kit.i18n import _, ngettext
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


def remark(luck: int, sentence: str) -> str:
    """The sentence to add to the comment, or nothing for ordinary luck."""
    return "" if abs(luck - AVERAGE) < WORTH_EXPLAINING else sentence


def of_last_try(candidates: int, won: bool) -> tuple[int, str]:
    """The mark and remark for a possible secret, played when only winning counts."""
    luck = mark([(1, True), (candidates - 1, False)], won)
    return luck, remark(luck, _one_chance_in(candidates, won))


def of_narrowing(
    groups: Sequence[float], can_win: bool, left: int, noun: Literal["number", "code"]
) -> tuple[int, str]:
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
        return luck, remark(luck, _one_chance_in(round(total), won=True))

    usual = round(sum(weight * count for weight, count in outcomes) / total)
    lucky = luck > AVERAGE
    # Rounding, or one huge group, can put the average on the side that would explain nothing.
    explains = usual > left if lucky else usual < left
    others = sum(weight for weight, count in outcomes if (count > left if lucky else count < left))
    say = _numbers_left if noun == "number" else _codes_left
    sentence = say(left, lucky, usual if explains else None, grading.percent(others / total))
    return luck, remark(luck, sentence)


def _one_chance_in(total: int, won: bool) -> str:
    if won:
        return _("Lucky: it had 1 chance in {total} of winning, and it did.", total=total)
    return _("Unlucky: it had 1 chance in {total} of winning, and it did not.", total=total)


def _numbers_left(left: int, lucky: bool, usual: int | None, chance: str) -> str:
    if usual is not None and lucky:
        return ngettext(
            "Lucky: the answer left {count} number, against {usual} on average.",
            "Lucky: the answer left {count} numbers, against {usual} on average.",
            left,
            usual=usual,
        )
    if usual is not None:
        return ngettext(
            "Unlucky: the answer left {count} number, against {usual} on average.",
            "Unlucky: the answer left {count} numbers, against {usual} on average.",
            left,
            usual=usual,
        )
    if lucky:
        return ngettext(
            "Lucky: the answer left {count} number, and {chance} of the time it would go worse.",
            "Lucky: the answer left {count} numbers, and {chance} of the time it would go worse.",
            left,
            chance=chance,
        )
    return ngettext(
        "Unlucky: the answer left {count} number, and {chance} of the time it would go better.",
        "Unlucky: the answer left {count} numbers, and {chance} of the time it would go better.",
        left,
        chance=chance,
    )


def _codes_left(left: int, lucky: bool, usual: int | None, chance: str) -> str:
    if usual is not None and lucky:
        return ngettext(
            "Lucky: the answer left {count} code, against {usual} on average.",
            "Lucky: the answer left {count} codes, against {usual} on average.",
            left,
            usual=usual,
        )
    if usual is not None:
        return ngettext(
            "Unlucky: the answer left {count} code, against {usual} on average.",
            "Unlucky: the answer left {count} codes, against {usual} on average.",
            left,
            usual=usual,
        )
    if lucky:
        return ngettext(
            "Lucky: the answer left {count} code, and {chance} of the time it would go worse.",
            "Lucky: the answer left {count} codes, and {chance} of the time it would go worse.",
            left,
            chance=chance,
        )
    return ngettext(
        "Unlucky: the answer left {count} code, and {chance} of the time it would go better.",
        "Unlucky: the answer left {count} codes, and {chance} of the time it would go better.",
        left,
        chance=chance,
    )
