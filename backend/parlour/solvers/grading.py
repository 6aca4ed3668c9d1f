"""The scales of skill and luck, and the turns of phrase that every review shares."""

from collections.abc import Iterable, Sequence

# From this skill up, the coach has no better guess worth mentioning.
NEAR_BEST = 97


def skill(worth: float, best_worth: float) -> int:
    """What a guess was worth, as a percentage of what the best one was."""
    return 100 if worth >= best_worth else round(100 * max(worth, 0) / best_worth)


def luck(outcomes: Iterable[tuple[float, float]], merit: float) -> int:
    """The percentile of `merit` among a guess's outcomes, each a (weight, merit).

    Ties count half, so that luck averages 50 for every guess, good or bad.
    """
    total = beaten = 0.0
    for weight, other in outcomes:
        total += weight
        beaten += weight if other < merit else weight / 2 if other == merit else 0
    return round(100 * beaten / total)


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
