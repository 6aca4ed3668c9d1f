"""The scale of skill, and the turns of phrase that every review shares."""

from parlour.kit import i18n
from parlour.kit.i18n import Message, _

# From this skill up, the coach has no better guess worth mentioning.
NEAR_BEST = 97


def skill(worth: float, best_worth: float) -> int:
    """What a guess was worth, as a percentage of what the best one was."""
    return 100 if worth >= best_worth else round(100 * max(worth, 0) / best_worth)


def percent(chance: float) -> Message:
    """A chance in words that never round it to a certainty."""
    if 0 < chance < 0.01:
        # Translators: it stands wherever a percentage can. Write "<{share}" if words do not fit.
        return _("under {share}", share=i18n.percent(0.01))
    if 0.99 < chance < 1:
        # Translators: it stands wherever a percentage can. Write ">{share}" if words do not fit.
        return _("over {share}", share=i18n.percent(0.99))
    return i18n.percent(chance)


class Hundredths(float):
    """A number for a message, which English writes as 0.50 and not as 0.5."""

    def __new__(cls, number: float) -> "Hundredths":
        return super().__new__(cls, round(number, 2))

    def __format__(self, _spec: str) -> str:
        return super().__format__(".2f")
