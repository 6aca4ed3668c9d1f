"""Starting a challenge's rounds. A whole room does so at once, so this does without the ORM."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, select

from parlour.errors import Refusal
from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.activity.service import log_game
from parlour.features.challenges import entering, rounds, service
from parlour.features.challenges.deadlines import has_ended
from parlour.features.challenges.player_schemas import Entry, RoundRange, SessionBatch
from parlour.features.challenges.tables import PlayerRow, StoredChallenge
from parlour.features.sessions import storage, views
from parlour.features.sessions.schemas import GameSession
from parlour.features.sessions.storage import SESSIONS
from parlour.features.sessions.tables import SessionRow
from parlour.games import GAMES
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

PLAYERS = table_of(PlayerRow)
LOCK_PLAYER = (
    select(PLAYERS.c.id, PLAYERS.c.begun, PLAYERS.c.removed, PLAYERS.c.ends_at)
    .filter_by(challenge_id=bindparam("challenge"), user_id=bindparam("user"))
    .with_for_update()
)
UPDATE_PLAYER = PLAYERS.update().where(PLAYERS.c.id == bindparam("player"))
OF_ROUNDS = (
    storage.SELECT.where(SESSIONS.c.challenge_id == bindparam("challenge"))
    .where(SESSIONS.c.user_id == bindparam("user"))
    .where(SESSIONS.c.round.between(bindparam("first"), bindparam("last")))
)

Games = dict[int | None, GameSession]


class Player(NamedTuple):
    """Locked, so that two devices that ask at once take turns, and get one game."""

    id: int
    begun: int
    ends_at: datetime | None
    me: Identity
    challenge: StoredChallenge


def start_round(
    tx: Transaction, me: Identity, challenge_id: str, entry: Entry
) -> tuple[GameSession, bool]:
    """The caller's one game of a round, and whether it is new."""
    challenge, player = _lock_player(tx, me, challenge_id)
    service.check_round(challenge, entry.round or 1)
    late = bool(entry.late and challenge.day and has_ended(tx, challenge))
    nickname = entry.nickname if me.kind == "guest" else None
    player = player or _enter(tx, me, challenge_id, nickname, late)
    number = entry.round or _round_to_play(tx, player)
    if earlier := _games_of(tx, player, range(number, number + 1)):
        return earlier[number], False
    if late:
        tx.core.execute(UPDATE_PLAYER, {"player": player.id, "listed": False})
    else:
        _require_open(tx, player, number)
    return _start(tx, player, [number], late=late)[number], True


def start_rounds(
    tx: Transaction, me: Identity, challenge_id: str, batch: RoundRange
) -> SessionBatch:
    challenge, player = _lock_player(tx, me, challenge_id)
    if challenge.is_live:
        raise Refusal(
            "round_not_open", _("This challenge is live, so its rounds come one at a time.")
        )
    service.check_round(challenge, batch.first, "first")
    numbers = range(batch.first, challenge.rounds + 1)[: batch.count]
    player = player or _enter(tx, me, challenge_id)
    games = _games_of(tx, player, numbers)
    if missing := [number for number in numbers if number not in games]:
        service.require_open(tx, player.challenge, player.ends_at)
        games |= _start(tx, player, missing)
    return SessionBatch(items=[games[number] for number in numbers])


def _lock_player(
    tx: Transaction, me: Identity, challenge_id: str
) -> tuple[StoredChallenge, Player | None]:
    """The player comes first, so that a correction that held them is seen in the challenge."""
    row = tx.core.execute(LOCK_PLAYER, {"challenge": challenge_id, "user": me.user_id}).first()
    challenge = service.read(tx, challenge_id)
    if row and row.removed:
        raise entering.removed()
    return challenge, Player(row.id, row.begun, row.ends_at, me, challenge) if row else None


def _enter(
    tx: Transaction,
    me: Identity,
    challenge_id: str,
    nickname: str | None = None,
    late: bool = False,
) -> Player:
    challenge = service.load(tx, challenge_id)
    service.lock(tx, challenge)
    if player := _lock_player(tx, me, challenge_id)[1]:  # Their other device came first.
        return player
    return Player(entering.add_player(tx, me, challenge, nickname, late).id, 0, None, me, challenge)


def _require_open(tx: Transaction, player: Player, number: int) -> None:
    service.require_open(tx, player.challenge, player.ends_at)
    if player.challenge.is_live:
        service.require_open_round(tx, player.challenge, number)


def _games_of(tx: Transaction, player: Player, numbers: range) -> Games:
    own = {"challenge": player.challenge.id, "user": player.me.user_id}
    games = storage.read(tx, OF_ROUNDS, **own, first=numbers[0], last=numbers[-1])
    return {game.round: game for game in views.show_all(tx, [(each, None) for each in games])}


def _start(tx: Transaction, player: Player, numbers: list[int], late: bool = False) -> Games:
    me, challenge = player.me, player.challenge
    limits.consume_storage(tx, me, len(numbers))
    began = challenge.round_opened_at or tx.now  # A live round begins for everybody at once.
    openings = rounds.openings(tx, challenge, player.id, numbers)

    def columns(number: int) -> dict[str, Any]:
        discounted = "void" if number in challenge.void_rounds else None
        own = {"round": number, "late": late, "discounted": discounted}
        daily = {"day": challenge.day, "utc_offset": tx.utc_offset} if challenge.day else {}
        return {"challenge_id": challenge.id, **daily, **own}

    new = [
        storage.new(views.opening_columns(me.user_id, opening, began) | columns(number))
        for number, opening in zip(numbers, openings, strict=True)
    ]
    storage.insert(tx, new)
    if not player.begun:
        log_game(tx, me, new[0].id, GAMES[challenge.game].log_line)
    begun = player.begun + sum(not game.discounted for game in new)
    tx.core.execute(UPDATE_PLAYER, {"player": player.id, "begun": begun, "arrived": True})
    return {s.round: views.show(s, opening) for s, opening in zip(new, openings, strict=True)}


def _round_to_play(tx: Transaction, player: Player) -> int:
    challenge = player.challenge
    if challenge.live_round is not None:
        if not has_ended(tx, challenge):
            service.require_open_round(tx, challenge, challenge.live_round)
        return challenge.live_round
    own = select(SessionRow.round).filter_by(challenge_id=challenge.id, user_id=player.me.user_id)
    own = own.filter_by(discounted=None)
    unfinished = own.where(col(SessionRow.finished_at).is_(None)).order_by(col(SessionRow.round))
    if number := tx.exec(unfinished.limit(1)).first():
        return number
    counted = sorted(set(range(1, challenge.rounds + 1)).difference(challenge.void_rounds))
    if not counted:
        raise Refusal("round_not_open", _("Every round of this challenge is void."))
    begun = set(tx.exec(own))
    return next((number for number in counted if number not in begun), counted[-1])
