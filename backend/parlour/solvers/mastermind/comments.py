"""What the Mastermind coach says. Each variant is a whole sentence, so that it translates."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from parlour.kit.i18n import _, ngettext, percent, sentences
from parlour.solvers.grading import NEAR_BEST, Hundredths

WASTED = _(
    "Every code still possible gave this guess the same answer, so it could teach you nothing."
)
COLOUR_NAMES = {
    "red": _("red"),
    "green": _("green"),
    "blue": _("blue"),
    "yellow": _("yellow"),
    "cyan": _("cyan"),
    "magenta": _("magenta"),
    "orange": _("orange"),
    "white": _("white"),
}


@dataclass(frozen=True)
class RuledOut:
    by: Literal["hint", "repeat", "answer"]
    values: Mapping[str, object]
    """For the sentence: a peg and its colour, or a turn."""


@dataclass(frozen=True)
class Split:
    """How a guess sorts the possible codes by their answers."""

    groups: int
    largest: int
    """The size of the largest group, or its percentage where the codes were sampled."""
    estimated: bool
    saved: float
    """The guesses that it is expected to save, compared with one that tells nothing."""
    ruled_out: RuledOut | None
    """Why the guess cannot be the code."""


def final_comment(count: int, ruled_out: RuledOut | None) -> str:
    if ruled_out:
        return _not_the_only_code(ruled_out) if count == 1 else _wasted_last_row(ruled_out)
    if count == 1:
        return _("Only one code fitted all that you knew, and you found it.")
    return ngettext(
        "In the last row, any of the {count} code that still fitted was as good as another.",
        "In the last row, any of the {count} codes that still fitted was as good as another.",
        count,
    )


def explain(yours: Split, best: Split, skill: int) -> str:
    """A guess is faulted only for what the best one does better."""
    sorting = _your_groups(yours)
    if skill >= NEAR_BEST:
        if yours.ruled_out:
            return sentences(_("It could not be the code, but it was a fine question."), sorting)
        return sentences(_("A strong guess, and one that could win."), sorting)

    faults = []
    more_groups, smaller_groups = best.groups > yours.groups, best.largest < yours.largest
    if more_groups and smaller_groups:
        faults.append(_best_groups(best))
    elif more_groups:
        faults.append(
            ngettext(
                "The best guess makes {count} group.",
                "The best guess makes {count} groups.",
                best.groups,
            )
        )
    elif smaller_groups and best.estimated:
        share = percent(best.largest / 100)
        faults.append(_("The best guess's largest holds about {share} of them.", share=share))
    elif smaller_groups:
        faults.append(_("The best guess's largest holds {largest}.", largest=best.largest))
    if yours.ruled_out and not best.ruled_out:
        faults += [_could_not_win(yours.ruled_out), _("The best guess could.")]
    if not faults:
        faults.append(_("The best guess shares them out more evenly."))
    if best.ruled_out:
        faults.append(_("The best guess cannot be the code itself: it is only a good question."))
    worth = _(
        "Compared with a guess that tells you nothing, on average "
        "yours saves {yours} guesses, and the best {best}.",
        yours=Hundredths(yours.saved),
        best=Hundredths(best.saved),
    )
    return sentences(sorting, *faults, worth)


def _your_groups(split: Split) -> str:
    if split.estimated:
        return ngettext(
            "Your guess sorts the possible codes into {count} group, "
            "the largest holding about {share} of them.",
            "Your guess sorts the possible codes into {count} groups, "
            "the largest holding about {share} of them.",
            split.groups,
            share=percent(split.largest / 100),
        )
    if split.largest == 1:
        return ngettext(
            "Your guess sorts the possible codes into {count} group of one.",
            "Your guess sorts the possible codes into {count} groups of one.",
            split.groups,
        )
    return ngettext(
        "Your guess sorts the possible codes into {count} group, the largest holding {largest}.",
        "Your guess sorts the possible codes into {count} groups, the largest holding {largest}.",
        split.groups,
        largest=split.largest,
    )


def _best_groups(split: Split) -> str:
    if split.estimated:
        return ngettext(
            "The best guess makes {count} group, the largest holding about {share} of them.",
            "The best guess makes {count} groups, the largest holding about {share} of them.",
            split.groups,
            share=percent(split.largest / 100),
        )
    if split.largest == 1:
        return ngettext(
            "The best guess makes {count} group of one.",
            "The best guess makes {count} groups of one.",
            split.groups,
        )
    return ngettext(
        "The best guess makes {count} group, the largest holding {largest}.",
        "The best guess makes {count} groups, the largest holding {largest}.",
        split.groups,
        largest=split.largest,
    )


def _not_the_only_code(why: RuledOut) -> str:
    if why.by == "hint":
        return _(
            "Only one code fitted all that you knew, and this was not it: "
            "a hint had shown that peg {peg} is {colour}.",
            **why.values,
        )
    if why.by == "repeat":
        return _(
            "Only one code fitted all that you knew, and this was not it: "
            "you had tried it on turn {turn}.",
            **why.values,
        )
    return _(
        "Only one code fitted all that you knew, and this was not it: "
        "the answer on turn {turn} had ruled it out.",
        **why.values,
    )


def _wasted_last_row(why: RuledOut) -> str:
    if why.by == "hint":
        return _(
            "The last row is for a code that can win, and this could not: "
            "a hint had shown that peg {peg} is {colour}.",
            **why.values,
        )
    if why.by == "repeat":
        return _(
            "The last row is for a code that can win, and this could not: "
            "you had tried it on turn {turn}.",
            **why.values,
        )
    return _(
        "The last row is for a code that can win, and this could not: "
        "the answer on turn {turn} had ruled it out.",
        **why.values,
    )


def _could_not_win(why: RuledOut) -> str:
    if why.by == "hint":
        return _(
            "Yours could not win, as a hint had shown that peg {peg} is {colour}.", **why.values
        )
    if why.by == "repeat":
        return _("Yours could not win, as you had tried it on turn {turn}.", **why.values)
    return _("Yours could not win, as the answer on turn {turn} had ruled it out.", **why.values)
