"""Looking up a code that somebody has typed."""

from sqlmodel import col, select

from parlour.errors import Refusal
from parlour.features.accounts import devices, limits, tokens
from parlour.features.accounts.callers import Caller
from parlour.features.challenges import enrolment, service as challenges
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.groups.schemas import Invitation
from parlour.features.memberships import codes, device_codes, service as memberships
from parlour.features.memberships.tables import EndedCodeRow, GroupRow, MemberRow
from parlour.features.shows import service as shows
from parlour.features.shows.tables import ShowRow
from parlour.features.shows.views import show_to
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

UNKNOWN = _("No game or group has that code. Check it, and try again.")
SPENT = _(
    "That code is mistyped, used or over ten minutes old. Make a new one on the other device."
)
GONE = _("That card’s class has gone, so the card works no more. It is nothing that you did.")
REPLACED = _("That card has been replaced. Ask for your new one.")
REMOVED = _("That card’s name has been taken off the list. If that is a mistake, do say so.")


async def join(caller: Caller, typed: str, takes_cookie: bool) -> Invitation:
    """With `takes_cookie`, a personal code makes the caller give way to its member."""
    code = codes.read_code(typed)
    unknown = SPENT if len(code) == codes.DEVICE_CODE_LENGTH else UNKNOWN
    if not codes.COULD_BE_A_CODE.fullmatch(code):
        raise Refusal("not_found", unknown)
    # The refusal comes after the commit, or the wrong try would not be counted.
    invitation = await caller.database.write(_look_up, caller, code, takes_cookie)
    if invitation is None:
        raise Refusal("not_found", unknown)
    return invitation


def _look_up(tx: Transaction, caller: Caller, code: str, takes_cookie: bool) -> Invitation | None:
    is_personal = len(code) >= codes.PERSONAL_CODE_LENGTH
    limit = limits.WRONG_PERSONAL_CODES if is_personal else limits.WRONG_CODES
    limits.check(tx, limit, caller.visitor)  # Or a guesser could tell a right code from a wrong.
    if challenge := tx.exec(select(ChallengeRow).filter_by(code=code)).first():
        return Invitation(challenge=challenges.show(tx, challenge))
    if show := tx.exec(select(ShowRow).filter_by(code=code)).first():
        me = caller.identify(tx)
        return Invitation(show=show_to(tx, show, me.user_id if me else None))
    if group := tx.exec(select(GroupRow).filter_by(code=code)).first():
        me = caller.identify(tx)
        return _to_group(tx, group, me.user_id if me else None)
    if member := tx.exec(select(MemberRow).filter_by(code=code).with_for_update()).first():
        return _log_in(tx, caller, member, takes_cookie)
    if guest := device_codes.use(tx, code, caller.device_digest):
        token = _token_for(tx, caller, guest.id, takes_cookie)
        return Invitation(name=guest.username, token=token)
    if ended := tx.get(EndedCodeRow, tokens.digest_of(code)):
        raise Refusal("not_found", REPLACED if ended.replaced else GONE)
    limits.consume_once(tx, limit, caller.visitor, code)
    return None


def _log_in(tx: Transaction, caller: Caller, member: MemberRow, takes_cookie: bool) -> Invitation:
    group = tx.get(GroupRow, member.group_id)
    if group is None or member.removed:
        raise Refusal("not_found", REMOVED if group else GONE)
    token = _token_for(tx, caller, member.user_id, takes_cookie)
    invitation = _to_group(tx, group, member.user_id)
    invitation.name, invitation.token = member.name, token
    return invitation


def _token_for(tx: Transaction, caller: Caller, user_id: str, takes_cookie: bool) -> str:
    if takes_cookie:
        devices.give_way(tx, caller.identify(tx))
    return tokens.issue_for_code(tx, user_id)


def _to_group(tx: Transaction, group: GroupRow, user_id: str | None) -> Invitation:
    newest = enrolment.set_for(group.id).order_by(col(ChallengeRow.created_at).desc()).limit(1)
    rows = enrolment.open_challenges(tx, group.id) or tx.exec(newest).all()
    show = shows.under_way_in(tx, group.id)
    return Invitation(
        challenge=challenges.show(tx, rows[0]) if rows else None,
        show=show_to(tx, show, user_id) if show else None,
        group=memberships.access_to(tx, group, user_id).show(),
    )
