from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import id_column, unique_where_set, user_column
from parlour.kit.database.idempotency import KeyColumns
from parlour.kit.database.soft_deletion import soft_deleted


@soft_deleted
class PackRow(KeyColumns, table=True):
    __tablename__ = "packs"
    __table_args__ = (unique_where_set("start_key", "owner_id"),)

    id: str = id_column()
    owner_id: str = user_column(index=True)
    name: str
    size: int
    extra_keys: str
    accents_count: bool = False
    language: str = "en"
    created_at: datetime
    deleted: bool = False  # with its owner, and waiting to be erased
    version: int = 0
    # The idempotency key of the last change.
    edit_key: str | None = None
    edit_request: str | None = None


class BlockRow(SQLModel, table=True):
    __tablename__ = "phrase_blocks"

    pack_id: str = Field(foreign_key="packs.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)  # from 0 with no gaps, so a draw is one look-up
    lines: bytes


class PackNotesRow(SQLModel, table=True):
    """What the reader guessed and left out. It can be long, so it is not on the pack's row."""

    __tablename__ = "pack_notes"

    pack_id: str = Field(foreign_key="packs.id", ondelete="CASCADE", primary_key=True)
    warnings: list[Any] = Field(sa_type=JSON)
    left_out: dict[str, Any] = Field(sa_type=JSON)


class RecentDrawsRow(SQLModel, table=True):
    """The phrases of one pack that a user met last."""

    __tablename__ = "recent_draws"

    user_id: str = user_column(primary_key=True)
    # No foreign key: the house's packs are files.
    pack_id: str = Field(primary_key=True, index=True)
    positions: list[int] = Field(sa_type=JSON)
    pack_version: int = 0  # A change to the pack may move its phrases.


class PhrasesMetRow(SQLModel, table=True):
    """The phrases that have been drawn for one host or one group, from any pack."""

    __tablename__ = "phrases_met"

    id: str = Field(primary_key=True)  # the user's or the group's
    user_id: str | None = user_column(default=None, index=True)
    group_id: str | None = Field(
        default=None, foreign_key="groups.id", ondelete="CASCADE", index=True
    )
    checksums: bytes = b""  # four bytes for each, the latest last
