"""The steps that take a password. Each hashes between two transactions, never inside one."""

from dataclasses import dataclass

from parlour.errors import Refusal
from parlour.features.accounts import devices, limits, tokens, users
from parlour.features.accounts.callers import Caller, Result, UserWork
from parlour.features.accounts.passwords import hash_password, password_matches
from parlour.features.accounts.schemas import PasswordChange, Welcome
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import name_key


@dataclass(frozen=True)
class VerifiedPassword:
    """That the caller gave the password which had this hash."""

    user_id: str
    password_hash: str | None


def wrong_credentials() -> Refusal:
    return Refusal("wrong_credentials", _("That username and password do not go together."))


def finish_login(tx: Transaction, caller: Caller, verified: VerifiedPassword) -> Welcome:
    return users.issue_login(tx, lock_verified_user(tx, caller, verified), caller.device_digest)


async def change_password(caller: Caller, change: PasswordChange) -> None:
    verified = await _verify_own_password(caller, change.current_password)
    password_hash = await caller.executor.in_thread(
        caller.as_requester(), hash_password, change.new_password
    )

    def store(tx: Transaction, me: Identity) -> None:
        user = lock_verified_user(tx, caller, verified)
        users.set_password(tx, user, password_hash, keep_token=me.token_id)

    await caller.write(store)


async def write_with_password(caller: Caller, password: str, work: UserWork[Result]) -> Result:
    """Do the work if this is the password of the caller's account."""
    verified = await _verify_own_password(caller, password)

    def lock_and_work(tx: Transaction, me: Identity) -> Result:
        lock_verified_user(tx, caller, verified)
        return work(tx, me)

    return await caller.write(lock_and_work)


def _own_username(tx: Transaction, me: Identity) -> str:
    me.require_login()
    return users.get_user(tx, me).username


async def _verify_own_password(caller: Caller, password: str) -> VerifiedPassword:
    """The caller gave no username, so the refusal does not speak of one."""
    username = await caller.read(_own_username)
    try:
        return await verify_password(caller, username, password)
    except Refusal as refusal:
        if refusal.code != "wrong_credentials":
            raise
        raise Refusal("wrong_credentials", _("That is not your current password.")) from None


async def verify_password(caller: Caller, username: str, password: str) -> VerifiedPassword:
    """An unknown name takes the same steps as a wrong password, and gets the same answer."""

    def count_try(tx: Transaction) -> VerifiedPassword | None:
        user = users.find_account(tx, username)
        user_id = user.id if user else None
        known = _known_device(tx, caller, user_id)
        limits.consume(tx, limits.ARRIVALS, caller.visitor)
        limits.consume_password_try(tx, name_key(username), user_id, caller.address, known)
        return VerifiedPassword(user.id, user.password_hash) if user else None

    verified = await caller.database.write(count_try)
    stored = verified.password_hash if verified else None
    matches = await caller.executor.in_thread(
        caller.as_requester(), password_matches, password, stored
    )
    if verified is None or not matches:
        raise wrong_credentials()
    return verified


def lock_verified_user(tx: Transaction, caller: Caller, verified: VerifiedPassword) -> UserRow:
    user = tokens.lock_user(tx, verified.user_id)
    if user.password_hash != verified.password_hash:  # It was changed while we were checking.
        raise wrong_credentials()
    known = _known_device(tx, caller, user.id)
    limits.reset_password_tries(tx, user.username_key, caller.address, known)
    return user


def _known_device(tx: Transaction, caller: Caller, account_id: str | None) -> str | None:
    is_known = devices.has_logged_in(tx, account_id or "", caller.device_digest)
    return caller.device_digest if is_known else None
