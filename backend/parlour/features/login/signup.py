"""Making an account. A signup whose answer was lost can be sent again, and then logs in."""

from sqlmodel import select

from parlour.errors import Refusal
from parlour.features.accounts import limits, tokens, users
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.passwords import hash_password
from parlour.features.accounts.schemas import Signup, Welcome
from parlour.features.accounts.service import finish_login, verify_password
from parlour.features.accounts.tables import UserRow
from parlour.features.challenges import guests
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import name_key


async def sign_up(caller: Caller, signup: Signup, key: str | None) -> Welcome:
    try:
        return await _create_account(caller, signup, key)
    except Refusal as refusal:
        if refusal.code != "username_taken":
            raise
        account = await caller.database.read(_made_by_this_signup, caller, signup.username, key)
        if account is None:
            raise
    try:
        verified = await verify_password(caller, signup.username, signup.password)
        return await caller.database.write(finish_login, caller, verified)
    except Refusal as failure:
        if failure.code != "wrong_credentials":
            raise
        raise _signed_up_already(account) from None


def _made_by_this_signup(
    tx: Transaction, caller: Caller, username: str, key: str | None
) -> UserRow | None:
    """The account, if this signup is one whose answer was lost."""
    account, me = users.find_account(tx, username), caller.identify(tx)
    if account is None or account.signup_key is None:
        return None
    keys = _signup_key(caller.token), _signup_key(key, username)
    # An answer can be cut off after its cookie has come.
    got_cookie = key is not None and me is not None and me.user_id == account.id
    return account if got_cookie or account.signup_key in keys else None


async def _create_account(caller: Caller, signup: Signup, key: str | None) -> Welcome:
    if not caller.database.settings.signup:
        raise Refusal(
            "signup_closed", _("This parlour takes no new accounts. Guests may still play.")
        )
    await caller.database.write(limits.consume, limits.ARRIVALS, caller.visitor)
    await caller.database.read(users.check_name_is_free, signup.username)
    password_hash = await caller.executor.in_thread(
        caller.as_requester(), hash_password, signup.password
    )

    def create(tx: Transaction) -> Welcome:
        me = caller.identify(tx)
        if me:
            me.require_not_managed()
        if me and me.kind == "guest":
            guests.protect_marks(tx, me)
        user = tokens.lock_user(tx, me.user_id) if me else None
        guest = user if user and user.kind == "guest" else None
        account = users.create_account(tx, signup.username, password_hash, signup.bot, guest)
        if guest:
            guests.take_username(tx, guest.id, signup.username)
        account.signup_key = (
            _signup_key(caller.token) if guest else _signup_key(key, signup.username)
        )
        return users.issue_login(tx, account, caller.device_digest)

    return await caller.database.write(create)


def _signup_key(secret: str | None, username: str = "") -> str | None:
    """From a guest's token, or from an Idempotency-Key and the name: strangers' keys may agree."""
    return secret and tokens.digest_of(f"{name_key(username)} {secret}")


def _signed_up_already(account: UserRow) -> Refusal:
    detail = _(
        "You have signed up as {name} already. Log in, and your games are there.",
        name=account.username,
    )
    return Refusal("username_taken", detail)


def check_not_signed_up(tx: Transaction, guest_token: str, username: str) -> None:
    """A browser that still has its guest's token has missed the answer to its signup."""
    account = tx.exec(select(UserRow).filter_by(signup_key=_signup_key(guest_token))).first()
    if account and account.username_key != name_key(username):
        raise _signed_up_already(account)
