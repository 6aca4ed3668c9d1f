from datetime import datetime

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

from parlour.database.columns import id_column, unique_where_set, user_column
from parlour.database.idempotency import KeyColumns


class PackRow(KeyColumns, table=True):
    __tablename__ = "packs"
    __table_args__ = (unique_where_set("start_key", "owner_id"),)

    id: str = id_column()
    owner_id: str = user_column(index=True)
    name: str
    size: int
    extra_keys: str
    created_at: datetime


class PhraseRow(SQLModel, table=True):
    __tablename__ = "phrases"

    pack_id: str = Field(foreign_key="packs.id", ondelete="CASCADE", primary_key=True)
    position: int = Field(primary_key=True)  # from 0 with no gaps, so a draw is one look-up
    text: str
    category: str | None


class RecentDrawsRow(SQLModel, table=True):
    """The phrases of one pack that a user met last."""

    __tablename__ = "recent_draws"

    user_id: str = user_column(primary_key=True)
    pack_id: str = Field(primary_key=True)  # No foreign key: the house's packs are files.
    positions: list[int] = Field(sa_type=JSON)
