"""Keeping a group's players in step with its members. The group must be locked."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, false, literal, null
from sqlmodel import col, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts import limits
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import auto_close, service
from parlour.features.challenges.deadlines import has_ended
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.memberships import codes, service as memberships
from parlour.features.memberships.names import first_free
from parlour.features.memberships.tables import MemberRow
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import name_key

MAX_ENTRIES_AT_ONCE = 10_000

PLAYERS, MEMBERS, CHALLENGES = table_of(PlayerRow), table_of(MemberRow), table_of(ChallengeRow)


def set_for(group_id: str) -> SelectOfScalar[ChallengeRow]:
    return select(ChallengeRow).filter_by(group_id=group_id)


def open_challenges(tx: Transaction, group_id: str) -> list[ChallengeRow]:
    """Newest first."""
    newest_first = col(ChallengeRow.created_at).desc(), col(ChallengeRow.id).desc()
    rows = tx.exec(set_for(group_id).order_by(*newest_first))
    return [row for row in rows if not has_ended(tx, row)]


def enrol(tx: Transaction, me: Identity, challenges: Sequence[ChallengeRow]) -> None:
    """Enters every member who is missing from one of these."""
    tx.flush()
    member, challenge = MEMBERS.c, CHALLENGES.c
    knows = (challenge.author_chose | challenge.author_saw) & (
        challenge.author_id == member.user_id
    )
    columns = {
        "challenge_id": challenge.id,
        "user_id": member.user_id,
        "member_id": member.id,
        "name": member.name,
        "name_key": null(),  # The group keeps its names apart.
        "named_by": literal("author"),
        "arrived": false(),
        "listed": ~knows,
    }
    entered = PLAYERS.select().filter_by(challenge_id=challenge.id, user_id=member.user_id)
    missing: Select[*tuple[Any, ...]] = (
        Select(*columns.values())
        .join_from(CHALLENGES, MEMBERS, member.group_id == challenge.group_id)
        .where(challenge.id.in_([row.id for row in challenges]), ~member.removed, ~entered.exists())
    )
    count = tx.core.execute(missing.with_only_columns(func.count())).scalar_one()
    if count > MAX_ENTRIES_AT_ONCE:
        detail = _("That is too many names for so many open challenges. Add fewer, or close some.")
        raise Refusal("limit_reached", detail)
    limits.consume_storage(tx, me, count)
    tx.core.execute(PLAYERS.insert().from_select(list(columns), missing.order_by(member.id)))


def enrol_in_open(tx: Transaction, me: Identity, group_id: str) -> None:
    """So a latecomer gets what is still open, and no mark for what closed before they came."""
    enrol(tx, me, open_challenges(tx, group_id))


def rename(tx: Transaction, member: MemberRow, wanted: str) -> None:
    taken = memberships.names_taken(tx, member.group_id) - {member.name_key}
    member.name = first_free(wanted, taken)
    member.name_key = None if member.removed else name_key(member.name)
    tx.exec(update(PlayerRow).filter_by(member_id=member.id).values(name=member.name))


def remove(tx: Transaction, member: MemberRow) -> None:
    member.removed, member.name_key = True, None
    live = [row for row in open_challenges(tx, member.group_id) if row.auto_close]
    for challenge in live:
        service.lock(tx, challenge)
    tx.exec(update(PlayerRow).filter_by(member_id=member.id).values(removed=True, listed=False))
    for challenge in live:
        auto_close.close_if_finished(tx, challenge)


def bring_back(tx: Transaction, me: Identity, member: MemberRow) -> None:
    memberships.names_taken(tx, member.group_id, room_for=1)
    member.removed = member.may_return = False
    rename(tx, member, member.name)
    user = tx.get(UserRow, member.user_id)
    if user and user.managed_by == member.group_id and not member.code:  # as 1.1.0 left them
        member.code = codes.new_code(codes.PERSONAL_CODE_LENGTH)
    theirs = update(PlayerRow).filter_by(member_id=member.id, excused=False)
    tx.exec(theirs.values(removed=False, listed=True))
    enrol_in_open(tx, me, member.group_id)
