"""A bot plays a whole challenge. The server holds all the state, so any step can be done again."""

from collections.abc import Callable
from functools import partial
from time import sleep
from typing import TypeVar

from parlour.client.batches import BATCH_SIZE
from parlour.client.bot_faults import Fault
from parlour.client.bots import BotPlayer, Listener
from parlour.client.challenge_models import Challenge, OwnStanding
from parlour.client.challenges import Challenges
from parlour.client.connection import retry_delay
from parlour.client.errors import ConnectionFailed, ParlourError, Refused, ResponseError

Result = TypeVar("Result")

# On top of the connection's own retries, which are over in seconds.
PAUSE_SECONDS = 3
MAX_PAUSES = 100


class StopIfBroken(Listener):
    def seems_broken(self, fault: Fault, failed: int, played: int) -> None:
        told = f"The bot failed in {failed} of {played} games, which are left unfinished."
        raise ParlourError("broken_bot", "\n".join([told, *fault.lines()]))


def play_challenge(
    challenges: Challenges,
    challenge: Challenge,
    nickname: str | None,
    player: BotPlayer,
    listener: Listener,
) -> OwnStanding:
    """Raises `challenge_closed` where the end came before the bot had begun every round."""

    def play_batch(first: int) -> None:
        player.play(challenges.enter_many(challenge.id, first))

    def play_live() -> None:
        for game in challenges.live_games(challenge.id):
            player.play([game])

    def register(nickname: str | None = None) -> OwnStanding:
        return _patiently(partial(challenges.register, challenge.id, nickname=nickname), listener)

    standing = register(nickname)
    if standing.played + standing.late == challenge.rounds - len(challenge.void_rounds):
        return standing
    if challenge.status != "open" and not (standing.ends_at and standing.open):
        raise Refused("challenge_closed", "This challenge has closed.", status=409)
    if challenge.pace == "live":
        _patiently(play_live, listener)
    else:
        for first in range(1, challenge.rounds + 1, BATCH_SIZE):
            _patiently(partial(play_batch, first), listener)
    return register()  # For one who has entered, it changes nothing and gives their standing.


def _patiently(step: Callable[[], Result], listener: Listener) -> Result:
    """Sit out a rate limit, or the minutes that a server takes to come back."""
    for _ in range(MAX_PAUSES):
        try:
            return step()
        except ParlourError as error:
            passing = isinstance(error, ConnectionFailed | ResponseError)
            delay = retry_delay(error, attempt=0) if passing else None
            if delay is None:
                raise
            seconds = max(delay, PAUSE_SECONDS)
            listener.waiting(error, seconds)
        sleep(seconds)
    return step()
