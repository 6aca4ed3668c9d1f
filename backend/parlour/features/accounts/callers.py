"""Running work on behalf of whoever sent a request."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from parlour.errors import Refusal
from parlour.features.accounts import tokens
from parlour.features.accounts.limits import Visitor
from parlour.features.accounts.tokens import Identity
from parlour.kit.database.transactions import Database, Transaction
from parlour.kit.executors import Executor
from parlour.kit.fair_queue import Requester
from parlour.kit.i18n import _

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
UserWork = Callable[[Transaction, Identity, *Arguments], Result]


@dataclass(frozen=True)
class Caller:
    """The way to the database and the executor on a caller's behalf.

    The token is checked in the same transaction as the work. That saves a trip to a database
    thread, and leaves no gap in which the user could be deleted.
    """

    database: Database
    executor: Executor
    token: str | None
    visitor: Visitor  # by the cookie that was sent, for the limits on those not logged in
    device: str | None  # the browser's own cookie, which this answer may be the first to set
    expected_user_id: str | None  # A page names its user, since another tab can change the cookie.
    has_gone: Callable[[], Awaitable[bool]]

    @property
    def address(self) -> str:
        return self.visitor.address

    @property
    def device_digest(self) -> str | None:
        return tokens.digest_of(self.device) if self.device else None

    def as_requester(self, user_id: str | None = None) -> Requester:
        """Somebody who is not logged in queues as their browser, or else as their address."""
        return Requester(user_id or self.visitor.id or self.address, self.has_gone)

    async def find_requester(self) -> Requester:
        return self.as_requester(await self.read(lambda _, me: me.user_id))

    async def read(self, work: UserWork[*Arguments, Result], *arguments: *Arguments) -> Result:
        return await self._run(lambda tx, me: work(tx, me, *arguments), writes=False)

    async def write(self, work: UserWork[*Arguments, Result], *arguments: *Arguments) -> Result:
        return await self._run(lambda tx, me: work(tx, me, *arguments), writes=True)

    async def read_in_bulk(
        self, work: UserWork[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        async with self.database.bulk.turn(await self.find_requester(), writes=0):
            return await self.read(work, *arguments)

    async def write_in_bulk(
        self, work: UserWork[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        async with self.database.bulk.turn(await self.find_requester()):
            return await self.write(work, *arguments)

    async def read_as_anyone(
        self,
        work: Callable[[Transaction, Identity | None, *Arguments], Result],
        *arguments: *Arguments,
    ) -> Result:
        """For an open route. Without a valid token, the work is given no identity."""
        return await self.database.read(lambda tx: work(tx, self.identify(tx), *arguments))

    def identify(self, tx: Transaction, lock: bool = False) -> Identity | None:
        me = tokens.identify(tx, self.token, self.address, self.device_digest, lock)
        if me and self.expected_user_id not in (None, me.user_id):
            detail = _("Somebody else is logged in here now, so nothing was done.")
            raise Refusal("user_changed", detail)
        return me

    async def _run(self, work: Callable[[Transaction, Identity], Result], writes: bool) -> Result:
        def identify_and_work(tx: Transaction) -> tuple[Identity, Result]:
            me = self.identify(tx, lock=writes)
            if me is None:
                raise tokens.unauthenticated()
            return me, work(tx, me)

        transact = self.database.write if writes else self.database.read
        me, result = await transact(identify_and_work)
        if me.last_use_is_stale:
            with suppress(Refusal):  # The work is done, and the next request can note the use.
                await self.database.write(tokens.record_use, me.token_id)
        return result
