"""Carrying on as the same guest on a second device, by a code that works once."""

from datetime import timedelta

from sqlmodel import select

from parlour.errors import Refusal
from parlour.features.accounts import tokens
from parlour.features.accounts.schemas import DeviceCode
from parlour.features.accounts.tables import DeviceCodeRow, UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.memberships import codes
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

LIFETIME = timedelta(minutes=10)


def create(tx: Transaction, me: Identity) -> DeviceCode:
    """It ends their last one."""
    me.require_not_managed()
    if not me.is_free_guest:
        raise Refusal("not_allowed", _("You have an account. Log in to it on the other device."))
    code, expires_at = codes.new_code(codes.DEVICE_CODE_LENGTH), tx.now + LIFETIME
    digest = tokens.digest_of(code)
    tx.merge(DeviceCodeRow(user_id=me.user_id, digest=digest, expires_at=expires_at, used_by=None))
    return DeviceCode(code=code, expires_at=expires_at)


def use(tx: Transaction, code: str, device: str | None) -> UserRow | None:
    """Its guest, if it is good. It is no way into the account of one who has signed up since."""
    good = select(DeviceCodeRow).filter_by(digest=tokens.digest_of(code))
    good = good.where(DeviceCodeRow.expires_at > tx.now)
    guest = select(UserRow).where(
        UserRow.kind == "guest", good.filter_by(user_id=UserRow.id).exists()
    )
    user = tx.exec(guest.with_for_update(key_share=True)).first()
    row = tx.exec(good.with_for_update()).first()
    if not (user and row) or row.used_by not in (None, device):
        return None
    row.used_by = device or "no browser"
    return user
