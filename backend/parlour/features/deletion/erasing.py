"""Removing what belongs to users, a group or a challenge, a few rows in each transaction.

The schema's cascades would do the same in one statement, which could take seconds.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, exists, or_, select, tuple_, update
from sqlmodel import SQLModel, col

from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.activity.tables import ActivityRow
from parlour.features.challenges.tables import ChallengeRow, PlayerRow, RoundRow, ShownSecretRow
from parlour.features.memberships import codes
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.features.packs.tables import BlockRow, PackRow, RecentDrawsRow
from parlour.features.sessions.tables import SessionRow
from parlour.features.shows.tables import ShowPlayerRow, ShowRow
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction

ROWS_A_STEP = 200

IDS: Any = bindparam("ids", expanding=True)


class Part(NamedTuple):
    erase: Callable[[Transaction, dict[str, Any]], int]  # Returns how many rows.
    weight: int  # as how many ordinary rows each of its own counts


class Plan(NamedTuple):
    lock: Any
    parts: Sequence[Part]


def _lock(model: type[UserRow | ChallengeRow | GroupRow], key_share: bool = False) -> Any:
    key = col(model.id)
    return select(key).where(key.in_(IDS)).order_by(key).with_for_update(key_share=key_share)


def _some(model: type[SQLModel], condition: Any) -> Any:
    key = table_of(model).primary_key.columns
    some = select(*key).where(condition).limit(bindparam("limit")).correlate(None)
    return tuple_(*key).in_(some)


def _delete(model: type[SQLModel], condition: Any, weight: int = 1) -> Part:
    return _part(table_of(model).delete().where(_some(model, condition)), weight)


def _part(statement: Any, weight: int = 1) -> Part:
    return Part(lambda tx, values: tx.core.execute(statement, values).rowcount, weight)


def _parts_of_players(users: Any) -> list[Part]:
    """All that a guest can have much of. The rest goes with the user's row."""
    tables = (SessionRow, ActivityRow, PlayerRow, ShowPlayerRow, TokenRow)
    return [
        *(_delete(model, col(model.user_id).in_(users)) for model in tables),
        _delete(UserRow, col(UserRow.id).in_(users), weight=2),
    ]


def _parts_of_challenges(challenges: Any) -> list[Part]:
    played = _some(SessionRow, col(SessionRow.challenge_id).in_(challenges))
    return [
        _part(table_of(SessionRow).update().where(played).values(challenge_id=None)),
        _delete(PlayerRow, col(PlayerRow.challenge_id).in_(challenges)),
        _delete(ShownSecretRow, col(ShownSecretRow.challenge_id).in_(challenges)),
        _delete(RoundRow, col(RoundRow.challenge_id).in_(challenges)),
        _delete(ChallengeRow, col(ChallengeRow.id).in_(challenges)),
    ]


def _parts_of_shows(these: Any) -> list[Part]:
    shows = select(col(ShowRow.id)).where(these).correlate(None)
    return [_delete(ShowPlayerRow, col(ShowPlayerRow.show_id).in_(shows)), _delete(ShowRow, these)]


def _parts_of_groups(groups: Any) -> list[Part]:
    challenges = select(col(ChallengeRow.id)).where(col(ChallengeRow.group_id).in_(groups))
    some = table_of(MemberRow).select().where(col(MemberRow.group_id).in_(groups))

    def release_members(tx: Transaction, values: dict[str, Any]) -> int:
        """They stay logged in, as ordinary guests. One who has never come leaves nothing."""
        members = tx.core.execute(some.limit(bindparam("limit")), values).all()
        codes.note_ended(tx, (row.code for row in members), replaced=False)
        tx.core.execute(delete(MemberRow).where(col(MemberRow.id).in_([m.id for m in members])))
        theirs = tuple_(col(UserRow.id), col(UserRow.managed_by))
        managed = col(UserRow.id).in_([m.user_id for m in members]) & theirs.in_(
            [(m.user_id, m.group_id) for m in members]
        )
        came = [
            exists().where(col(model.user_id) == UserRow.id)
            for model in (TokenRow, ActivityRow, MemberRow)
        ]
        tx.core.execute(delete(UserRow).where(managed, ~or_(*came)))
        tx.core.execute(update(UserRow).where(managed).values(managed_by=None))
        return len(members)

    return [
        *_parts_of_challenges(challenges.correlate(None)),
        *_parts_of_shows(col(ShowRow.group_id).in_(groups)),
        Part(release_members, weight=3),
        _delete(GroupRow, col(GroupRow.id).in_(groups)),
    ]


OWNED = select(col(GroupRow.id)).where(col(GroupRow.owner_id).in_(IDS)).correlate(None)
AUTHORED = select(col(ChallengeRow.id)).where(col(ChallengeRow.author_id).in_(IDS)).correlate(None)
HOSTED = col(ShowRow.host_id).in_(IDS)
_packs = select(col(PackRow.id)).where(col(PackRow.owner_id).in_(IDS)).correlate(None)

OF_CHALLENGES = Plan(_lock(ChallengeRow, key_share=True), _parts_of_challenges(IDS))
OF_GROUPS = Plan(_lock(GroupRow, key_share=True), _parts_of_groups(IDS))
_parts_of_users = [
    *_parts_of_challenges(AUTHORED),
    *_parts_of_shows(HOSTED),
    *_parts_of_groups(OWNED),
    _delete(RecentDrawsRow, col(RecentDrawsRow.pack_id).in_(_packs)),
    _delete(BlockRow, col(BlockRow.pack_id).in_(_packs), weight=5),
    _delete(PackRow, col(PackRow.id).in_(_packs), weight=50),  # Its notes can be long.
    *_parts_of_players(IDS),
]
# Their writes hold this row too, so those under way end first, and later ones find no user.
OF_USERS = Plan(_lock(UserRow), _parts_of_users)
_OF_PLAYERS = Plan(OF_USERS.lock, _parts_of_players(IDS))
_HAVE_MADE_ANYTHING = select(
    AUTHORED.exists() | OWNED.exists() | _packs.exists() | exists().where(HOSTED)
)


def plan_for_users(tx: Transaction, ids: Sequence[str]) -> Plan:
    """Most users have made nothing, and are spared most of the statements."""
    return OF_USERS if tx.core.scalar(_HAVE_MADE_ANYTHING, {"ids": ids}) else _OF_PLAYERS


def erase_some(tx: Transaction, plan: Plan, ids: Sequence[str]) -> bool:
    """Whether all is gone."""
    # Erasers take turns, or one that lost its rows to another would think that there were no more.
    tx.core.execute(plan.lock, {"ids": ids})
    allowance = ROWS_A_STEP
    for erase, weight in plan.parts:
        limit = max(1, allowance // weight)
        erased = erase(tx, {"ids": ids, "limit": limit})
        if erased == limit:
            return False
        allowance -= erased * weight
    return True
