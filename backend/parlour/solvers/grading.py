"""The scale of skill, and the turns of phrase that every review shares."""

from collections.abc import Sequence

# From this skill up, the coach has no better guess worth mentioning.
NEAR_BEST = 97


def skill(worth: float, best_worth: float) -> int:
    """What a guess was worth, as a percentage of what the best one was."""
    return 100 if worth >= best_worth else round(100 * max(worth, 0) / best_worth)


def percent(chance: float) -> str:
    """A chance in words that never round it to a certainty."""
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"{chance:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[object]) -> str:
    """As in "1, 2 and 4"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} and {last}" if rest else last
