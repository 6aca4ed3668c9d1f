"""A challenge's players as its author manages them: the roster, renaming and removal."""

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits, users
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import auto_close, codes, service
from parlour.features.challenges.names import first_free, give_name
from parlour.features.challenges.schemas import MAX_ROSTER, ChallengePlayer
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.kit.database.columns import table_of
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction
from parlour.kit.text import name_key


def listed_players(challenge: ChallengeRow) -> SelectOfScalar[PlayerRow]:
    return select(PlayerRow).filter_by(challenge_id=challenge.id, listed=True)


def in_order_of_entry(challenge: ChallengeRow) -> SelectOfScalar[PlayerRow]:
    return listed_players(challenge).order_by(col(PlayerRow.id))


def show(row: PlayerRow) -> ChallengePlayer:
    return ChallengePlayer(player=str(row.id), name=row.name, code=row.code)


def list_players(
    tx: Transaction, me: Identity, challenge_id: str, paging: Paging
) -> Page[ChallengePlayer]:
    players = in_order_of_entry(service.load_own(tx, me, challenge_id))
    rows = tx.exec(players.where(PlayerRow.id > paging.number).limit(paging.rows_to_fetch)).all()
    return Page[ChallengePlayer].of_rows(rows, paging, show, lambda row: row.id)


def add_names(
    tx: Transaction, me: Identity, challenge_id: str, names: list[str], key: IdempotencyKey | None
) -> Page[ChallengePlayer]:
    challenge = service.lock_own(tx, me, challenge_id)
    if not challenge.by_roster:
        raise invalid("names", "This challenge has no roster. Whoever has its code can join.")
    players = in_order_of_entry(challenge)
    if key and find_by_key(tx, players, key):
        added = players.filter_by(start_key=key.digest)
    else:
        added = players.where(col(PlayerRow.user_id).in_(add_seats(tx, me, challenge, names, key)))
    return Page[ChallengePlayer](items=[show(row) for row in tx.exec(added)], next_cursor=None)


def add_seats(
    tx: Transaction,
    me: Identity,
    challenge: ChallengeRow,
    names: list[str],
    key: IdempotencyKey | None = None,
) -> list[str]:
    """Returns their users' ids."""
    me.require_account()
    taken = {row.name_key for row in tx.exec(listed_players(challenge))}
    if len(taken) + len(names) > MAX_ROSTER:
        detail = f"A roster holds {MAX_ROSTER} names, and this one has {len(taken)}."
        raise Refusal("limit_reached", detail)
    limits.consume_storage(tx, me, len(names))
    user_ids, players = users.create_seats(tx, challenge.id, len(names)), []
    for wanted, user_id in zip(names, user_ids, strict=True):
        name = first_free(wanted, taken)
        taken.add(name_key(name))
        code = codes.new_code(codes.PERSONAL_CODE_LENGTH)
        players.append({"user_id": user_id, "name": name, "name_key": name_key(name), "code": code})
    insert = table_of(PlayerRow).insert().values(challenge_id=challenge.id, named_by="author")
    if key:
        insert = insert.values(start_key=key.digest, start_request=key.request)
    tx.core.execute(insert, players)
    return user_ids


def rename(
    tx: Transaction, me: Identity, challenge_id: str, player_id: str, name: str
) -> ChallengePlayer:
    player = _own_player(tx, me, challenge_id, player_id)
    if player.named_by != "author" and player.name_key != name_key(name):
        player.barred_key = player.name_key
    give_name(tx, player, name)
    player.named_by = "author"
    return show(player)


def remove(tx: Transaction, me: Identity, challenge_id: str, player_id: str) -> None:
    player = _own_player(tx, me, challenge_id, player_id)
    player.removed, player.listed = True, False
    player.name_key = player.code = None
    auto_close.close_if_finished(tx, service.load(tx, challenge_id))


def _own_player(tx: Transaction, me: Identity, challenge_id: str, player_id: str) -> PlayerRow:
    challenge = service.lock_own(tx, me, challenge_id)
    number = int(player_id) if player_id.isdecimal() and len(player_id) < 18 else 0
    player = tx.exec(listed_players(challenge).filter_by(id=number)).first()
    if player is None:
        raise Refusal("not_found", "This challenge has no such player.")
    return player
