"""The host's remarks on guesses that could teach nothing, and on answers that were not true."""

from collections.abc import Collection
from random import Random

from parlour.games.interface import AnyPlay, Remark
from parlour.kit.i18n import _

REPEATED = (
    _("You have tried that already. Are you feeling quite well?"),
    _("That one again. Shall I open a window?"),
    _("The answer has not changed since you last asked. Do sit down if you feel faint."),
    _("We have been here before. Is there somebody I should call?"),
)
UNTRUE = Remark(kind="untrue", text=_("If that is your secret, this answer was not true."))


def repeated(play: AnyPlay, guess: object, rng: Random) -> Remark | None:
    if any(turn.guess == guess for turn in play.turns):
        return Remark(kind="repeated", text=rng.choice(REPEATED))
    return None


def known_above(number: int, rng: Random) -> Remark:
    texts = (
        _("You already knew it was above {number}.", number=number),
        _("Bold, considering you knew it was above {number}.", number=number),
        _("I did mention that it was above {number}. Perhaps I mumbled.", number=number),
        _("It was above {number} a moment ago, and it has not moved.", number=number),
    )
    return Remark(kind="wasted", text=rng.choice(texts))


def known_below(number: int, rng: Random) -> Remark:
    texts = (
        _("You already knew it was below {number}.", number=number),
        _("Bold, considering you knew it was below {number}.", number=number),
        _("I did mention that it was below {number}. Perhaps I mumbled.", number=number),
        _("It was below {number} a moment ago, and it has not moved.", number=number),
    )
    return Remark(kind="wasted", text=rng.choice(texts))


def mark_untrue(play: AnyPlay, numbers: Collection[int]) -> AnyPlay:
    """Marks these turns of a nightmare game, which has no other remarks, and clears the rest."""
    turns = tuple(
        turn.model_copy(update={"remark": UNTRUE if turn.number in numbers else None})
        for turn in play.turns
    )
    return play.model_copy(update={"turns": turns})
