"""Live challenges, whose author opens and closes each round for everybody."""

from datetime import timedelta

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service as challenges
from parlour.features.challenges.deadlines import is_round_open
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.tables import ChallengeRow
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _


def open_round(tx: Transaction, me: Identity, challenge_id: str, number: int) -> Challenge:
    row, latest = _lock_live(tx, me, challenge_id)
    if number > row.rounds:
        raise Refusal(
            "round_not_open", _("This challenge ends with round {round}.", round=str(row.rounds))
        )
    if number > latest:
        challenges.require_open(tx, row)
        if number > latest + 1:
            raise Refusal("round_not_open", _("Round {round} comes first.", round=str(latest + 1)))
        row.live_round, row.round_opened_at, row.close_due_at = number, tx.now, None
        row.round_ends_at = tx.now + timedelta(seconds=row.seconds) if row.seconds else None
    return challenges.show(tx, row)


def close_round(tx: Transaction, me: Identity, challenge_id: str, number: int) -> Challenge:
    row, latest = _lock_live(tx, me, challenge_id)
    if number > latest:
        raise Refusal("round_not_open", _("Round {round} has not been opened.", round=str(number)))
    if is_round_open(tx, row, number):
        row.round_ends_at = tx.now
    return challenges.show(tx, row)


def _lock_live(tx: Transaction, me: Identity, challenge_id: str) -> tuple[ChallengeRow, int]:
    row = challenges.lock_own(tx, me, challenge_id)
    if row.live_round is None:
        raise Refusal(
            "round_not_open", _("This challenge is not live: each plays at their own pace.")
        )
    return row, row.live_round
