"""What the tables have in common."""

import secrets
from string import ascii_letters, digits
from typing import Any

from sqlalchemy import BigInteger, Index, Integer, Table, text
from sqlmodel import Field, SQLModel

# A migration can only alter a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}

ID_ALPHABET = ascii_letters + digits
# SQLite numbers a primary key by itself only when its type is spelt INTEGER.
SERIAL = BigInteger().with_variant(Integer(), "sqlite")


def random_text(alphabet: str, length: int) -> str:
    """From one draw, since each is a system call and a roster needs hundreds of these."""
    number, base = secrets.randbelow(len(alphabet) ** length), len(alphabet)
    return "".join(alphabet[number // base**place % base] for place in range(length))


def new_id() -> str:
    """95 random bits. Letters and digits only, so that a link survives any chat app."""
    return random_text(ID_ALPHABET, 16)


def serial_from(text: str) -> int:
    """The row number in an address, or 0, which no row has."""
    return int(text) if text.isdecimal() and len(text) < 18 else 0


def id_column() -> Any:
    return Field(default_factory=new_id, primary_key=True)


def user_column(**options: Any) -> Any:
    """The user whose row this is. It goes when they do."""
    return Field(foreign_key="users.id", ondelete="CASCADE", **options)


def index_where(condition: str, name: str | None, *columns: Any, unique: bool = False) -> Index:
    where = text(condition)
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def unique_where_set(column: str, *others: str) -> Index:
    """A unique index without the rows that have no value in `column`, which are most."""
    return index_where(f"{column} IS NOT NULL", None, column, *others, unique=True)


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]
