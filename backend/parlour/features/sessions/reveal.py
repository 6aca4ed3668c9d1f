"""Telling a nightmare game's secret: the one move that is refused and yet leaves a mark."""

from functools import partial

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.sessions import moves, service, storage
from parlour.features.sessions.schemas import GameSession
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Transaction


def reveal(
    tx: Transaction, me: Identity, session_id: str, key: IdempotencyKey | None, typed: object
) -> GameSession | Refusal:
    """A contradiction is returned, since raising it would roll back the loss that it causes."""
    try:
        return service.make_move(tx, me, session_id, key, partial(moves.reveal, typed=typed))
    except moves.UntrueAnswers as refusal:
        # As after any refusal, the version and the key that the caller holds are still good.
        stored, after = storage.load(tx, me, session_id, lock=True), refusal.after
        stored.change(play=after.play, secret=after.secret, status=after.status)
        storage.save(tx, [stored])
        return refusal
