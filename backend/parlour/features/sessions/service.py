"""Stored games: finding them, and making moves on them."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import auto_close, round_games
from parlour.features.scores.counting import FinishedGame, count_games
from parlour.features.sessions import moves, storage
from parlour.features.sessions.moves import Position
from parlour.features.sessions.schemas import (
    BatchGuess,
    GameSession,
    GuessResult,
    GuessResults,
    SessionPage,
    SessionQuery,
)
from parlour.features.sessions.starting import RANDOM
from parlour.features.sessions.storage import SESSIONS
from parlour.features.sessions.tables import StoredSession
from parlour.features.sessions.views import position_of, show_all, show_one
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.web.problems import problem_of

# Only taking answers back can get this far, and each move adds a key to the row.
MAX_MOVES = 1000

Move = Callable[[Position], Position]


def get_session(tx: Transaction, me: Identity, session_id: str) -> GameSession:
    return show_one(tx, storage.load(tx, me, session_id))


def list_sessions(tx: Transaction, me: Identity, query: SessionQuery) -> SessionPage:
    filters = query.model_dump(include={"game", "status", "mode"}, exclude_none=True)
    filters["user_id"] = me.user_id
    if query.challenge is not None:
        filters["challenge_id"] = query.challenge
    games = storage.SELECT.where(*(SESSIONS.c[name] == value for name, value in filters.items()))
    rows = storage.read(tx, query.newest_first(games, SESSIONS.c))
    shown = {game.id: game for game in show_all(tx, [(stored, None) for stored in rows])}
    return SessionPage.of_rows(rows, query, lambda stored: shown[stored.id])


def is_repeat(stored: StoredSession, key: IdempotencyKey | None) -> bool:
    if key is None or key.digest not in stored.move_keys:
        return False
    key.check_request(stored.move_keys[key.digest])
    return True


def check_version(stored: StoredSession, version: int | None) -> None:
    if version not in (None, stored.version):
        raise Refusal("stale_move", _("This game has moved on elsewhere, so that was not played."))


def make_move(
    tx: Transaction,
    me: Identity,
    session_id: str,
    key: IdempotencyKey | None,
    move: Move,
    version: int | None = None,
) -> GameSession:
    """The row stays locked from the read to the commit, so moves sent at once take turns."""
    stored = storage.load(tx, me, session_id, lock=True)
    if is_repeat(stored, key):
        return show_one(tx, stored)
    after = _move(stored, move, version, key, tx.now)
    _store(tx, me, [(stored, after)])
    return show_one(tx, stored, after)


def make_guesses(
    tx: Transaction, me: Identity, guesses: Sequence[BatchGuess], key: IdempotencyKey | None
) -> GuessResults:
    """The same as `make_move` for each, with one read and one write for them all."""
    games = storage.lock_many(tx, me, [each.session for each in guesses])
    repeats = {stored.id for stored in games.values() if is_repeat(stored, key)}
    moved: dict[str, Position] = {}
    refused = {
        each.session: storage.no_such_game() for each in guesses if each.session not in games
    }
    for each in guesses:
        if each.session in games and each.session not in repeats:
            move = partial(moves.guess, typed=each.guess, rng=RANDOM)
            try:
                moved[each.session] = _move(games[each.session], move, each.version, key, tx.now)
            except Refusal as refusal:
                refused[each.session] = refusal
    _store(tx, me, [(games[id], after) for id, after in moved.items()])
    accepted = [(stored, moved.get(id)) for id, stored in games.items() if id not in refused]
    shown = {game.id: game for game in show_all(tx, accepted)}
    return GuessResults(
        items=[
            GuessResult(session=None, problem=problem_of(refused[id]))
            if id in refused
            else GuessResult(session=shown[id], problem=None)
            for id in (each.session for each in guesses)
        ]
    )


def _move(
    stored: StoredSession,
    move: Move,
    version: int | None,
    key: IdempotencyKey | None,
    now: datetime,
) -> Position:
    """Changes `stored`, unless it refuses."""
    check_version(stored, version)
    after = move(position_of(stored))
    if stored.version >= MAX_MOVES and after.status == "playing":
        raise Refusal("limit_reached", _("This game has gone on long enough. Start another."))
    apply_move(stored, after, now)
    if key:
        stored.change(move_keys=stored.move_keys | {key.digest: key.request})
    return after


def _store(tx: Transaction, me: Identity, moved: Sequence[tuple[StoredSession, Position]]) -> None:
    ended = [
        (s, after) for s, after in moved if after.status != "playing" and after.mode == "classic"
    ]
    # Only a daily is late before its end, and that one counts in no score either.
    count_games(tx, me, [as_finished(stored, end) for stored, end in ended if not stored.late])
    challenges = round_games.count(tx, me, ended)
    storage.save(tx, (stored for stored, _ in moved))
    for challenge in challenges:
        auto_close.close_if_finished(tx, challenge)


def as_finished(stored: StoredSession, end: Position) -> FinishedGame:
    won, points = end.status == "won", stored.score or 0
    return FinishedGame(
        stored.id, stored.game, stored.level, stored.ranked, won, end.tries_used, points
    )


def apply_move(stored: StoredSession, after: Position, now: datetime) -> None:
    stored.change(play=after.play, version=stored.version + 1)
    stored.change(tries_used=after.tries_used, hints_used=len(after.play.hints))
    if stored.challenge_id:
        stored.change(uncovered=after.game.share_uncovered(after.play))
    if after.mode == "nightmare":
        stored.change(question=after.question, secret=after.secret, revealed=after.revealed)
    if after.status == stored.status:
        return
    stored.change(status=after.status)
    if after.status == "playing":  # An answer was taken back.
        stored.change(score=None, finished_at=None)
    else:
        stored.change(score=after.points if stored.ranked else 0, finished_at=now)
        stored.change(clean=after.is_clean_win)
