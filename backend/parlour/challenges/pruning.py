"""Deleting guests who have long been away."""

from datetime import timedelta

from sqlalchemy.orm import aliased
from sqlmodel import col, delete, select

from parlour.accounts.tables import TokenRow, UserRow
from parlour.accounts.tokens import USE_IS_RECORDED_EVERY
from parlour.database.transactions import Transaction
from parlour.players.tables import ChallengeRow, PlayerRow


def prune_guests(tx: Transaction, days: int, batch_size: int) -> int:
    """Delete up to `batch_size` guests who were not seen for so many days. Returns how many.

    The players of an account's challenge are spared: their games are somebody's marks.
    """
    cutoff = tx.now - timedelta(days=days)
    # A use is recorded only so often, so the last one may be that much later than its record.
    recent = TokenRow.last_used_at >= cutoff - USE_IS_RECORDED_EVERY
    seen = select(TokenRow.id).where(TokenRow.user_id == UserRow.id, recent).exists()
    author = aliased(UserRow)
    marked = (
        select(PlayerRow.id)
        .join(ChallengeRow)
        .join(author, col(author.id) == ChallengeRow.author_id)
        .where(PlayerRow.user_id == UserRow.id, PlayerRow.listed, author.kind != "guest")
        .exists()
    )
    guests = select(UserRow.id).where(UserRow.kind == "guest", UserRow.created_at < cutoff)
    idle = guests.where(~seen, ~marked).limit(batch_size)
    return tx.exec(delete(UserRow).where(col(UserRow.id).in_(idle))).rowcount
