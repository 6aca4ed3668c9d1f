"""Entering a challenge under a name."""

from typing import NoReturn

from sqlmodel import select

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits, users
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service
from parlour.features.challenges.names import give_name
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.memberships.tables import MemberRow
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import name_key


def removed() -> Refusal:
    return Refusal("not_allowed", _("Whoever set this challenge has removed you from it."))


def find_player(tx: Transaction, me: Identity, challenge: ChallengeRow) -> PlayerRow | None:
    """The caller as a player, or None if they have yet to enter."""
    own = select(PlayerRow).filter_by(challenge_id=challenge.id, user_id=me.user_id)
    player = tx.exec(own).first()
    if player and player.removed:
        raise removed()
    return player


def has_entered(tx: Transaction, me: Identity, challenge_id: str) -> bool:
    return find_player(tx, me, service.load(tx, challenge_id)) is not None


def enter(tx: Transaction, me: Identity, challenge_id: str, nickname: str | None) -> bool:
    """Whether the caller is new to it."""
    challenge = service.load(tx, challenge_id)
    service.lock(tx, challenge)
    player = find_player(tx, me, challenge)
    is_new = player is None
    if player is None:
        limits.consume_storage(tx, me)
        player = add_player(tx, me, challenge, nickname)
    player.arrived = True
    if nickname and player.named_by != "author":
        _require_name_allowed(tx, challenge, nickname)
        give_name(tx, player, nickname)
        player.named_by = "player"
    return is_new


def add_player(
    tx: Transaction, me: Identity, challenge: ChallengeRow, nickname: str | None, late: bool = False
) -> PlayerRow:
    """The challenge must be locked."""
    if challenge.group_id:
        _refuse_outsider(tx, me, challenge)
    if not late:
        service.require_open(tx, challenge)
    if challenge.locked:
        raise Refusal("not_allowed", _("This challenge is locked, and takes no new players."))
    service.require_room(tx, challenge)
    listed = challenge.lists(me.user_id)
    player = PlayerRow(
        challenge_id=challenge.id, user_id=me.user_id, name="", name_key=None, listed=listed
    )
    if nickname:
        _require_name_allowed(tx, challenge, nickname)
    give_name(tx, player, nickname or users.get_row(tx, me).username)
    return tx.insert(player)


def _require_name_allowed(tx: Transaction, challenge: ChallengeRow, nickname: str) -> None:
    """Or a renamed player could undo it by entering again, as a new guest."""
    barred = select(PlayerRow.id).filter_by(
        challenge_id=challenge.id, barred_key=name_key(nickname)
    )
    if challenge.author_id and tx.exec(barred).first():
        raise invalid("nickname", _("Whoever set this has taken that name away. Choose another."))


def _refuse_outsider(tx: Transaction, me: Identity, challenge: ChallengeRow) -> NoReturn:
    """Every member is a player, but for one who came after it had closed."""
    membership = {"group_id": challenge.group_id, "user_id": me.user_id, "removed": False}
    if tx.exec(select(MemberRow.id).filter_by(**membership)).first():
        service.require_open(tx, challenge)
    if challenge.by_roster:
        raise Refusal("not_allowed", _("This challenge has a class list. Join with your own code."))
    raise Refusal("not_allowed", _("This challenge is for a group of friends. Ask for its link."))
