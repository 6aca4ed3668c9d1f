"""The steps that take a password. Each hashes between two transactions, never inside one."""

from dataclasses import dataclass

from parlour.accounts import devices, limits, tokens, users
from parlour.accounts.callers import Caller, Result, UserWork
from parlour.accounts.names import username_key
from parlour.accounts.passwords import hash_password, password_matches
from parlour.accounts.schemas import Login, PasswordChange, Signup, Welcome
from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.executors import FairExecutor


@dataclass(frozen=True)
class VerifiedPassword:
    """That the caller gave the password which had this hash."""

    user_id: str
    password_hash: str | None


def wrong_credentials() -> Refusal:
    return Refusal("wrong_credentials", "That username and password do not go together.")


async def sign_up(
    caller: Caller, password_pool: FairExecutor, signup: Signup, key: str | None
) -> Welcome:
    try:
        return await _create_account(caller, password_pool, signup, key)
    except Refusal as refusal:
        if refusal.code != "username_taken":
            raise
        account = await caller.database.read(_made_by_this_signup, caller, signup.username, key)
        if account is None:
            raise
    login = Login(username=signup.username, password=signup.password)
    try:
        return await log_in(caller, password_pool, login)
    except Refusal as failure:
        if failure.code != "wrong_credentials":
            raise
        raise users.signed_up_already(account) from None


def _made_by_this_signup(
    tx: Transaction, caller: Caller, username: str, key: str | None
) -> UserRow | None:
    """The account, if this signup is one whose answer was lost."""
    account, me = users.find_account(tx, username), caller.identify(tx)
    if account is None or account.signup_key is None:
        return None
    keys = users.signup_key(caller.token), users.signup_key(key, username)
    # An answer can be cut off after its cookie has come.
    got_cookie = key is not None and me is not None and me.user_id == account.id
    return account if got_cookie or account.signup_key in keys else None


async def _create_account(
    caller: Caller, password_pool: FairExecutor, signup: Signup, key: str | None
) -> Welcome:
    if not caller.database.settings.signup:
        raise Refusal("signup_closed", "This parlour takes no new accounts. Guests may still play.")
    await caller.database.write(limits.consume, limits.ARRIVALS, caller.visitor)
    await caller.database.read(users.check_name_is_free, signup.username)
    password_hash = await password_pool.run(caller.as_requester(), hash_password, signup.password)

    def create(tx: Transaction) -> Welcome:
        me = caller.identify(tx)
        if me:
            me.require_not_seat()
        if me and me.kind == "guest":
            devices.protect_marks(tx, me)
        user = tokens.lock_user(tx, me.user_id) if me else None
        guest = user if user and user.kind == "guest" else None
        account = users.create_account(tx, signup.username, password_hash, signup.bot, guest)
        account.signup_key = (
            users.signup_key(caller.token) if guest else users.signup_key(key, signup.username)
        )
        return users.issue_login(tx, account, caller.device_digest)

    return await caller.database.write(create)


async def log_in(caller: Caller, password_pool: FairExecutor, login: Login) -> Welcome:
    verified = await verify_password(caller, password_pool, login.username, login.password)
    return await caller.database.write(finish_login, caller, verified)


def finish_login(tx: Transaction, caller: Caller, verified: VerifiedPassword) -> Welcome:
    return users.issue_login(tx, lock_verified_user(tx, caller, verified), caller.device_digest)


async def change_password(
    caller: Caller, password_pool: FairExecutor, change: PasswordChange
) -> None:
    verified = await _verify_own_password(caller, password_pool, change.current_password)
    password_hash = await password_pool.run(
        caller.as_requester(), hash_password, change.new_password
    )

    def store(tx: Transaction, me: Identity) -> None:
        user = lock_verified_user(tx, caller, verified)
        users.set_password(tx, user, password_hash, keep_token=me.token_id)

    await caller.write(store)


async def write_with_password(
    caller: Caller, password_pool: FairExecutor, password: str, work: UserWork[Result]
) -> Result:
    """Do the work if this is the password of the caller's account."""
    verified = await _verify_own_password(caller, password_pool, password)

    def lock_and_work(tx: Transaction, me: Identity) -> Result:
        lock_verified_user(tx, caller, verified)
        return work(tx, me)

    return await caller.write(lock_and_work)


def _own_username(tx: Transaction, me: Identity) -> str:
    me.require_login()
    return users.get_user(tx, me).username


async def _verify_own_password(
    caller: Caller, password_pool: FairExecutor, password: str
) -> VerifiedPassword:
    """The caller gave no username, so the refusal does not speak of one."""
    username = await caller.read(_own_username)
    try:
        return await verify_password(caller, password_pool, username, password)
    except Refusal as refusal:
        if refusal.code != "wrong_credentials":
            raise
        raise Refusal("wrong_credentials", "That is not your current password.") from None


async def verify_password(
    caller: Caller, password_pool: FairExecutor, username: str, password: str
) -> VerifiedPassword:
    """An unknown name takes the same steps as a wrong password, and gets the same answer."""

    def count_try(tx: Transaction) -> VerifiedPassword | None:
        user = users.find_account(tx, username)
        user_id = user.id if user else None
        known = _known_device(tx, caller, user_id)
        limits.consume(tx, limits.ARRIVALS, caller.visitor)
        limits.consume_password_try(tx, username_key(username), user_id, caller.address, known)
        return VerifiedPassword(user.id, user.password_hash) if user else None

    verified = await caller.database.write(count_try)
    stored = verified.password_hash if verified else None
    matches = await password_pool.run(caller.as_requester(), password_matches, password, stored)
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
