"""`holder` is whoever has the browser's cookie, and is about to lose it."""

from dataclasses import replace

from sqlmodel import col, select

from parlour.features.accounts import devices
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.names import GUEST_PREFIX
from parlour.features.accounts.schemas import Login, Welcome
from parlour.features.accounts.service import finish_login, lock_verified_user, verify_password
from parlour.features.accounts.tables import TokenRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import guests
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.login.merging import merge_some
from parlour.features.login.schemas import GuestQuery, KeptGuest
from parlour.features.memberships.tables import MemberRow
from parlour.features.sessions.tables import SessionRow
from parlour.kit.database.paging import Page
from parlour.kit.database.transactions import Transaction
from parlour.kit.fair_queue import Requester


async def log_in(caller: Caller, holder: Caller, login: Login) -> Welcome:
    verified = await verify_password(caller, login.username, login.password)

    def bring_some(tx: Transaction) -> bool:
        guest = caller.identify(tx)
        if guest is None or guest.kind != "guest":  # They have come already, or are no guest.
            return True
        guest.require_not_managed()
        account = lock_verified_user(tx, caller, verified)
        guests.require_no_pupil_of(tx, account.id, guest.user_id)
        guests.protect_marks(tx, guest)
        return merge_some(tx, guest.user_id, account)

    def finish(tx: Transaction) -> Welcome:
        # An account's token stays: a script with a cookie jar may be using it as a header.
        left = replace(holder, expected_user_id=None).identify(tx)
        if left and left.is_free_guest:
            devices.keep(tx, left)
        return finish_login(tx, caller, verified)

    all_here = not login.bring_guest
    while not all_here:
        async with caller.database.bulk.turn(Requester(verified.user_id)):
            all_here = await caller.database.write(bring_some)
    return await caller.database.write(finish)


def switch(tx: Transaction, caller: Caller, holder: Caller, guest_id: str | None) -> str | None:
    """The token for the cookie, if anybody is to have it."""
    devices.give_way(tx, holder.identify(tx))
    if guest_id is not None:
        return devices.resume(tx, holder.device, guest_id)
    sender = caller.identify(tx) if caller.token != holder.token else None
    return caller.token if sender and sender.kind == "guest" else None


def list_guests(
    tx: Transaction, me: Identity | None, device: str | None, query: GuestQuery
) -> Page[KeptGuest]:
    has_anything = (
        select(SessionRow.id).where(SessionRow.user_id == TokenRow.user_id).exists()
        | select(PlayerRow.id).where(PlayerRow.user_id == TokenRow.user_id).exists()
        | select(ChallengeRow.id).where(ChallengeRow.author_id == TokenRow.user_id).exists()
        | select(MemberRow.id).where(MemberRow.user_id == TokenRow.user_id).exists()
    )
    others = devices.tokens_kept_by(device).where(
        has_anything, TokenRow.user_id != (me.user_id if me else "")
    )
    latest_first = others.order_by(col(TokenRow.last_used_at).desc(), col(TokenRow.id))
    kept = tx.exec(latest_first.offset(query.number).limit(query.rows_to_fetch)).all()
    return Page[KeptGuest].at_offset([_show(tx, token, query.challenge) for token in kept], query)


def _show(tx: Transaction, token: TokenRow, challenge_id: str | None) -> KeptGuest:
    entries = select(PlayerRow).filter_by(user_id=token.user_id)
    entry = tx.exec(entries.filter_by(challenge_id=challenge_id)).first()
    named = entries.where(~col(PlayerRow.name).startswith(GUEST_PREFIX), ~col(PlayerRow.removed))
    this_first = col(PlayerRow.id) == (entry.id if entry else 0)
    latest = tx.exec(named.order_by(this_first.desc(), col(PlayerRow.id).desc()).limit(1)).first()
    among_friends = select(MemberRow.name).filter_by(user_id=token.user_id).limit(1)
    return KeptGuest(
        id=token.user_id,
        name=latest.name if latest else tx.exec(among_friends).first(),
        entered=entry is not None,
        last_here=token.last_used_at,
    )
