"""Closing a live round once everybody has finished it, with no host's page to do so."""

from datetime import timedelta

from sqlmodel import col, func, select

from parlour.features.challenges.deadlines import is_round_open
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.sessions.tables import SessionRow
from parlour.kit.database.transactions import Transaction

# Whoever has not begun a round by then is away, and the room does not wait for them.
AWAY_AFTER = timedelta(seconds=10)


def close_if_finished(tx: Transaction, challenge: ChallengeRow) -> None:
    """The challenge must be locked.

    If it is too soon to give up on the absent, `close_due_at` says when to look again. That is no
    deadline: one of them may yet begin, and a deadline that moved could reopen a shown round.
    """
    if not (challenge.auto_close and challenge.round_opened_at):
        return
    challenge.close_due_at = None
    if not is_round_open(tx, challenge, challenge.live_round):
        return
    theirs = (
        (col(SessionRow.challenge_id) == challenge.id)
        & (col(SessionRow.user_id) == PlayerRow.user_id)
        & (col(SessionRow.round) == challenge.live_round)
    )
    counts = select(
        func.count(), func.count(col(SessionRow.id)), func.count(col(SessionRow.finished_at))
    )
    listed = counts.select_from(PlayerRow).where(
        PlayerRow.challenge_id == challenge.id, PlayerRow.listed
    )
    players, begun, finished = tx.exec(listed.outerjoin(SessionRow, theirs)).one()
    if not finished or finished < begun:
        return
    away_at = challenge.round_opened_at + AWAY_AFTER
    if begun < players and tx.now < away_at:
        challenge.close_due_at = away_at
    else:
        challenge.round_ends_at = tx.now


def is_due(tx: Transaction, challenge: ChallengeRow) -> bool:
    return challenge.close_due_at is not None and challenge.close_due_at <= tx.now
