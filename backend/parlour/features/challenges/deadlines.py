"""When a challenge and its rounds end. A deadline is a stored time: nothing runs when it passes."""

from datetime import datetime

from parlour.features.challenges.tables import StoredChallenge
from parlour.kit.clock import end_of
from parlour.kit.database.transactions import Transaction


def deadline_of(tx: Transaction, challenge: StoredChallenge) -> datetime | None:
    return end_of(challenge.day, tx.zone) if challenge.day else challenge.ends_at


def round_deadline_of(challenge: StoredChallenge) -> datetime | None:
    """Of a live challenge's latest round."""
    return min(filter(None, (challenge.round_ends_at, challenge.ends_at)), default=None)


def has_ended(tx: Transaction, challenge: StoredChallenge, own: datetime | None = None) -> bool:
    """`own` is a player's own deadline, which takes the place of the challenge's."""
    if own:
        return _has_passed(tx, own)
    if challenge.live_round == challenge.rounds:
        return _has_passed(tx, round_deadline_of(challenge))
    return _has_passed(tx, deadline_of(tx, challenge))


def is_round_open(tx: Transaction, challenge: StoredChallenge, number: int | None) -> bool:
    if not challenge.is_live:
        return not has_ended(tx, challenge)
    is_latest = bool(number) and number == challenge.live_round
    return is_latest and not _has_passed(tx, round_deadline_of(challenge))


def rounds_over(tx: Transaction, challenge: StoredChallenge) -> int:
    """A game that is still under way in one of these first rounds has run out of time."""
    if challenge.live_round is not None:
        return challenge.live_round - is_round_open(tx, challenge, challenge.live_round)
    # A daily counts for its own day, however long after midnight it ends.
    return challenge.rounds if not challenge.day and has_ended(tx, challenge) else 0


def _has_passed(tx: Transaction, deadline: datetime | None) -> bool:
    return deadline is not None and deadline <= tx.now
