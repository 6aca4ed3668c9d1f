from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, Index, UniqueConstraint
from sqlmodel import Field

from parlour.database.columns import id_column, unique_where_set, user_column
from parlour.database.idempotency import KeyColumns
from parlour.sessions.tables import LevelColumns


class ChallengeRow(LevelColumns, KeyColumns, table=True):
    """A daily puzzle has a day and no author. Every other challenge has it the other way round."""

    __tablename__ = "challenges"
    __table_args__ = (
        UniqueConstraint("day", "game"),
        Index(None, "author_id", "created_at", "id"),
        unique_where_set("start_key", "author_id"),
    )

    id: str = id_column()
    secret: Any = Field(sa_type=JSON)
    play: dict[str, Any] = Field(sa_type=JSON)  # the opening, which every player gets a copy of
    author_id: str | None = user_column(default=None)
    author_chose: bool = False
    day: date | None = None
    created_at: datetime
