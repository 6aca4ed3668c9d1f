"""Tokens: logins and API tokens alike are random, and stored only as hashes."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import ColumnElement, bindparam
from sqlmodel import col, delete, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts.schemas import ApiToken, IssuedToken
from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.soft_deletion import without_deleted
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext

LOGIN_LIFETIME = timedelta(days=90)
USE_IS_RECORDED_EVERY = timedelta(days=1)
MAX_API_TOKENS = 20
MAX_CODE_TOKENS = 50

FIND_TOKEN = without_deleted(
    select(TokenRow.id, TokenRow.name, TokenRow.last_used_at, TokenRow.user_id)
    .add_columns(col(UserRow.kind), col(UserRow.managed_by))
    .join(UserRow)
    .where(col(TokenRow.digest) == bindparam("digest"))
)
# Deleting a user locks their row and then all that is theirs. A write that took those locks in the
# other order would deadlock with it. Writes share this lock, so they do not wait for each other.
FIND_TOKEN_AND_LOCK_USER = FIND_TOKEN.with_for_update(read=True, key_share=True, of=UserRow)


@dataclass(frozen=True)
class Identity:
    """Who is asking, with which token, and from where."""

    user_id: str
    kind: str
    managed_by: str | None
    token_id: str
    is_api_token: bool
    last_use_is_stale: bool
    address: str
    device: str | None  # a digest of the browser's cookie

    @property
    def is_free_guest(self) -> bool:
        """With neither a password nor a personal code, they have no key but their token."""
        return self.kind == "guest" and not self.managed_by

    def require_not_managed(self) -> None:
        """Signing up, joining an account, a new name or leaving would each undo their marks."""
        if self.managed_by:
            detail = _(
                "You came in with a personal code, which is for playing. Ask whoever gave it."
            )
            raise Refusal("not_allowed", detail)

    def require_account(self) -> None:
        self.require_not_managed()
        if self.kind == "guest":
            raise Refusal(
                "account_required", _("That takes an account. Sign up: your games come too.")
            )

    def require_login(self) -> None:
        self.require_account()
        if self.is_api_token:
            raise Refusal(
                "login_required", _("An API token cannot do that. Log in with a password.")
            )


def digest_of(token: str) -> str:
    # A token has 256 random bits, so a fast hash is as safe as a slow one.
    return sha256(token.encode()).hexdigest()


def unauthenticated() -> Refusal:
    detail = _("I do not know you. Log in, or get a token from POST /api/v1/auth/guest.")
    return Refusal("unauthenticated", detail)


def identify(
    tx: Transaction, token: str | None, address: str, device: str | None, lock: bool
) -> Identity | None:
    statement = FIND_TOKEN_AND_LOCK_USER if lock else FIND_TOKEN
    found = token and tx.core.execute(statement, {"digest": digest_of(token)}).first()
    if not found:
        return None
    token_id, name, last_used_at, user_id, kind, managed_by = found
    idle = tx.now - last_used_at
    # A guest's token is the only key to their games, so it lasts until the guest is pruned.
    if name is None and kind != "guest" and idle > LOGIN_LIFETIME:
        return None
    is_stale = idle > USE_IS_RECORDED_EVERY
    return Identity(
        user_id, kind, managed_by, token_id, name is not None, is_stale, address, device
    )


def has_expired(tx: Transaction) -> ColumnElement[bool]:
    """The same rule, for finding such logins. It holds only for those of an account."""
    return col(TokenRow.name).is_(None) & (col(TokenRow.last_used_at) < tx.now - LOGIN_LIFETIME)


def delete_expired(tx: Transaction, account_id: str) -> None:
    tx.exec(delete(TokenRow).where(col(TokenRow.user_id) == account_id, has_expired(tx)))


def record_use(tx: Transaction, token_id: str) -> None:
    tx.exec(update(TokenRow).where(col(TokenRow.id) == token_id).values(last_used_at=tx.now))


def revoked_among(tx: Transaction, token_ids: set[str]) -> set[str]:
    stored = select(TokenRow.id).where(col(TokenRow.id).in_(token_ids))
    return token_ids - set(tx.exec(stored)) if token_ids else set()


def lock_user(tx: Transaction, user_id: str) -> UserRow:
    """Makes changes to one account take turns, without holding up its games."""
    user = tx.get(UserRow, user_id, with_for_update={"key_share": True})
    if user is None:
        raise unauthenticated()
    return user


def issue(tx: Transaction, user_id: str, name: str | None = None) -> tuple[TokenRow, str]:
    token = f"parlour_{secrets.token_urlsafe(32)}"
    row = TokenRow(
        user_id=user_id, digest=digest_of(token), name=name, created_at=tx.now, last_used_at=tx.now
    )
    return tx.insert(row), token


def issue_for_code(tx: Transaction, user_id: str) -> str:
    """A right code spends no allowance, so its oldest tokens make room for the new."""
    own = select(TokenRow.id).filter_by(user_id=user_id).order_by(col(TokenRow.last_used_at).desc())
    tx.exec(delete(TokenRow).where(col(TokenRow.id).in_(own.offset(MAX_CODE_TOKENS - 1))))
    return issue(tx, user_id)[1]


def end_all(tx: Transaction, user_id: str, but: str | None = None) -> None:
    tx.exec(delete(TokenRow).where(col(TokenRow.user_id) == user_id, col(TokenRow.id) != but))


def log_out(tx: Transaction, me: Identity) -> None:
    tx.exec(delete(TokenRow).where(col(TokenRow.id) == me.token_id))


def api_tokens_of(me: Identity) -> SelectOfScalar[TokenRow]:
    return select(TokenRow).where(TokenRow.user_id == me.user_id, col(TokenRow.name).is_not(None))


def show(row: TokenRow) -> ApiToken:
    return ApiToken.model_validate(row, from_attributes=True)


def create_api_token(tx: Transaction, me: Identity, name: str) -> IssuedToken:
    me.require_login()
    lock_user(tx, me.user_id)
    held = tx.exec(select(func.count()).select_from(api_tokens_of(me).subquery())).one()
    if held >= MAX_API_TOKENS:
        raise Refusal(
            "limit_reached",
            ngettext(
                "You have {count} API token. Revoke one first.",
                "You have {count} API tokens. Revoke one first.",
                MAX_API_TOKENS,
            ),
        )
    row, token = issue(tx, me.user_id, name)
    return IssuedToken(id=row.id, name=name, created_at=row.created_at, token=token)


def list_api_tokens(tx: Transaction, me: Identity, paging: Paging) -> Page[ApiToken]:
    me.require_login()
    rows = tx.exec(paging.newest_first(api_tokens_of(me), TokenRow)).all()
    return Page[ApiToken].of_rows(rows, paging, show)


def revoke_api_token(tx: Transaction, me: Identity, token_id: str) -> None:
    me.require_login()
    row = tx.exec(api_tokens_of(me).where(TokenRow.id == token_id).with_for_update()).first()
    if row is None:
        raise Refusal("not_found", _("You have no such API token."))
    tx.delete(row)
