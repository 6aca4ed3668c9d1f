"""Between a stored game and its position, and what its player may see of them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from parlour.features.challenges import round_games
from parlour.features.sessions.moves import Position
from parlour.features.sessions.schemas import SESSION_MODELS, GameSession
from parlour.features.sessions.tables import SessionRow, StoredSession, level_columns
from parlour.games import GAMES
from parlour.kit.database.columns import new_id
from parlour.kit.database.transactions import Transaction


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


def show_all(
    tx: Transaction, games: Sequence[tuple[StoredSession, Position | None]]
) -> list[GameSession]:
    """One user's games, in the light of how their challenges stand now."""
    ended = [stored for stored, _ in games if stored.finished_at and not stored.day]
    open_rounds = round_games.open_live_rounds(
        tx, [stored for stored in ended if stored.status != "won"]
    )
    removed_from = round_games.removed_from(tx, [stored for stored in ended if stored.points])
    return [
        show(
            stored,
            position,
            others_playing=(stored.challenge_id, stored.round_played) in open_rounds,
            removed=stored.challenge_id in removed_from,
        )
        for stored, position in games
    ]


def show_one(
    tx: Transaction, stored: StoredSession, position: Position | None = None
) -> GameSession:
    return show_all(tx, [(stored, position)])[0]


def show(
    stored: StoredSession,
    position: Position | None = None,
    others_playing: bool = True,
    removed: bool = False,
) -> GameSession:
    """The only way by which a game leaves the server, so its secret is guarded here alone.

    Unless told that no live round is open, it keeps a challenge's secret from all but a winner.
    """
    position = position or position_of(stored)
    game, play = position.game, position.play
    must_wait = stored.challenge_id and others_playing and position.status != "won"
    return SESSION_MODELS[game.name](
        id=stored.id,
        game=game.name,
        level=position.level.name,
        mode=position.mode,
        status=position.status,
        language=game.language_of(play),
        ranked=stored.ranked,
        tries_left=position.tries_left,
        hints_left=position.hints_left,
        board=game.board(play),
        turns=play.turns,
        hints=play.hints,
        question=position.question,
        secret=None if position.status == "playing" or must_wait else position.secret,
        score=stored.score,
        squares=position.squares,
        challenge=stored.challenge_id,
        round=stored.round_played if stored.challenge_id else None,
        daily=stored.day,
        points=stored.points and (0 if removed or stored.discounted else stored.points),
        late=stored.late,
        discounted=stored.discounted if stored.challenge_id else None,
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
