"""Deletions from start to end: one step that marks as deleted, and as many as it takes to erase."""

import logging
from asyncio import wait
from collections.abc import Sequence
from functools import partial
from typing import TypeVar, TypeVarTuple

from sqlmodel import select, text

from parlour.errors import Refusal, invalid
from parlour.features.accounts import tokens
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.service import write_with_password
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import guests, service as challenges
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.deletion.erasing import OF_CHALLENGES, OF_GROUPS, OF_USERS, Plan, erase_some
from parlour.features.deletion.soft_delete import (
    begin_with_challenge,
    begin_with_group,
    begin_with_users,
)
from parlour.features.memberships import service as memberships
from parlour.features.memberships.tables import GroupRow
from parlour.kit.database.transactions import Database, Transaction, Work
from parlour.kit.fair_queue import Requester
from parlour.kit.i18n import _

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# Less than the Python client or a proxy waits for an answer.
ANSWER_WITHIN_SECONDS = 15


async def delete_self(caller: Caller, password: str | None) -> None:
    def begin(tx: Transaction, me: Identity) -> tuple[str, bool]:
        return me.user_id, begin_with_users(tx, [me.user_id])

    def begin_without_password(tx: Transaction, me: Identity) -> tuple[str, bool]:
        if not _is_guest(tx, me):
            me.require_login()
            raise invalid("password", _("Give your password to delete your account."))
        guests.protect_marks(tx, me)
        return begin(tx, me)

    if password is None:
        user_id, is_gone = await caller.write(begin_without_password)
    elif await caller.write(_is_guest):  # Whoever sent it meant an account, and not this guest.
        detail = _("You are a guest, with no password. Nothing was deleted.")
        raise Refusal("wrong_credentials", detail)
    else:
        user_id, is_gone = await write_with_password(caller, password, begin)
    if not is_gone:
        await finish_soon(caller.database, OF_USERS, [user_id])


def _is_guest(tx: Transaction, me: Identity) -> bool:
    me.require_not_managed()
    return tokens.lock_user(tx, me.user_id).kind == "guest"


async def delete_challenge(caller: Caller, challenge_id: str) -> None:
    def begin(tx: Transaction, me: Identity) -> tuple[Plan, bool]:
        _challenge, group = challenges.lock_own_with_group(tx, me, challenge_id)
        if group and group.one_off:  # The two have one id.
            return OF_GROUPS, begin_with_group(tx, group.id)
        return OF_CHALLENGES, begin_with_challenge(tx, challenge_id)

    plan, is_gone = await caller.write(begin)
    if not is_gone:
        await finish_soon(caller.database, plan, [challenge_id])


async def delete_group(caller: Caller, group_id: str) -> None:
    def begin(tx: Transaction, me: Identity) -> bool:
        return begin_with_group(tx, memberships.lock_own(tx, me, group_id).group.id)

    if not await caller.write(begin):
        await finish_soon(caller.database, OF_GROUPS, [group_id])


async def delete_user(database: Database, user_id: str) -> None:
    if await step(database, begin_with_users, [user_id]):
        return
    try:
        await finish(database, OF_USERS, [user_id])
    except Refusal as refusal:  # The deletion stands.
        log.warning("The rest will be erased at the next start or prune: %s", refusal.detail)


async def finish_soon(database: Database, plan: Plan, ids: Sequence[str]) -> None:
    """For a request. What is not gone when the answer is due is erased after it."""
    erasing = database.background.start(partial(finish, database, plan, ids))
    await wait([erasing], timeout=ANSWER_WITHIN_SECONDS)


async def finish(database: Database, plan: Plan, ids: Sequence[str]) -> None:
    while not await step(database, erase_some, plan, ids):
        pass


async def finish_interrupted(database: Database) -> None:
    """Erase what a crash or a stop left marked as deleted."""
    for table, plan in ((UserRow, OF_USERS), (GroupRow, OF_GROUPS), (ChallengeRow, OF_CHALLENGES)):
        for id in await database.read(_marked, table):
            await finish(database, plan, [id])


def _marked(tx: Transaction, table: type[UserRow | GroupRow | ChallengeRow]) -> Sequence[str]:
    # SQLite uses a partial index only for a condition that is spelt as the index's is.
    deleted = select(table.id).where(text("deleted = TRUE"))
    return tx.exec(deleted.execution_options(include_deleted=True)).all()


async def step(
    database: Database, work: Work[*Arguments, Result], *arguments: *Arguments
) -> Result:
    async with database.bulk.turn(Requester("deletions"), always_gap=True):
        return await database.write(work, *arguments)
