"""A browser has one login. When somebody else takes it, a guest is kept and anybody else leaves."""

from sqlmodel import col, delete, select, update
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts import tokens
from parlour.features.accounts.tables import KnownDeviceRow, TokenRow
from parlour.features.accounts.tokens import Identity
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

MAX_KNOWN_DEVICES = 50


def give_way(tx: Transaction, me: Identity | None) -> None:
    """An account comes back by its password, and a member by their code."""
    if me and me.is_free_guest:
        keep(tx, me)
    elif me:
        log_out(tx, me)


def log_out(tx: Transaction, me: Identity) -> None:
    if me.kind != "guest" and not me.is_api_token:  # A login from 1.1.0 has not been noted yet.
        note_login(tx, me.user_id, me.device)
    tokens.log_out(tx, me)


def note_login(tx: Transaction, account_id: str, device_digest: str | None) -> None:
    if device_digest:
        tx.merge(KnownDeviceRow(user_id=account_id, device=device_digest, logged_in_at=tx.now))
        known = select(KnownDeviceRow.device).filter_by(user_id=account_id)
        older = known.order_by(col(KnownDeviceRow.logged_in_at).desc()).offset(MAX_KNOWN_DEVICES)
        own = delete(KnownDeviceRow).filter_by(user_id=account_id)
        tx.exec(own.where(col(KnownDeviceRow.device).in_(older)))


def has_logged_in(tx: Transaction, account_id: str, device_digest: str | None) -> bool:
    return bool(device_digest and tx.get(KnownDeviceRow, (account_id, device_digest)))


def keep(tx: Transaction, guest: Identity) -> None:
    own = update(TokenRow).filter_by(id=guest.token_id)
    tx.exec(own.values(device=guest.device, last_used_at=tx.now))


def tokens_kept_by(device: str | None) -> SelectOfScalar[TokenRow]:
    """`device` is the browser's cookie."""
    return select(TokenRow).filter_by(device=tokens.digest_of(device or ""))


def resume(tx: Transaction, device: str | None, guest_id: str) -> str:
    """A new token for a kept guest, since only the digest of the old one is stored."""
    old = tx.exec(tokens_kept_by(device).filter_by(user_id=guest_id)).first()
    if old is None:
        raise Refusal("not_found", _("That guest is no longer kept on this device."))
    tx.exec(delete(TokenRow).where(col(TokenRow.id) == old.id))
    row, token = tokens.issue(tx, guest_id)
    row.device = old.device  # They stay kept, in case the answer is lost.
    return token
