"""Users as they are stored: guests, and the accounts that they become."""

import secrets
from typing import Any

from sqlmodel import col, select

from parlour.errors import Refusal
from parlour.features.accounts import counters, devices, limits, tokens
from parlour.features.accounts.names import GUEST_PREFIX
from parlour.features.accounts.schemas import User, Welcome
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.kit.database.columns import new_id, table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import composed, name_key


def issue_login(tx: Transaction, user: UserRow, device_digest: str | None = None) -> Welcome:
    if user.kind != "guest":
        devices.note_login(tx, user.id, device_digest)
        tokens.delete_expired(tx, user.id)
    return Welcome(token=tokens.issue(tx, user.id)[1], user=User.of(user))


def create_guest(tx: Transaction, visitor: limits.Visitor) -> Welcome:
    limits.consume(tx, limits.ARRIVALS, visitor)
    return issue_login(tx, tx.insert(UserRow(**_new_guest(tx, secrets.token_hex(4)))))


def create_managed(tx: Transaction, group_id: str, count: int) -> list[str]:
    """Returns their ids."""
    # With 500 at once, a short username would often be taken.
    rows = [_new_guest(tx, secrets.token_hex(8)) | {"managed_by": group_id} for _ in range(count)]
    tx.core.execute(table_of(UserRow).insert(), rows)
    return [row["id"] for row in rows]


def _new_guest(tx: Transaction, suffix: str) -> dict[str, Any]:
    names = dict.fromkeys(("username", "username_key"), GUEST_PREFIX + suffix)
    return {"id": new_id(), "kind": "guest", "created_at": tx.now, **names}


def get_row(tx: Transaction, me: Identity) -> UserRow:
    user = tx.get(UserRow, me.user_id)
    if user is None:
        raise tokens.unauthenticated()
    return user


def get_user(tx: Transaction, me: Identity) -> User:
    return User.of(get_row(tx, me))


def find_account(tx: Transaction, username: str) -> UserRow | None:
    if "\0" in username:
        return None
    # Of two stored accounts whose names look alike, one has its exact name as its key.
    key, exact = col(UserRow.username_key), composed(username)
    named = select(UserRow).where(key.in_([exact, name_key(username)]), UserRow.kind != "guest")
    return tx.exec(named.order_by(col(UserRow.username) != exact)).first()


def get_account(tx: Transaction, username: str) -> UserRow:
    user = find_account(tx, username)
    if user is None:
        raise Refusal("not_found", _("No account has that name."))
    return user


def check_name_is_free(tx: Transaction, username: str) -> None:
    if find_account(tx, username):
        raise Refusal(
            "username_taken",
            _("Somebody is called {name} already. Try another name.", name=username),
        )


def create_account(
    tx: Transaction, username: str, password_hash: str, bot: bool, guest: UserRow | None = None
) -> UserRow:
    """A guest who is given becomes the account, and so keeps their id and their games."""
    check_name_is_free(tx, username)
    account: dict[str, Any] = {
        "kind": "bot" if bot else "person",
        "username": username,
        "username_key": name_key(username),
        "password_hash": password_hash,
    }
    if guest is None:
        return tx.insert(UserRow(created_at=tx.now, **account))
    tokens.end_all(tx, guest.id)
    return tx.insert(guest.sqlmodel_update(account))


def set_password(
    tx: Transaction, user: UserRow, password_hash: str, keep_token: str | None = None
) -> None:
    user.password_hash = password_hash
    tokens.end_all(tx, user.id, but=keep_token)


def reset_password(tx: Transaction, user_id: str, password_hash: str) -> None:
    set_password(tx, tokens.lock_user(tx, user_id), password_hash)
    counters.remove_all_of(tx, user_id)


def list_accounts(tx: Transaction) -> list[User]:
    accounts = select(UserRow).where(UserRow.kind != "guest").order_by(UserRow.username_key)
    return [User.of(row) for row in tx.exec(accounts)]
