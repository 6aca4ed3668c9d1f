from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, String
from sqlmodel import Field, SQLModel

from parlour.database.columns import id_column, unique_where_set, user_column
from parlour.database.idempotency import KeyColumns
from parlour.games.interface import Level
from parlour.sessions.moves import Mode, Status


class LevelColumns(SQLModel):
    """A level as it stood when a game was set, so that a change to it rewrites none."""

    game: str
    level: str
    max_tries: int
    max_hints: int
    stake: int

    @property
    def stored_level(self) -> Level:
        return Level(self.level, self.max_tries, self.max_hints, self.stake)


class StoredSession(LevelColumns, KeyColumns):
    """A game's columns. The move path reads and writes them without the ORM."""

    id: str = id_column()
    user_id: str = user_column()
    mode: Mode = Field(sa_type=String)
    ranked: bool = False
    pack_id: str | None = None
    challenge_id: str | None = Field(default=None, foreign_key="challenges.id", ondelete="SET NULL")
    nickname: str | None = None
    created_at: datetime

    # What moves change.
    version: int = 0
    status: Status = Field(default="playing", sa_type=String)
    play: dict[str, Any] = Field(sa_type=JSON)
    secret: Any = Field(default=None, sa_type=JSON)
    question: Any = Field(default=None, sa_type=JSON)
    revealed: bool = False
    move_keys: dict[str, str] = Field(default_factory=dict, sa_type=JSON)

    # Set at the end.
    score: int | None = None
    tries_used: int | None = None
    hints_used: int | None = None
    finished_at: datetime | None = None


class SessionRow(StoredSession, table=True):
    """A whole game in one row, so that a move is one read and one write."""

    __tablename__ = "game_sessions"
    __table_args__ = (
        Index(None, "user_id", "created_at", "id"),
        Index(None, "user_id", "status", "created_at", "id"),
        unique_where_set("start_key", "user_id"),
        unique_where_set("challenge_id", "user_id"),
    )
