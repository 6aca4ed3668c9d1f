"""Between a stored game and its position, and what its player may see of them."""

from datetime import datetime
from typing import Any

from parlour.database.columns import level_columns, new_id
from parlour.games import GAMES
from parlour.sessions.moves import Position
from parlour.sessions.schemas import SESSION_MODELS, GameSession
from parlour.sessions.tables import SessionRow, StoredSession


def position_of(stored: StoredSession) -> Position:
    game, play = GAMES[stored.game], stored.play
    return Position(
        game=game,
        level=stored.stored_level,
        mode=stored.mode,
        play=play if isinstance(play, game.play_type) else game.play_type.model_validate(play),
        secret=stored.secret,
        question=stored.question,
        status=stored.status,
        revealed=stored.revealed,
    )


def show(stored: StoredSession, position: Position | None = None) -> GameSession:
    """The only way by which a game leaves the server, so its secret is guarded here alone."""
    position = position or position_of(stored)
    game, play = position.game, position.play
    return SESSION_MODELS[game.name](
        id=stored.id,
        game=game.name,
        level=position.level.name,
        mode=position.mode,
        status=position.status,
        ranked=stored.ranked,
        tries_left=position.tries_left,
        hints_left=position.hints_left,
        board=game.board(play),
        turns=play.turns,
        hints=play.hints,
        question=position.question,
        secret=None if position.status == "playing" else position.secret,
        score=stored.score,
        challenge=stored.challenge_id,
        round=stored.round if stored.challenge_id else None,
        daily=stored.day,
        points=stored.points,
        late=stored.late,
        pack=stored.pack_id,
        revealed=position.revealed,
        version=stored.version,
        created_at=stored.created_at,
        finished_at=stored.finished_at,
    )


def opening_columns(user_id: str, opening: Position, now: datetime) -> dict[str, Any]:
    """Of an unranked game that has yet to be stored."""
    return {
        "id": new_id(),
        "user_id": user_id,
        **level_columns(opening.game.name, opening.level),
        "mode": opening.mode,
        "play": opening.play,
        "secret": opening.secret,
        "question": opening.question,
        "created_at": now,
    }


def new_session(user_id: str, opening: Position, now: datetime) -> SessionRow:
    return SessionRow(**opening_columns(user_id, opening, now))
