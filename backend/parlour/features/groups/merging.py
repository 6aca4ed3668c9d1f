"""A guest's groups and memberships, when they log in to an account and bring them along."""

from sqlmodel import select, update

from parlour.features.challenges.tables import PlayerRow
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.kit.database.transactions import Transaction


def merge_groups(tx: Transaction, guest_id: str, account_id: str) -> None:
    """Where both are members, the account's membership stands, and gains the guest's entries."""
    owned = update(GroupRow).filter_by(owner_id=guest_id)
    tx.exec(owned.values(owner_id=account_id, start_key=None))
    for guests in tx.exec(select(MemberRow).filter_by(user_id=guest_id)).all():
        both = select(MemberRow).filter_by(user_id=account_id, group_id=guests.group_id)
        if accounts := tx.exec(both).first():
            entries = update(PlayerRow).filter_by(member_id=guests.id)
            gone = {"removed": True, "listed": False} if accounts.removed else {}
            tx.exec(entries.values(member_id=accounts.id, name=accounts.name, **gone))
            tx.delete(guests)
        else:
            guests.user_id = account_id
    tx.flush()
