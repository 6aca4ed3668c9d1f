"""What `parlour status` prints."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from rich.filesize import decimal
from sqlalchemy import Connection, func, select, union_all
from sqlmodel import col

from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.sessions.tables import SessionRow
from parlour.kit.database import sqlite
from parlour.kit.database.engine import describe, sqlite_file
from parlour.kit.database.migrate import connect
from parlour.kit.database.soft_deletion import without_deleted
from parlour.kit.database.tables import InstallationRow

DAYS_IN = {"day": 1, "week": 7, "month": 30}
ACCOUNTS = select(func.count()).where(col(UserRow.kind) != "guest")


def describe_status(database_url: str, now: datetime) -> str:
    with connect(database_url) as connection:  # A large one outlasts a transaction's time limit.
        if file := sqlite_file(connection.engine.url):
            size, backup = sqlite.size_of(file), _last_backup(connection, now)
        else:
            size = connection.scalars(select(func.pg_database_size(func.current_database()))).one()
            backup = "unknown: back up PostgreSQL with pg_dump"
        active = _count_active(connection, [now - timedelta(days) for days in DAYS_IN.values()])
        lines = [
            f"Database     {describe(connection.engine.url)}",
            f"Size         {decimal(size)}",
            f"Accounts     {connection.scalar(ACCOUNTS):,}",
            f"Last backup  {backup}",
            "",
            "Active in the last" + "".join(f"{span:>10}" for span in DAYS_IN),
        ]
    for what, counts in active.items():
        lines.append(f"{what:<18}" + "".join(f"{count:>10,}" for count in counts))
    return "\n".join(lines)


def _last_backup(connection: Connection, now: datetime) -> str:
    name = connection.scalar(select(col(InstallationRow.last_backup)))
    if name is None:
        return "none"
    if not Path(name).exists():
        return f"{name}, which is no longer there"
    made = datetime.fromtimestamp(Path(name).stat().st_mtime).astimezone()
    age = f" ({days} days ago)" if (days := (now - made).days) > 1 else ""
    return f"{made:%Y-%m-%d %H:%M}{age}, at {name}"


def _count_active(connection: Connection, starts: list[datetime]) -> dict[str, Sequence[int]]:
    """A game is active when it begins or ends, and a user when they play or their login is used."""
    played_at = func.coalesce(SessionRow.finished_at, SessionRow.created_at)
    games = select(col(SessionRow.user_id), played_at.label("at")).where(played_at >= min(starts))
    seen = union_all(games, select(col(TokenRow.user_id), col(TokenRow.last_used_at))).subquery()
    users = (
        select(*(func.count(seen.c.user_id.distinct()).filter(seen.c.at >= at) for at in starts))
        .select_from(seen)
        .join(UserRow, col(UserRow.id) == seen.c.user_id)
    )
    queries = {
        "accounts": users.where(col(UserRow.kind) != "guest"),
        "guests": users.where(col(UserRow.kind) == "guest"),
        "games": select(*(func.count().filter(played_at >= at) for at in starts)).select_from(
            SessionRow
        ),
    }
    return {
        what: connection.execute(without_deleted(query)).one() for what, query in queries.items()
    }
