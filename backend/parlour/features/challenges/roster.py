"""A challenge's players as its author manages them: adding, renaming, removing, giving longer."""

from sqlmodel import col, select
from sqlmodel.sql.expression import Select, SelectOfScalar

from parlour.errors import Refusal, invalid
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import auto_close, enrolment, service
from parlour.features.challenges.names import give_name
from parlour.features.challenges.player_schemas import ChallengePlayer, PlayerChange, PlayerQuery
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.memberships import service as memberships
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.kit.database.columns import serial_from
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.paging import Page
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import name_key


def in_order_of_entry(challenge: ChallengeRow) -> SelectOfScalar[PlayerRow]:
    listed = select(PlayerRow).filter_by(challenge_id=challenge.id, listed=True)
    return listed.order_by(col(PlayerRow.id))


def with_codes(challenge: ChallengeRow, removed: bool = False) -> Select[PlayerRow, str | None]:
    which = PlayerRow.removed if removed else PlayerRow.listed
    players = select(PlayerRow, col(MemberRow.code)).where(
        PlayerRow.challenge_id == challenge.id, which
    )
    return players.outerjoin(MemberRow).order_by(col(PlayerRow.id))


def show(row: PlayerRow, code: str | None) -> ChallengePlayer:
    return ChallengePlayer(
        player=row.public_id, name=row.name, code=code, ends_at=row.ends_at, removed=row.removed
    )


def list_players(
    tx: Transaction, me: Identity, challenge_id: str, query: PlayerQuery
) -> Page[ChallengePlayer]:
    players = with_codes(service.load_own(tx, me, challenge_id), query.removed)
    rows = tx.exec(players.where(PlayerRow.id > query.number).limit(query.rows_to_fetch)).all()
    return Page[ChallengePlayer].of_rows(rows, query, lambda row: show(*row), lambda row: row[0].id)


def add_names(
    tx: Transaction, me: Identity, challenge_id: str, names: list[str], key: IdempotencyKey | None
) -> Page[ChallengePlayer]:
    challenge, group = service.lock_own_with_group(tx, me, challenge_id)
    if group is None:
        raise invalid("names", _("This challenge has no roster. Whoever has its code can join."))
    members = memberships.members_of(group.id)
    if key and find_by_key(tx, members, key):
        added = tx.exec(members.filter_by(start_key=key.digest)).all()
    else:
        added = memberships.add_managed(tx, me, group.id, names, key)
        enrolment.enrol(tx, me, [challenge, *enrolment.open_challenges(tx, group.id)])
    rows = tx.exec(with_codes(challenge).where(col(MemberRow.id).in_([row.id for row in added])))
    return Page[ChallengePlayer](items=[show(*row) for row in rows], next_cursor=None)


def find(tx: Transaction, challenge: ChallengeRow, player_id: str) -> PlayerRow:
    key = col(PlayerRow.member_id if challenge.group_id else PlayerRow.id)
    own = select(PlayerRow).filter_by(challenge_id=challenge.id)
    player = tx.exec(own.where(key == serial_from(player_id))).first()
    if player is None or not (player.listed or player.removed):
        raise no_such_player()
    return player


def no_such_player() -> Refusal:
    return Refusal("not_found", _("This challenge has no such player."))


def change(
    tx: Transaction, me: Identity, challenge_id: str, player_id: str, change: PlayerChange
) -> ChallengePlayer:
    challenge, group = service.lock_own_with_group(tx, me, challenge_id)
    player = find(tx, challenge, player_id)
    member = tx.get(MemberRow, player.member_id) if player.member_id else None
    if player.removed and change.removed is None:
        raise no_such_player()
    if change.removed is False and player.removed:
        _bring_back(tx, me, challenge, player, member)
    if change.name is not None:
        _rename(tx, player, member, change.name)
    if "ends_at" in change.model_fields_set:
        service.check_own_deadline(tx, challenge, change.ends_at, player.ends_at)
        player.ends_at = change.ends_at
    if change.removed:
        _remove(tx, challenge, group, player)
    return show(player, member.code if member else None)


def remove(tx: Transaction, me: Identity, challenge_id: str, player_id: str) -> None:
    challenge, group = service.lock_own_with_group(tx, me, challenge_id)
    player = find(tx, challenge, player_id)
    if player.removed:
        raise no_such_player()
    _remove(tx, challenge, group, player)


def _rename(tx: Transaction, player: PlayerRow, member: MemberRow | None, name: str) -> None:
    if member:
        return enrolment.rename(tx, member, name)
    if player.named_by != "author" and player.name_key != name_key(name):
        player.barred_key = player.name_key
    player.named_by = "author"
    return give_name(tx, player, name)


def _remove(
    tx: Transaction, challenge: ChallengeRow, group: GroupRow | None, player: PlayerRow
) -> None:
    if group and group.one_off:  # They are in that class for nothing else.
        return enrolment.remove(tx, tx.get_one(MemberRow, player.member_id))
    player.removed, player.listed, player.name_key = True, False, None
    player.excused = group is not None
    return auto_close.close_if_finished(tx, challenge)


def _bring_back(
    tx: Transaction,
    me: Identity,
    challenge: ChallengeRow,
    player: PlayerRow,
    member: MemberRow | None,
) -> None:
    if member is None:
        service.require_room(tx, challenge)
        give_name(tx, player, player.name)
    elif member.removed:
        enrolment.bring_back(tx, me, member)
    player.removed, player.excused, player.listed = False, False, challenge.lists(player.user_id)
