"""Live challenges, whose author opens and closes each round for everybody."""

from datetime import timedelta

from parlour.accounts.tokens import Identity
from parlour.challenges import service
from parlour.challenges.schemas import Challenge
from parlour.database.transactions import Database, Transaction
from parlour.errors import Refusal
from parlour.players.deadlines import is_round_open
from parlour.players.tables import ChallengeRow, StoredChallenge
from parlour.sessions import auto_close


def open_round(tx: Transaction, me: Identity, challenge_id: str, number: int) -> Challenge:
    row, latest = _lock_live(tx, me, challenge_id)
    if number > row.rounds:
        raise Refusal("round_not_open", f"This challenge ends with round {row.rounds}.")
    if number > latest:
        service.require_open(tx, row)
        if number > latest + 1:
            raise Refusal("round_not_open", f"Round {latest + 1} comes first.")
        row.live_round, row.round_opened_at, row.close_due_at = number, tx.now, None
        row.round_ends_at = tx.now + timedelta(seconds=row.seconds) if row.seconds else None
    return service.show(tx, row)


def close_round(tx: Transaction, me: Identity, challenge_id: str, number: int) -> Challenge:
    row, latest = _lock_live(tx, me, challenge_id)
    if number > latest:
        raise Refusal("round_not_open", f"Round {number} has not been opened.")
    if is_round_open(tx, row, number):
        row.round_ends_at = tx.now
    return service.show(tx, row)


async def get_challenge(database: Database, challenge_id: str) -> Challenge:
    """Whoever next reads or watches a round that is due to close has it closed."""

    def read(tx: Transaction) -> Challenge | None:
        row = service.load(tx, challenge_id)
        return None if auto_close.is_due(tx, row) else service.show(tx, row)

    return await database.read(read) or await database.write(close_if_finished, challenge_id)


def close_if_finished(tx: Transaction, challenge_id: str) -> Challenge:
    row = service.load(tx, challenge_id)
    service.lock(tx, row)
    auto_close.close_if_finished(tx, row)
    return service.show(tx, row)


def require_open_round(tx: Transaction, row: StoredChallenge, number: int) -> None:
    if not is_round_open(tx, row, row.live_round):
        raise Refusal("round_not_open", "No round is open. Wait for the host.")
    if number != row.live_round:
        raise Refusal("round_not_open", f"The round that is open is round {row.live_round}.")


def _lock_live(tx: Transaction, me: Identity, challenge_id: str) -> tuple[ChallengeRow, int]:
    row = service.lock_own(tx, me, challenge_id)
    if row.live_round is None:
        raise Refusal("round_not_open", "This challenge is not live: each plays at their own pace.")
    return row, row.live_round
