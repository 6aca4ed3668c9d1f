"""What the tables have in common."""

import secrets
from string import ascii_letters, digits
from typing import Any

from sqlalchemy import Index, Table, text
from sqlmodel import Field, SQLModel

# A migration can only alter a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}

ID_ALPHABET = ascii_letters + digits


def new_id() -> str:
    """95 random bits. Letters and digits only, so that a link survives any chat app."""
    return "".join(secrets.choice(ID_ALPHABET) for _ in range(16))


def id_column() -> Any:
    return Field(default_factory=new_id, primary_key=True)


def user_column(**options: Any) -> Any:
    """The user whose row this is. It goes when they do."""
    return Field(foreign_key="users.id", ondelete="CASCADE", **options)


def unique_where_set(column: str, *others: str) -> Index:
    """A unique index without the rows that have no value in `column`, which are most."""
    is_set = text(f"{column} IS NOT NULL")
    return Index(None, column, *others, unique=True, sqlite_where=is_set, postgresql_where=is_set)


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]
