"""Playing again: a new challenge follows an earlier one, and takes its players along."""

from sqlmodel import col, select, update

from parlour.errors import invalid
from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service
from parlour.features.challenges.schemas import MAX_LIVE_PLAYERS, NewChallenge
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.memberships.tables import GroupRow
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext

CARRIED_OVER = {"user_id", "name", "name_key", "named_by", "barred_key", "removed"}


def group_before(tx: Transaction, me: Identity, request: NewChallenge) -> str | None:
    return None if request.follows is None else service.load_own(tx, me, request.follows).group_id


def lock_previous(
    tx: Transaction, me: Identity, request: NewChallenge, group: GroupRow | None
) -> ChallengeRow | None:
    if request.follows is None:
        return None
    previous = service.lock_own(tx, me, request.follows)
    if previous.group_id != (group.id if group else None):
        raise invalid("follows", _("A challenge follows only one that has the same players."))
    if previous.next_id:
        raise invalid("follows", _("Another challenge follows that one already. See its next."))
    return previous


def follow(tx: Transaction, me: Identity, previous: ChallengeRow, new: ChallengeRow) -> None:
    service.end_now(tx, previous)
    previous.next_id, new.locked = new.id, previous.locked
    if new.group_id:  # Its members have been entered. Those who played are here still.
        played = select(PlayerRow.user_id).filter_by(challenge_id=previous.id)
        here = col(PlayerRow.user_id).in_(played.where(PlayerRow.begun > 0).correlate(None))
        tx.exec(update(PlayerRow).filter_by(challenge_id=new.id).where(here).values(arrived=True))
        return
    coming = select(PlayerRow).filter_by(challenge_id=previous.id).order_by(col(PlayerRow.id))
    # Whoever began none of its rounds has gone home, or can enter again unless the door is locked.
    if previous.live_round and not previous.locked:
        ruled_on = col(PlayerRow.removed) | (col(PlayerRow.named_by) == "author")
        coming = coming.where((col(PlayerRow.begun) > 0) | ruled_on)
    players = tx.exec(coming.limit(2 * MAX_LIVE_PLAYERS + 1)).all()
    if len(players) > 2 * MAX_LIVE_PLAYERS or sum(p.listed for p in players) > MAX_LIVE_PLAYERS:
        detail = ngettext(
            "At most {count} player can come along.",
            "At most {count} players can come along.",
            MAX_LIVE_PLAYERS,
        )
        raise invalid("follows", detail)
    limits.consume_storage(tx, me, len(players))
    rows = [
        player.model_dump(include=CARRIED_OVER)
        | {"challenge_id": new.id, "listed": not player.removed and new.lists(player.user_id)}
        for player in players
    ]
    if rows:
        tx.core.execute(table_of(PlayerRow).insert(), rows)
