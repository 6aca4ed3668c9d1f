from datetime import datetime
from typing import Literal

from sqlalchemy import Column, Index, String, UniqueConstraint
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import (
    SERIAL,
    id_column,
    index_where,
    unique_where_set,
    user_column,
)
from parlour.kit.database.idempotency import KeyColumns
from parlour.kit.database.soft_deletion import soft_deleted

GroupKind = Literal["class", "friends"]


@soft_deleted
class GroupRow(KeyColumns, table=True):
    __tablename__ = "groups"
    __table_args__ = (
        Index(None, "owner_id"),
        unique_where_set("start_key", "owner_id"),
        unique_where_set("code"),
        index_where("deleted = TRUE", "ix_groups_deleted", "id"),
    )

    id: str = id_column()
    owner_id: str = user_column()
    name: str
    kind: GroupKind = Field(sa_type=String)
    code: str | None = None  # by which friends join
    gentle: bool = False
    language: str = "en"
    one_off: bool = False  # A roster's class has its challenge's id, and goes when that does.
    deleted: bool = False  # and waiting to be erased
    created_at: datetime


class MemberRow(KeyColumns, table=True):
    """A user in one group. The row outlasts their removal, so that it can be undone."""

    __tablename__ = "members"
    __table_args__ = (
        UniqueConstraint("user_id", "group_id"),
        UniqueConstraint("group_id", "name_key"),
        unique_where_set("code"),
        {"sqlite_autoincrement": True},
    )

    id: int = Field(default=None, sa_column=Column(SERIAL, primary_key=True))  # in order of entry
    group_id: str = Field(foreign_key="groups.id", ondelete="CASCADE")
    user_id: str = user_column()
    name: str
    name_key: str | None  # None while they are removed, which frees the name.
    code: str | None = None  # It is no hash, since the owner prints it again.
    removed: bool = False
    may_return: bool = False  # They left of their own accord.


class EndedCodeRow(SQLModel, table=True):
    """A personal code that works no more, so that its card can be told why. It names nobody."""

    __tablename__ = "ended_codes"

    digest: str = Field(primary_key=True)
    replaced: bool  # or else its group has gone
