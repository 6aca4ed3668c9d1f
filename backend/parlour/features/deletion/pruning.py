"""Deleting guests who have long been away, and logins that have expired."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import col, delete, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.accounts.tokens import USE_IS_RECORDED_EVERY, has_expired
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.deletion.erasing import OF_USERS
from parlour.features.deletion.service import finish, finish_interrupted, step
from parlour.features.deletion.soft_delete import begin_with_users
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.kit.database.transactions import Database, Transaction

BATCH_SIZE = 20  # so that guests with a game or two are erased in one step

Ids = SelectOfScalar[str]


async def prune(database: Database, days: int) -> int:
    """Returns how many guests it deleted."""
    await finish_interrupted(database)
    async for ids in _batches(database, TokenRow.id, await database.read(_expired_logins)):
        await step(database, _delete_logins, ids)
    total = 0
    idle_guests = _idle_guests(database.clock() - timedelta(days=days))
    async for ids in _batches(database, UserRow.id, idle_guests):
        # One of them may have come back, or signed up, since the search.
        still_idle = idle_guests.where(col(UserRow.id).in_(ids)).with_for_update(skip_locked=True)
        idle, are_gone = await step(database, _begin_with_all, still_idle)
        if not are_gone:
            await finish(database, OF_USERS, idle)
        total += len(idle)
    return total


async def _batches(database: Database, id_column: Any, query: Ids) -> AsyncIterator[Sequence[str]]:
    """Each search holds no lock, and goes on from where the last one stopped."""

    def read(tx: Transaction, after: str) -> Sequence[str]:
        later = query.where(id_column > after)
        return tx.exec(later.order_by(id_column).limit(BATCH_SIZE)).all()

    after = ""
    while ids := await database.read(read, after):
        yield ids
        after = ids[-1]


def _expired_logins(tx: Transaction) -> Ids:
    owner = select(UserRow.kind).where(UserRow.id == TokenRow.user_id).scalar_subquery()
    return select(TokenRow.id).where(has_expired(tx), owner != "guest")


def _delete_logins(tx: Transaction, ids: Sequence[str]) -> None:
    tx.core.execute(delete(TokenRow).where(col(TokenRow.id).in_(ids)))


def _idle_guests(cutoff: datetime) -> Ids:
    """Whoever has a part in a challenge or a group that is in use is spared, for its sake."""
    authored = select(ChallengeRow.id).where(ChallengeRow.author_id == UserRow.id)
    entered = select(PlayerRow.id).join(ChallengeRow)
    entered = entered.where(PlayerRow.user_id == UserRow.id, PlayerRow.listed)
    spared = [each.where(_is_in_use(cutoff)).exists() for each in (authored, entered)]
    owned = select(GroupRow.id).where(GroupRow.owner_id == UserRow.id)
    joined = select(MemberRow.id).join(GroupRow).where(MemberRow.user_id == UserRow.id)
    spared += [each.where(_is_group_in_use(cutoff)).exists() for each in (owned, joined)]
    guests = select(UserRow.id).where(UserRow.kind == "guest", UserRow.created_at < cutoff)
    return guests.where(~_was_seen(UserRow.id, cutoff), *(~each for each in spared))


def _is_in_use(cutoff: datetime) -> ColumnElement[bool]:
    """Of a challenge: its author has an account, or they or one of its players still come."""
    player = aliased(PlayerRow)
    played = select(player.id).where(
        player.challenge_id == ChallengeRow.id, player.listed, _was_seen(player.user_id, cutoff)
    )
    is_used = _stays(ChallengeRow.author_id, cutoff) | played.exists()
    return col(ChallengeRow.author_id).is_not(None) & is_used


def _is_group_in_use(cutoff: datetime) -> ColumnElement[bool]:
    member = aliased(MemberRow)
    seen = select(member.id).where(
        member.group_id == GroupRow.id, _was_seen(member.user_id, cutoff)
    )
    return _stays(GroupRow.owner_id, cutoff) | seen.exists()


def _stays(user_id: Any, cutoff: datetime) -> ColumnElement[bool]:
    user = aliased(UserRow)
    has_account = select(user.id).where(user.id == user_id, user.kind != "guest").exists()
    return has_account | _was_seen(user_id, cutoff)


def _was_seen(user_id: Any, cutoff: datetime) -> ColumnElement[bool]:
    # A use is recorded only so often, so the last one may be that much later than its record.
    recent = TokenRow.last_used_at >= cutoff - USE_IS_RECORDED_EVERY
    return select(TokenRow.id).where(TokenRow.user_id == user_id, recent).exists()


def _begin_with_all(tx: Transaction, users: Ids) -> tuple[Sequence[str], bool]:
    ids = tx.core.scalars(users).all()
    return ids, begin_with_users(tx, ids)
