from datetime import datetime

from sqlalchemy import BigInteger, ForeignKeyConstraint, UniqueConstraint
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import id_column, index_where, unique_where_set, user_column
from parlour.kit.database.soft_deletion import soft_deleted


@soft_deleted
class UserRow(SQLModel, table=True):
    __tablename__ = "users"
    # The leaderboards' rows refer to this pair, and so follow a guest who signs up.
    __table_args__ = (
        UniqueConstraint("id", "kind"),
        unique_where_set("signup_key"),
        ForeignKeyConstraint(["managed_by"], ["groups.id"], ondelete="SET NULL", use_alter=True),
        index_where("managed_by IS NOT NULL", None, "managed_by"),
        index_where("deleted = TRUE", "ix_users_deleted", "id"),
    )

    id: str = id_column()
    kind: str  # guest, person or bot
    managed_by: str | None = None  # the group that has given this guest a personal code
    username: str
    username_key: str = Field(unique=True)
    password_hash: str | None = None
    signup_key: str | None = None  # tells the signup that made this account, if it comes again
    deleted: bool = False  # and waiting to be erased
    created_at: datetime


class TokenRow(SQLModel, table=True):
    __tablename__ = "tokens"
    __table_args__ = (index_where("device IS NOT NULL", None, "device"),)

    id: str = id_column()
    user_id: str = user_column(index=True)
    digest: str = Field(unique=True)
    name: str | None = None  # An API token has one, and a login has none.
    device: str | None = None  # the browser that keeps this guest while somebody else plays
    created_at: datetime
    last_used_at: datetime


class KnownDeviceRow(SQLModel, table=True):
    """A browser in which an account has been logged in. Others' wrong passwords do not bar it."""

    __tablename__ = "known_devices"

    user_id: str = user_column(primary_key=True)
    device: str = Field(primary_key=True)
    logged_in_at: datetime


class CounterRow(SQLModel, table=True):
    """How often something was done in the current window of a rate limit."""

    __tablename__ = "counters"

    key: str = Field(primary_key=True)
    user_id: str | None = user_column(index=True)
    uses: int
    ends_at: int = Field(sa_type=BigInteger, index=True)  # Unix time


class DeviceCodeRow(SQLModel, table=True):
    """The code by which a guest can carry on on one more device."""

    __tablename__ = "device_codes"

    user_id: str = user_column(primary_key=True)
    digest: str = Field(unique=True)
    expires_at: datetime
    used_by: str | None = None  # That browser alone may use it again, in case the answer is lost.
