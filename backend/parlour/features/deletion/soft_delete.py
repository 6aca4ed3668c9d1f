"""The first step of a deletion. What it cannot erase, it marks as deleted and puts out of sight."""

from collections.abc import Sequence
from typing import Any

from sqlmodel import col, delete, select, update

from parlour.features.accounts.names import GUEST_PREFIX
from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.deletion.erasing import OF_CHALLENGES, OF_GROUPS, erase_some, plan_for_users
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.features.packs.tables import PackRow
from parlour.features.shows.tables import ShowPlayerRow, ShowRow
from parlour.kit.database.transactions import Transaction

MARKED = {"deleted": True, "code": None, "start_key": None}


def begin_with_users(tx: Transaction, ids: Sequence[str]) -> bool:
    """Whether all is gone already. If not, each is now a guest with no name and no token."""
    if erase_some(tx, plan_for_users(tx, ids), ids):
        return True
    these = col(UserRow.id).in_(ids)
    name = GUEST_PREFIX + col(UserRow.id)
    nobody = {"kind": "guest", "username": name, "username_key": name, "deleted": True}
    tx.core.execute(
        update(UserRow).where(these).values(**nobody, password_hash=None, signup_key=None)
    )
    tx.core.execute(delete(TokenRow).where(col(TokenRow.user_id).in_(ids)))
    tx.core.execute(delete(PlayerRow).where(col(PlayerRow.user_id).in_(ids)))
    tx.core.execute(delete(MemberRow).where(col(MemberRow.user_id).in_(ids)))
    tx.core.execute(update(GroupRow).where(col(GroupRow.owner_id).in_(ids)).values(MARKED))
    tx.core.execute(delete(ShowPlayerRow).where(col(ShowPlayerRow.user_id).in_(ids)))
    tx.core.execute(update(ShowRow).where(col(ShowRow.host_id).in_(ids)).values(MARKED))
    tx.core.execute(update(PackRow).where(col(PackRow.owner_id).in_(ids)).values(deleted=True))
    _mark_challenges(tx, col(ChallengeRow.author_id).in_(ids))
    return False


def begin_with_challenge(tx: Transaction, challenge_id: str) -> bool:
    """Whether all is gone already."""
    _mark_challenges(tx, col(ChallengeRow.id) == challenge_id)
    return erase_some(tx, OF_CHALLENGES, [challenge_id])


def begin_with_group(tx: Transaction, group_id: str) -> bool:
    """Whether all is gone already."""
    tx.core.execute(update(GroupRow).filter_by(id=group_id).values(MARKED))
    tx.core.execute(update(ShowRow).filter_by(group_id=group_id).values(MARKED))
    _mark_challenges(tx, col(ChallengeRow.group_id) == group_id)
    return erase_some(tx, OF_GROUPS, [group_id])


def _mark_challenges(tx: Transaction, these: Any) -> None:
    ids = select(ChallengeRow.id).where(these).correlate(None)
    tx.core.execute(update(ChallengeRow).where(these).values(MARKED))
    followed = col(ChallengeRow.next_id).in_(ids)
    tx.core.execute(update(ChallengeRow).where(followed).values(next_id=None))
