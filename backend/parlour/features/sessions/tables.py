from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import JSON, Index, String
from sqlmodel import Field, SQLModel, col

from parlour.features.sessions.moves import Mode, Status
from parlour.games.interface import Level
from parlour.kit.database.columns import (
    id_column,
    index_where,
    unique_where_set,
    user_column,
)
from parlour.kit.database.idempotency import KeyColumns

# Why a game does not count in its challenge.
Discount = Literal["void", "corrected", "retried"]


def milliseconds_between(began: datetime, ended: datetime) -> int:
    return max(0, round((ended - began).total_seconds() * 1000))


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


def level_columns(game: str, level: Level) -> dict[str, Any]:
    limits = {"max_tries": level.tries, "max_hints": level.hints, "stake": level.stake}
    return {"game": game, "level": level.name, **limits}


class StoredSession(LevelColumns, KeyColumns):
    """A game's columns. The move path reads and writes them without the ORM."""

    id: str = id_column()
    user_id: str = user_column()
    mode: Mode = Field(sa_type=String)
    ranked: bool = False
    pack_id: str | None = None
    challenge_id: str | None = Field(default=None, foreign_key="challenges.id", ondelete="SET NULL")
    round: int | None = None
    day: date | None = None  # a daily's
    utc_offset: int | None = None  # in minutes, of the zone in which a daily was begun
    outside_skill: bool = False  # A guest's, brought to an account. See login/merging.py.
    created_at: datetime
    discounted: Discount | None = Field(default=None, sa_type=String)
    former_round: int | None = None  # in place of `round`, once a fresh go has taken that

    # What moves change.
    version: int = 0
    status: Status = Field(default="playing", sa_type=String)
    play: Any = Field(sa_type=JSON, nullable=False)  # a `Play`, or from the ORM its dict
    secret: Any = Field(default=None, sa_type=JSON)
    question: Any = Field(default=None, sa_type=JSON)
    revealed: bool = False
    move_keys: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    tries_used: int | None = None  # These two are None before the first move.
    hints_used: int | None = None
    uncovered: float | None = None  # Kept only in a challenge, for a live one's lanes.

    # Set at the end.
    score: int | None = None
    finished_at: datetime | None = None
    points: int | None = None  # in its challenge
    late: bool = False  # A daily is late or not from its start.
    seen_before: bool = False  # Its secret had been shown on the same device.
    clean: bool = False  # It was won with no hint and no wrong whole answer.

    @property
    def round_played(self) -> int | None:
        return self.round or self.former_round

    def change(self, **columns: object) -> None:
        """Assignment, without SQLModel's bookkeeping for an ORM that is not listening."""
        vars(self).update(columns)
        self.model_fields_set.update(columns)

    @property
    def milliseconds(self) -> int:
        """How long a finished game took."""
        return milliseconds_between(self.created_at, self.finished_at or self.created_at)


class SessionRow(StoredSession, table=True):
    """A whole game in one row, so that a move is one read and one write."""

    __tablename__ = "game_sessions"
    __table_args__ = (
        Index(None, "user_id", "created_at", "id"),
        Index(None, "user_id", "status", "created_at", "id"),
        index_where("day IS NOT NULL", None, "user_id", "day"),
        unique_where_set("start_key", "user_id"),
        unique_where_set("challenge_id", "user_id", "round"),
        index_where(
            "challenge_id IS NOT NULL AND finished_at IS NULL",
            "ix_game_sessions_under_way",
            *("challenge_id", "user_id", "round"),
        ),
    )


BEST_GAMES_FIRST = (
    col(SessionRow.status).desc(),  # won, lost, forfeited
    col(SessionRow.tries_used),
    col(SessionRow.hints_used),
    col(SessionRow.finished_at),
    col(SessionRow.id),
)
index_where(
    "challenge_id IS NOT NULL AND finished_at IS NOT NULL",
    "ix_game_sessions_results",
    *("challenge_id", "round", *BEST_GAMES_FIRST),
)
