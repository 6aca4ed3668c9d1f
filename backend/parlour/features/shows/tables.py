from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import id_column, unique_where_set, user_column
from parlour.kit.database.idempotency import KeyColumns
from parlour.kit.database.soft_deletion import soft_deleted


@soft_deleted
class ShowRow(KeyColumns, table=True):
    __tablename__ = "shows"
    __table_args__ = (
        Index(None, "host_id", "created_at", "id"),
        Index(None, "group_id", "created_at", "id"),
        unique_where_set("start_key", "host_id"),
        unique_where_set("code"),
    )

    id: str = id_column()
    host_id: str = user_column()
    group_id: str | None = Field(default=None, foreign_key="groups.id", ondelete="CASCADE")
    next_id: str | None = Field(
        default=None, foreign_key="shows.id", ondelete="SET NULL", index=True
    )
    code: str | None
    pack_id: str | None = None
    seconds: int | None = None
    hurry: bool = False
    deleted: bool = False  # with its host or its group, and waiting to be erased
    created_at: datetime

    version: int = 0  # It goes up with any change that a screen would show.
    state: dict[str, Any] = Field(sa_type=JSON)
    is_over: bool = False
    move_keys: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    moved_at: datetime
    settles_at: datetime  # when the screens have acted the move out
    due_at: datetime | None = None  # the computer's move, or the end of a person's time


class ShowPlayerRow(SQLModel, table=True):
    """A user in a seat. Their name is here and not in the state, so that it goes when they do."""

    __tablename__ = "show_players"

    show_id: str = Field(foreign_key="shows.id", ondelete="CASCADE", primary_key=True)
    user_id: str = user_column(primary_key=True, index=True)
    seat_id: str
    name: str | None  # In a group's show it is their name there.
    # Set at the end.
    bank: int | None = None
    won: bool = False
