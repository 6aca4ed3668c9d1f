"""Adding, joining, renaming and removing members, and replacing their codes."""

import re
import unicodedata

from anyascii import anyascii
from sqlmodel import func, select

from parlour.errors import Refusal
from parlour.features.accounts import limits, tokens, users
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import enrolment
from parlour.features.groups.schemas import AddedMembers, MemberChange
from parlour.features.memberships import codes, service as memberships
from parlour.features.memberships.names import told_apart
from parlour.features.memberships.schemas import MAX_MEMBERS, Member
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext
from parlour.kit.text import name_key

MAX_EVER = 4 * MAX_MEMBERS  # with those who have been removed


def list_members(tx: Transaction, me: Identity, group_id: str, paging: Paging) -> Page[Member]:
    access = memberships.load(tx, me, group_id)
    rows = tx.exec(access.members.where(MemberRow.id > paging.number).limit(paging.rows_to_fetch))
    return Page[Member].of_rows(rows.all(), paging, access.show_member, lambda row: row.id)


def add_names(
    tx: Transaction, me: Identity, group_id: str, names: list[str], key: IdempotencyKey | None
) -> AddedMembers:
    access = memberships.lock_own(tx, me, group_id)
    is_repeat = find_by_key(tx, access.members, key) is not None
    members = tx.exec(access.members).all()
    added = [row for row in members if key and row.start_key == key.digest]
    # Where a removed member's name has been taken since, it is the present member's.
    before = sorted(members, key=lambda row: not row.removed)
    known = {name_key(row.name): row for row in before if not (key and row.start_key == key.digest)}
    # Two pupils of one name are told apart in the same way each time that their list comes.
    given = _matched({name_key(name): name for name in told_apart(names)}, known)
    if not is_repeat:
        new = [name for folded, name in given.items() if folded not in known]
        _require_room(tx, group_id, len(new))
        added = list(memberships.add_managed(tx, me, group_id, new, key))
        enrolment.enrol_in_open(tx, me, group_id)
    return AddedMembers(
        added=[access.show_member(row) for row in added],
        already=[name for folded, name in given.items() if folded in known],
        removed=[access.show_member(r) for k, r in known.items() if r.removed and k in given],
        missing=[access.show_member(r) for k, r in known.items() if not (r.removed or k in given)],
    )


def _matched(given: dict[str, str], known: dict[str, MemberRow]) -> dict[str, str]:
    """A new export may write "Zoë O'Neil" as "Zoe O’Neil". She is the same pupil."""
    missing = {_bare(row.name): key for key, row in known.items() if key not in given}
    return {
        key if key in known else missing.pop(_bare(name), key): name for key, name in given.items()
    }


def _bare(name: str) -> str:
    """Without case, spaces, punctuation or the accents of Latin, Greek and Cyrillic."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    kept = (c for c in letters if unicodedata.category(c)[0] not in "PZ")
    plain = (anyascii(c) if "LATIN" in unicodedata.name(c, "") else c for c in kept)  # ø and ł
    return re.sub("[\u0300-\u036f]", "", "".join(plain))


def _require_room(tx: Transaction, group_id: str, more: int) -> None:
    if tx.exec(select(func.count()).where(MemberRow.group_id == group_id)).one() + more > MAX_EVER:
        detail = ngettext(
            "This group has had {count} member. Make a new one.",
            "This group has had {count} members. Make a new one.",
            MAX_EVER,
        )
        raise Refusal("limit_reached", detail)


async def join(caller: Caller, group_id: str, typed: str, name: str | None) -> AddedMembers:
    def try_code(tx: Transaction, me: Identity) -> AddedMembers | None:
        limits.check(tx, limits.WRONG_CODES, caller.visitor)
        group, code = tx.get(GroupRow, group_id), codes.read_code(typed)
        if group and group.code == code:
            return _join(tx, me, memberships.lock(tx, group_id), name)
        limits.consume_once(tx, limits.WRONG_CODES, caller.visitor, code)
        return None

    # The refusal comes after the commit, or the wrong try would not be counted.
    if (joined := await caller.write(try_code)) is None:
        raise Refusal("not_found", _("No group has that code. Ask for its link again."))
    return joined


def _join(tx: Transaction, me: Identity, group: GroupRow, name: str | None) -> AddedMembers:
    row = tx.exec(memberships.members_of(group.id).filter_by(user_id=me.user_id)).first()
    if row and not row.removed:
        return AddedMembers(added=[], already=[row.name], removed=[], missing=[])
    if row is None:
        _require_room(tx, group.id, 1)
        limits.consume_storage(tx, me)
        row = memberships.add_user(tx, group.id, me.user_id, name or users.get_row(tx, me).username)
        enrolment.enrol_in_open(tx, me, group.id)
    elif row.may_return:
        row.name = name or row.name
        enrolment.bring_back(tx, me, row)
    else:
        raise Refusal("not_allowed", _("Whoever made this group has removed you from it."))
    added = [memberships.access_to(tx, group, me.user_id).show_member(row)]
    return AddedMembers(added=added, already=[], removed=[], missing=[])


def change(
    tx: Transaction, me: Identity, group_id: str, member_id: str, change: MemberChange
) -> Member:
    access = memberships.load(tx, me, group_id, locked=True)
    member = access.find_member(tx, member_id)
    if member.user_id != me.user_id:
        access.require_owner()
    elif me.managed_by == group_id:
        me.require_not_managed()
    if change.name is not None:
        enrolment.rename(tx, member, change.name)
    if change.removed is False and member.removed:
        enrolment.bring_back(tx, me, member)
    if change.removed:
        if member.user_id == access.group.owner_id:
            raise Refusal("not_allowed", _("You made this group, so you stay. You can delete it."))
        member.may_return = not access.is_owner
        enrolment.remove(tx, member)
    return access.show_member(member)


def replace_code(tx: Transaction, me: Identity, group_id: str, member_id: str) -> Member:
    access = memberships.lock_own(tx, me, group_id)
    member = access.find_member(tx, member_id)
    if member.code is None:
        raise Refusal("not_allowed", _("This member has no personal code to replace."))
    limits.consume_storage(tx, me)
    codes.note_ended(tx, [member.code], replaced=True)
    member.code = codes.new_code(codes.PERSONAL_CODE_LENGTH)
    tx.flush()  # A login that holds the old code's row ends first, and so is among the tokens.
    tokens.end_all(tx, member.user_id)
    return access.show_member(member)
