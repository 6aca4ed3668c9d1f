"""Deletions from start to end: one step that hides, and as many as it takes to erase."""

import logging
from asyncio import wait
from collections.abc import Sequence
from functools import partial
from typing import TypeVar, TypeVarTuple

from sqlmodel import select, text

from parlour.accounts import devices, tokens
from parlour.accounts.callers import Caller
from parlour.accounts.service import write_with_password
from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.database.transactions import Database, Transaction, Work
from parlour.deletion.erasing import OF_CHALLENGES, OF_USERS, Plan, erase_some
from parlour.deletion.hiding import begin_with_users
from parlour.errors import Refusal, invalid
from parlour.executors import FairExecutor
from parlour.fair_queue import Requester
from parlour.players.tables import ChallengeRow

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# Less than the Python client or a proxy waits for an answer.
ANSWER_WITHIN_SECONDS = 15


async def delete_self(caller: Caller, password_pool: FairExecutor, password: str | None) -> None:
    def begin(tx: Transaction, me: Identity) -> tuple[str, bool]:
        return me.user_id, begin_with_users(tx, [me.user_id])

    def begin_without_password(tx: Transaction, me: Identity) -> tuple[str, bool]:
        if not _is_guest(tx, me):
            me.require_login()
            raise invalid("password", "Give your password to delete your account.")
        devices.protect_marks(tx, me)
        return begin(tx, me)

    if password is None:
        user_id, is_gone = await caller.write(begin_without_password)
    elif await caller.write(_is_guest):  # Whoever sent it meant an account, and not this guest.
        detail = "You are a guest, with no password. Nothing was deleted."
        raise Refusal("wrong_credentials", detail)
    else:
        user_id, is_gone = await write_with_password(caller, password_pool, password, begin)
    if not is_gone:
        await finish_soon(caller.database, OF_USERS, [user_id])


def _is_guest(tx: Transaction, me: Identity) -> bool:
    me.require_not_seat()
    return tokens.lock_user(tx, me.user_id).kind == "guest"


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
    """Erase what a crash or a stop left hidden."""
    for table, plan in ((UserRow, OF_USERS), (ChallengeRow, OF_CHALLENGES)):
        for hidden_id in await database.read(_hidden, table):
            await finish(database, plan, [hidden_id])


def _hidden(tx: Transaction, table: type[UserRow | ChallengeRow]) -> Sequence[str]:
    # SQLite uses a partial index only for a condition that is spelt as the index's is.
    return tx.exec(select(table.id).where(text("deleted = TRUE"))).all()


async def step(
    database: Database, work: Work[*Arguments, Result], *arguments: *Arguments
) -> Result:
    async with database.bulk.turn(Requester("deletions"), always_gap=True):
        return await database.write(work, *arguments)
