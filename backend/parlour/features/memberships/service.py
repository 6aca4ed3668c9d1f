"""Finding groups, who may see what of them, and storing their members."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import col, select, union
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts import limits, users
from parlour.features.accounts.tokens import Identity
from parlour.features.memberships import codes
from parlour.features.memberships.names import first_free, told_apart
from parlour.features.memberships.schemas import MAX_MEMBERS, Group, Member
from parlour.features.memberships.tables import GroupKind, GroupRow, MemberRow
from parlour.kit.database.columns import serial_from, table_of
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext
from parlour.kit.text import name_key


@dataclass(frozen=True)
class Access:
    """A group, as one user may see it."""

    group: GroupRow
    is_owner: bool
    member: MemberRow | None

    @property
    def members(self) -> SelectOfScalar[MemberRow]:
        """All that a route may tell of. This is what keeps a pupil from their classmates."""
        everybody = members_of(self.group.id)
        if self.is_owner:
            return everybody
        if self.group.kind == "friends":
            return everybody.filter_by(removed=False)
        return everybody.filter_by(id=self.member.id if self.member else 0)

    def find_member(self, tx: Transaction, member_id: str) -> MemberRow:
        number = self.member.id if self.member and member_id == "me" else serial_from(member_id)
        row = tx.exec(self.members.filter_by(id=number)).first()
        if row is None:
            raise Refusal("not_found", _("This group has no such member."))
        return row

    def require_owner(self) -> None:
        if not self.is_owner:
            raise Refusal("not_allowed", _("Only whoever made this group can do that."))

    def show(self) -> Group:
        member = str(self.member.id) if self.member else None
        return Group(**dict(self.group), mine=self.is_owner, member=member)

    def show_member(self, row: MemberRow) -> Member:
        code = row.code if self.is_owner else None
        return Member(member=str(row.id), name=row.name, code=code, removed=row.removed)


def not_found() -> Refusal:
    return Refusal("not_found", _("You are in no such group."))


def members_of(group_id: str) -> SelectOfScalar[MemberRow]:
    return select(MemberRow).filter_by(group_id=group_id).order_by(col(MemberRow.id))


def groups_of(user_id: str) -> SelectOfScalar[GroupRow]:
    owned = select(table_of(GroupRow).c.id).filter_by(owner_id=user_id).correlate(None)
    joined = select(MemberRow.group_id).filter_by(user_id=user_id, removed=False)
    return select(GroupRow).where(col(GroupRow.id).in_(union(owned, joined)))


def access_to(tx: Transaction, group: GroupRow, user_id: str | None) -> Access:
    own = members_of(group.id).filter_by(user_id=user_id, removed=False)
    return Access(group, group.owner_id == user_id, tx.exec(own).first())


def load(tx: Transaction, me: Identity, group_id: str, locked: bool = False) -> Access:
    group = lock(tx, group_id) if locked else tx.get(GroupRow, group_id)
    access = access_to(tx, group, me.user_id) if group else None
    if not (access and (access.is_owner or access.member)):
        raise not_found()
    return access


def lock(tx: Transaction, group_id: str) -> GroupRow:
    """Makes changes to a group's members and its challenges take turns. Lock it before those."""
    locked = select(GroupRow).filter_by(id=group_id).with_for_update(key_share=True)
    group = tx.exec(locked.execution_options(populate_existing=True)).first()
    if group is None:
        raise not_found()
    return group


def lock_own(tx: Transaction, me: Identity, group_id: str) -> Access:
    access = load(tx, me, group_id, locked=True)
    access.require_owner()
    return access


def new_group(tx: Transaction, me: Identity, name: str, kind: GroupKind, language: str) -> GroupRow:
    if kind == "class":
        me.require_account()
    limits.consume_storage(tx, me)
    code = codes.new_code(codes.GROUP_CODE_LENGTH) if kind == "friends" else None
    gentle = kind == "class"
    return GroupRow(
        owner_id=me.user_id,
        name=name,
        kind=kind,
        code=code,
        gentle=gentle,
        language=language,
        created_at=tx.now,
    )


def names_taken(tx: Transaction, group_id: str, room_for: int = 0) -> set[str | None]:
    """The keys of its present members' names."""
    taken = set(tx.exec(select(MemberRow.name_key).filter_by(group_id=group_id, removed=False)))
    if len(taken) + room_for > MAX_MEMBERS:
        detail = ngettext(
            "A group holds {count} name, and this one has {taken}.",
            "A group holds {count} names, and this one has {taken}.",
            MAX_MEMBERS,
            taken=len(taken),
        )
        raise Refusal("limit_reached", detail)
    return taken


def add_managed(
    tx: Transaction, me: Identity, group_id: str, names: list[str], key: IdempotencyKey | None
) -> Sequence[MemberRow]:
    """Each name becomes a user of its own, with a personal code."""
    if not names:
        return []
    names = told_apart(names, names_taken(tx, group_id, room_for=len(names)))
    limits.consume_storage(tx, me, len(names))
    user_ids = users.create_managed(tx, group_id, len(names))
    rows = [
        {"user_id": user_id, "name": name, "name_key": name_key(name)}
        | {"code": codes.new_code(codes.PERSONAL_CODE_LENGTH)}
        for name, user_id in zip(names, user_ids, strict=True)
    ]
    insert = table_of(MemberRow).insert().values(group_id=group_id)
    if key:
        insert = insert.values(start_key=key.digest, start_request=key.request)
    tx.core.execute(insert, rows)
    return tx.exec(members_of(group_id).where(col(MemberRow.user_id).in_(user_ids))).all()


def add_user(tx: Transaction, group_id: str, user_id: str, wanted: str) -> MemberRow:
    name = first_free(wanted, names_taken(tx, group_id, room_for=1))
    row = MemberRow(group_id=group_id, user_id=user_id, name=name, name_key=name_key(name))
    return tx.insert(row)
