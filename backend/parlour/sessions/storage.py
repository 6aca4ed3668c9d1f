"""Reading and writing games without the ORM, which costs more than the move itself."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import Executable, bindparam

from parlour.accounts.tokens import Identity
from parlour.database.columns import table_of
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.sessions.tables import SessionRow, StoredSession

SESSIONS = table_of(SessionRow)
COLUMNS = [str(column.name) for column in SESSIONS.columns]
# Copying one is quicker than making one.
BLANK = StoredSession.model_construct()  # type: ignore[call-arg]

_this = SESSIONS.c.id == bindparam("session_id")
_own = SESSIONS.c.user_id == bindparam("owner_id")
FIND = SESSIONS.select().where(_this, _own)
LOCK = FIND.with_for_update()
LOCK_MANY = (
    SESSIONS.select()
    # The owner is hidden from the planner, which might else read all their games to find these.
    .where(
        SESSIONS.c.id.in_(bindparam("ids", expanding=True)),
        SESSIONS.c.user_id + "" == bindparam("owner_id"),
    )
    .order_by(SESSIONS.c.id)  # Batches that overlap take turns, and cannot deadlock.
    .with_for_update()
)
UPDATE = SESSIONS.update().where(_this)
INSERT = SESSIONS.insert()


def no_such_game() -> Refusal:
    return Refusal("not_found", "You have no such game.")


def from_columns(columns: dict[str, Any]) -> StoredSession:
    stored = BLANK.model_copy(update=columns)
    stored.model_fields_set.clear()
    return stored


def read(tx: Transaction, statement: Executable, **values: object) -> list[StoredSession]:
    """The statement selects all of `SESSIONS`."""
    rows = tx.core.execute(statement, values).all()
    return [from_columns(dict(zip(COLUMNS, row, strict=True))) for row in rows]


def load(tx: Transaction, me: Identity, session_id: str, lock: bool = False) -> StoredSession:
    found = read(tx, LOCK if lock else FIND, session_id=session_id, owner_id=me.user_id)
    if not found:
        raise no_such_game()
    return found[0]


def lock_many(tx: Transaction, me: Identity, ids: Collection[str]) -> dict[str, StoredSession]:
    return {stored.id: stored for stored in read(tx, LOCK_MANY, ids=ids, owner_id=me.user_id)}


def save(tx: Transaction, games: Iterable[StoredSession]) -> None:
    """Writes the columns that have been assigned to since the games were read."""
    alike = defaultdict(list)
    for stored in games:
        changes = {name: getattr(stored, name) for name in stored.model_fields_set}
        alike[frozenset(changes)].append({"session_id": stored.id, **changes})
    for rows in alike.values():
        tx.core.execute(UPDATE, rows)


def insert(tx: Transaction, games: Sequence[StoredSession]) -> None:
    tx.core.execute(INSERT, [vars(stored) for stored in games])
