"""The host's remarks on guesses that could teach nothing, and on answers that were not true."""

from collections.abc import Collection
from random import Random

from parlour.games.interface import AnyPlay, Remark

REPEATED = (
    "You have tried that already. Are you feeling quite well?",
    "That one again. Shall I open a window?",
    "The answer has not changed since you last asked. Do sit down if you feel faint.",
    "We have been here before. Is there somebody I should call?",
)
WASTED = (
    "You already knew it was {known}.",
    "Bold, considering you knew it was {known}.",
    "I did mention that it was {known}. Perhaps I mumbled.",
    "It was {known} a moment ago, and it has not moved.",
)
UNTRUE = Remark(kind="untrue", text="If that is your secret, this answer was not true.")


def repeated(play: AnyPlay, guess: object, rng: Random) -> Remark | None:
    if any(turn.guess == guess for turn in play.turns):
        return Remark(kind="repeated", text=rng.choice(REPEATED))
    return None


def wasted(known: str, rng: Random) -> Remark:
    return Remark(kind="wasted", text=rng.choice(WASTED).format(known=known))


def mark_untrue(play: AnyPlay, numbers: Collection[int]) -> AnyPlay:
    """Marks these turns of a nightmare game, which has no other remarks, and clears the rest."""
    turns = tuple(
        turn.model_copy(update={"remark": UNTRUE if turn.number in numbers else None})
        for turn in play.turns
    )
    return play.model_copy(update={"turns": turns})
