"""Stored games: finding them, and making a move on one."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import select

from parlour.accounts.tokens import Identity
from parlour.database.columns import table_of
from parlour.database.idempotency import IdempotencyKey
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.players.counting import RoundTotals, count_round
from parlour.scores.counting import Outcome, count_game
from parlour.sessions.moves import Position
from parlour.sessions.schemas import GameSession, SessionPage, SessionQuery
from parlour.sessions.tables import SessionRow, StoredSession
from parlour.sessions.views import position_of, show

# Only taking answers back can get this far, and each move adds a key to the row.
MAX_MOVES = 1000

_sessions = table_of(SessionRow)
_this_session = _sessions.c.id == bindparam("session_id")
FIND = _sessions.select().where(_this_session, _sessions.c.user_id == bindparam("owner_id"))
LOCK = FIND.with_for_update()
COLUMNS = [str(column.name) for column in _sessions.columns]
# Copying one is quicker than making one.
BLANK = StoredSession.model_construct()  # type: ignore[call-arg]
UPDATE = _sessions.update().where(_this_session)

Move = Callable[[Position], Position]


def load(tx: Transaction, me: Identity, session_id: str, lock: bool = False) -> StoredSession:
    where = {"session_id": session_id, "owner_id": me.user_id}
    row = tx.core.execute(LOCK if lock else FIND, where).first()
    if row is None:
        raise Refusal("not_found", "You have no such game.")
    stored = BLANK.model_copy(update=dict(zip(COLUMNS, row, strict=True)))
    stored.model_fields_set.clear()
    return stored


def _save(tx: Transaction, stored: StoredSession) -> None:
    """Write the columns that have been assigned to since `load`."""
    changes = {name: getattr(stored, name) for name in stored.model_fields_set}
    tx.core.execute(UPDATE, {"session_id": stored.id, **changes})


def get_session(tx: Transaction, me: Identity, session_id: str) -> GameSession:
    return show(load(tx, me, session_id))


def list_sessions(tx: Transaction, me: Identity, query: SessionQuery) -> SessionPage:
    filters = query.model_dump(include={"game", "status", "mode"}, exclude_none=True)
    if query.challenge is not None:
        filters["challenge_id"] = query.challenge
    games = select(SessionRow).filter_by(user_id=me.user_id, **filters)
    rows = tx.exec(query.newest_first(games, SessionRow)).all()
    return SessionPage.of_rows(rows, query, show)


def is_repeat(stored: StoredSession, key: IdempotencyKey | None) -> bool:
    if key is None or key.digest not in stored.move_keys:
        return False
    key.check_request(stored.move_keys[key.digest])
    return True


def check_version(stored: StoredSession, version: int | None) -> None:
    if version not in (None, stored.version):
        raise Refusal("stale_move", "This game has moved on elsewhere, so that was not played.")


def make_move(
    tx: Transaction,
    me: Identity,
    session_id: str,
    key: IdempotencyKey | None,
    move: Move,
    version: int | None = None,
) -> GameSession:
    """The row stays locked from the read to the commit, so moves sent at once take turns."""
    stored = load(tx, me, session_id, lock=True)
    if is_repeat(stored, key):
        return show(stored)
    check_version(stored, version)
    after = move(position_of(stored))
    if stored.version >= MAX_MOVES and after.status == "playing":
        raise Refusal("limit_reached", "This game has gone on long enough. Start another.")
    apply_move(stored, after, tx.now)
    if key:
        stored.move_keys = stored.move_keys | {key.digest: key.request}
    if after.status != "playing" and after.mode == "classic":
        _count(tx, me, stored, after)
    _save(tx, stored)
    return show(stored, after)


def apply_move(stored: StoredSession, after: Position, now: datetime) -> None:
    stored.play = after.play.model_dump()
    stored.version += 1
    if after.mode == "nightmare":
        stored.question, stored.secret = after.question, after.secret
        stored.revealed = after.revealed
    if after.status == stored.status:
        return
    stored.status = after.status
    if after.status == "playing":  # An answer was taken back.
        stored.score = stored.tries_used = stored.hints_used = stored.finished_at = None
    else:
        stored.score = after.points if stored.ranked else 0
        stored.tries_used, stored.hints_used = after.tries_used, len(after.play.hints)
        stored.finished_at = now


def _count(tx: Transaction, me: Identity, stored: StoredSession, end: Position) -> None:
    won, points = end.status == "won", stored.score or 0
    count_game(
        tx, me, Outcome(stored.game, stored.level, stored.ranked, won, end.tries_used, points)
    )
    if stored.challenge_id:
        totals = RoundTotals(
            played=1,
            won=int(won),
            points=end.points,
            tries=end.tries_used,
            hints=len(end.play.hints),
            milliseconds=stored.milliseconds if won else 0,
        )
        totals = count_round(tx, stored.challenge_id, stored.round, stored.user_id, totals)
        stored.points, stored.late = totals.points, bool(totals.late)
