"""Making, listing and changing groups."""

from sqlmodel import col, func, select

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits, tokens, users
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import enrolment, service as challenges
from parlour.features.challenges.deadlines import has_ended
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.groups.schemas import GroupChange, NewGroup
from parlour.features.memberships import codes, service as memberships
from parlour.features.memberships.names import told_apart
from parlour.features.memberships.schemas import MAX_MEMBERS, Group
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext
from parlour.kit.text import name_key

MAX_GROUPS = 50
MAX_GAMES_A_NIGHT = 20


def create(tx: Transaction, me: Identity, request: NewGroup, key: IdempotencyKey | None) -> Group:
    tokens.lock_user(tx, me.user_id)
    owned = select(GroupRow).filter_by(owner_id=me.user_id)
    if earlier := find_by_key(tx, owned, key):
        return memberships.access_to(tx, earlier, me.user_id).show()
    lasting = owned.filter_by(one_off=False).with_only_columns(func.count(col(GroupRow.id)))
    if tx.scalars(lasting).one() >= MAX_GROUPS:
        detail = ngettext(
            "You have {count} group. Delete one first.",
            "You have {count} groups. Delete one first.",
            MAX_GROUPS,
        )
        raise Refusal("limit_reached", detail)
    group = memberships.new_group(tx, me, request.name, request.kind, request.language or "en")
    group.set_key(key)
    tx.insert(group)
    if request.challenge:
        _adopt(tx, me, group, _night_of(tx, me, request.challenge))
    if group.kind == "friends" and not memberships.access_to(tx, group, me.user_id).member:
        own_name = request.nickname or users.get_row(tx, me).username
        memberships.add_user(tx, group.id, me.user_id, own_name)
    memberships.add_managed(tx, me, group.id, request.names or [], None)
    return memberships.access_to(tx, group, me.user_id).show()


def _night_of(tx: Transaction, me: Identity, challenge_id: str) -> list[ChallengeRow]:
    """A challenge and those that it follows, latest first."""
    night = [challenges.lock_own(tx, me, challenge_id)]
    if night[0].group_id:
        raise invalid("challenge", _("That challenge has a group already."))
    if not has_ended(tx, night[0]):
        raise invalid("challenge", _("That challenge is still open. Close it first."))
    while len(night) < MAX_GAMES_A_NIGHT:
        before = select(ChallengeRow).filter_by(next_id=night[-1].id, group_id=None)
        if (row := tx.exec(before.with_for_update(key_share=True)).first()) is None:
            break
        night.append(row)
    return night


def _adopt(tx: Transaction, me: Identity, group: GroupRow, night: list[ChallengeRow]) -> None:
    """Its players become members, each as their latest entry has them."""
    most = 2 * MAX_MEMBERS
    entries = select(PlayerRow).where(col(PlayerRow.challenge_id).in_([row.id for row in night]))
    players = tx.exec(entries.order_by(col(PlayerRow.id)).limit(most + 1)).all()
    latest = {player.user_id: player for player in players}
    if len(players) > most or len(latest) >= MAX_MEMBERS:
        raise Refusal("limit_reached", _("Too many have played that for them to become a group."))
    limits.consume_storage(tx, me, len(latest))
    names, members = told_apart(player.name for player in latest.values()), {}
    for player, name in zip(latest.values(), names, strict=True):
        removed = player.removed and player.user_id != me.user_id
        key = None if removed else name_key(name)
        members[player.user_id] = MemberRow(
            group_id=group.id, user_id=player.user_id, name=name, name_key=key, removed=removed
        )
    tx.add_all(members.values())
    tx.flush()
    for player in players:
        member = members[player.user_id]
        player.member_id, player.name, player.name_key = member.id, member.name, None
        player.named_by, player.excused = "author", player.removed and not member.removed
        player.removed |= member.removed
        player.listed &= not member.removed
    for challenge in night:
        challenge.group_id, challenge.code = group.id, None


def get(tx: Transaction, me: Identity, group_id: str) -> Group:
    return memberships.load(tx, me, group_id).show()


def list_groups(tx: Transaction, me: Identity, paging: Paging) -> Page[Group]:
    rows = tx.exec(paging.newest_first(memberships.groups_of(me.user_id), GroupRow)).all()
    return Page[Group].of_rows(
        rows, paging, lambda row: memberships.access_to(tx, row, me.user_id).show()
    )


def change(tx: Transaction, me: Identity, group_id: str, change: GroupChange) -> Group:
    access = memberships.lock_own(tx, me, group_id)
    access.group.sqlmodel_update(change.model_dump(exclude_none=True))
    return access.show()


def replace_code(tx: Transaction, me: Identity, group_id: str) -> Group:
    access = memberships.lock_own(tx, me, group_id)
    if access.group.code is None:
        raise Refusal("not_allowed", _("A class has no code. Each of its members has their own."))
    access.group.code = codes.new_code(codes.GROUP_CODE_LENGTH)
    return access.show()


def list_challenges(
    tx: Transaction, me: Identity, group_id: str, paging: Paging
) -> Page[Challenge]:
    set_for = enrolment.set_for(memberships.load(tx, me, group_id).group.id)
    rows = tx.exec(paging.newest_first(set_for, ChallengeRow)).all()
    return Page[Challenge].of_rows(rows, paging, lambda row: challenges.show(tx, row))
