"""Entering a challenge, and starting its rounds."""

from sqlmodel import col, func, select

from parlour.accounts import limits, users
from parlour.accounts.tokens import Identity
from parlour.activity.service import log_game
from parlour.challenges import live, rounds, service
from parlour.challenges.schemas import MAX_LIVE_PLAYERS, Entry
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.games import GAMES
from parlour.players.deadlines import has_ended
from parlour.players.names import give_name
from parlour.players.tables import ChallengeRow, PlayerRow
from parlour.sessions import views
from parlour.sessions.schemas import GameSession
from parlour.sessions.tables import SessionRow


def find_player(
    tx: Transaction, me: Identity, challenge: ChallengeRow, lock: bool = False
) -> PlayerRow | None:
    """The caller as a player, or None if they have yet to enter."""
    if me.seat_of != challenge.id:
        me.require_not_seat()
    own = select(PlayerRow).filter_by(challenge_id=challenge.id, user_id=me.user_id)
    player = tx.exec(own.with_for_update() if lock else own).first()
    if player and player.removed:
        raise Refusal("not_allowed", "Whoever set this challenge has removed you from it.")
    return player


def has_entered(tx: Transaction, me: Identity, challenge_id: str) -> bool:
    return find_player(tx, me, service.load(tx, challenge_id)) is not None


def enter(tx: Transaction, me: Identity, challenge_id: str, nickname: str | None) -> bool:
    """Whether the caller is new to it."""
    challenge = service.load(tx, challenge_id)
    service.lock(tx, challenge)
    player = find_player(tx, me, challenge)
    if is_new := player is None:
        limits.consume_rounds(tx, me, 1)
    player = player or _add_player(tx, me, challenge, nickname)
    if nickname and player.named_by != "author":
        give_name(tx, player, nickname)
        player.named_by = "player"
    return is_new


def _add_player(
    tx: Transaction, me: Identity, challenge: ChallengeRow, nickname: str | None
) -> PlayerRow:
    """The challenge must be locked."""
    if challenge.by_roster:
        raise Refusal("not_allowed", "This challenge has a class list. Join with your own code.")
    service.require_open(tx, challenge)
    if challenge.locked:
        raise Refusal("not_allowed", "This challenge is locked, and takes no new players.")
    if challenge.is_live and _count_players(tx, challenge) >= MAX_LIVE_PLAYERS:
        raise Refusal("limit_reached", f"The room is full: it holds {MAX_LIVE_PLAYERS} players.")
    listed = challenge.lists(me.user_id)
    player = PlayerRow(
        challenge_id=challenge.id, user_id=me.user_id, name="", name_key=None, listed=listed
    )
    give_name(tx, player, nickname or users.get_row(tx, me).username)
    return tx.insert(player)


def _count_players(tx: Transaction, challenge: ChallengeRow) -> int:
    listed = select(func.count()).where(PlayerRow.challenge_id == challenge.id, PlayerRow.listed)
    return tx.exec(listed).one()


def start_round(
    tx: Transaction, me: Identity, challenge_id: str, entry: Entry
) -> tuple[GameSession, bool]:
    """The caller's one game of a round, and whether it is new."""
    challenge = service.load(tx, challenge_id)
    service.check_round(challenge, entry.round or 1)
    # With the player locked, two devices that ask at once take turns, and get one game.
    player = find_player(tx, me, challenge, lock=True)
    if player is None:
        service.lock(tx, challenge)
        nickname = entry.nickname if me.kind == "guest" else None
        player = find_player(tx, me, challenge, lock=True) or _add_player(
            tx, me, challenge, nickname
        )
    number = entry.round or _round_to_play(tx, challenge, player)
    own = select(SessionRow).filter_by(challenge_id=challenge.id, user_id=me.user_id, round=number)
    if earlier := tx.exec(own).first():
        return views.show(earlier), False

    service.require_open(tx, challenge)
    if challenge.is_live:
        live.require_open_round(tx, challenge, number)
    limits.consume_rounds(tx, me, 1)
    began = challenge.round_opened_at or tx.now  # A live round begins for everybody at once.
    row = views.new_session(me.user_id, rounds.opening(tx, challenge, player, number), began)
    row.challenge_id, row.round, row.nickname = challenge.id, number, entry.nickname
    if not player.begun:
        log_game(tx, me, row.id, GAMES[row.game].log_line)
    player.begun += 1
    return views.show(tx.insert(row)), True


def _round_to_play(tx: Transaction, challenge: ChallengeRow, player: PlayerRow) -> int:
    if challenge.live_round is not None:
        if not has_ended(tx, challenge):
            live.require_open_round(tx, challenge, challenge.live_round)
        return challenge.live_round
    own = select(SessionRow.round).filter_by(challenge_id=challenge.id, user_id=player.user_id)
    unfinished = own.where(col(SessionRow.finished_at).is_(None)).order_by(col(SessionRow.round))
    if number := tx.exec(unfinished.limit(1)).first():
        return number
    begun = set(tx.exec(own))
    return next((n for n in range(1, challenge.rounds) if n not in begun), challenge.rounds)
