"""Entering a challenge, and starting its rounds."""

from sqlalchemy import bindparam
from sqlmodel import col, func, select

from parlour.accounts import limits, users
from parlour.accounts.tokens import Identity
from parlour.activity.service import log_game
from parlour.challenges import live, rounds, service
from parlour.challenges.schemas import MAX_LIVE_PLAYERS, Entry, RoundRange, SessionBatch
from parlour.database.transactions import Transaction
from parlour.errors import Refusal, invalid
from parlour.games import GAMES
from parlour.players.deadlines import has_ended
from parlour.players.names import give_name, name_key
from parlour.players.tables import ChallengeRow, PlayerRow
from parlour.sessions import storage, views
from parlour.sessions.schemas import GameSession
from parlour.sessions.storage import SESSIONS
from parlour.sessions.tables import SessionRow

OF_ROUNDS = (
    storage.SELECT.where(SESSIONS.c.challenge_id == bindparam("challenge"))
    .where(SESSIONS.c.user_id == bindparam("user"))
    .where(SESSIONS.c.round.between(bindparam("first"), bindparam("last")))
)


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
    is_new = player is None
    if player is None:
        limits.consume_rounds(tx, me, 1)
        player = _add_player(tx, me, challenge, nickname)
    if nickname and player.named_by != "author":
        _require_name_allowed(tx, challenge, nickname)
        give_name(tx, player, nickname)
        player.named_by = "player"
    return is_new


def _add_player(
    tx: Transaction, me: Identity, challenge: ChallengeRow, nickname: str | None, late: bool = False
) -> PlayerRow:
    """The challenge must be locked."""
    if challenge.by_roster:
        raise Refusal("not_allowed", "This challenge has a class list. Join with your own code.")
    if not late:
        service.require_open(tx, challenge)
    if challenge.locked:
        raise Refusal("not_allowed", "This challenge is locked, and takes no new players.")
    if challenge.is_live and _count_players(tx, challenge) >= MAX_LIVE_PLAYERS:
        raise Refusal("limit_reached", f"The room is full: it holds {MAX_LIVE_PLAYERS} players.")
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
        raise invalid("nickname", "Whoever set this has taken that name away. Choose another.")


def _count_players(tx: Transaction, challenge: ChallengeRow) -> int:
    listed = select(func.count()).where(PlayerRow.challenge_id == challenge.id, PlayerRow.listed)
    return tx.exec(listed).one()


def start_round(
    tx: Transaction, me: Identity, challenge_id: str, entry: Entry
) -> tuple[GameSession, bool]:
    """The caller's one game of a round, and whether it is new."""
    challenge = service.load(tx, challenge_id)
    service.check_round(challenge, entry.round or 1)
    late = bool(entry.late and challenge.day and has_ended(tx, challenge))
    player = _lock_player(tx, me, challenge, entry.nickname if me.kind == "guest" else None, late)
    number = entry.round or _round_to_play(tx, challenge, player)
    if earlier := _games_of(tx, player, range(number, number + 1)):
        return earlier[number], False
    if late:
        player.listed = False
    else:
        _require_open(tx, challenge, number)
    games = _start(tx, me, challenge, player, [number], nickname=entry.nickname, late=late)
    return games[number], True


def start_rounds(
    tx: Transaction, me: Identity, challenge_id: str, batch: RoundRange
) -> SessionBatch:
    challenge = service.load(tx, challenge_id)
    if challenge.is_live:
        raise Refusal("round_not_open", "This challenge is live, so its rounds come one at a time.")
    service.check_round(challenge, batch.first, "first")
    numbers = range(batch.first, challenge.rounds + 1)[: batch.count]
    player = _lock_player(tx, me, challenge)
    games = _games_of(tx, player, numbers)
    if missing := [number for number in numbers if number not in games]:
        service.require_open(tx, challenge)
        games |= _start(tx, me, challenge, player, missing)
    return SessionBatch(items=[games[number] for number in numbers])


def _lock_player(
    tx: Transaction,
    me: Identity,
    challenge: ChallengeRow,
    nickname: str | None = None,
    late: bool = False,
) -> PlayerRow:
    """With the player locked, two devices that ask at once take turns, and get one game."""
    if player := find_player(tx, me, challenge, lock=True):
        return player
    service.lock(tx, challenge)
    player = find_player(tx, me, challenge, lock=True)
    return player or _add_player(tx, me, challenge, nickname, late)


def _require_open(tx: Transaction, challenge: ChallengeRow, number: int) -> None:
    service.require_open(tx, challenge)
    if challenge.is_live:
        live.require_open_round(tx, challenge, number)


def _games_of(tx: Transaction, player: PlayerRow, numbers: range) -> dict[int | None, GameSession]:
    own = {"challenge": player.challenge_id, "user": player.user_id}
    games = storage.read(tx, OF_ROUNDS, **own, first=numbers[0], last=numbers[-1])
    return {game.round: game for game in views.show_all(tx, [(each, None) for each in games])}


def _start(
    tx: Transaction,
    me: Identity,
    challenge: ChallengeRow,
    player: PlayerRow,
    numbers: list[int],
    **columns: object,
) -> dict[int | None, GameSession]:
    limits.consume_rounds(tx, me, len(numbers))
    began = challenge.round_opened_at or tx.now  # A live round begins for everybody at once.
    columns |= {"challenge_id": challenge.id, "day": challenge.day}
    openings = rounds.openings(tx, challenge, player, numbers)
    new = [
        storage.new(views.opening_columns(me.user_id, opening, began) | columns | {"round": number})
        for number, opening in zip(numbers, openings, strict=True)
    ]
    storage.insert(tx, new)
    if not player.begun:
        log_game(tx, me, new[0].id, GAMES[challenge.game].log_line)
    player.begun += len(new)
    return {s.round: views.show(s, opening) for s, opening in zip(new, openings, strict=True)}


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
