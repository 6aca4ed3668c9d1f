"""Reading and writing games without the ORM, which costs more than the move itself."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import Executable, Text, bindparam, cast, select

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.sessions.tables import SessionRow, StoredSession
from parlour.games import GAMES
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

SESSIONS = table_of(SessionRow)
COLUMNS = [str(column.name) for column in SESSIONS.columns]
BLANK = StoredSession.model_construct()  # type: ignore[call-arg]
# The game's own model reads its play straight from the text.
SELECT = select(*(cast(c, Text) if c.name == "play" else c for c in SESSIONS.columns))

_this = SESSIONS.c.id == bindparam("session_id")
FIND = SELECT.where(_this, SESSIONS.c.user_id == bindparam("owner_id"))
LOCK = FIND.with_for_update()
LOCK_MANY = (
    SELECT.where(SESSIONS.c.id.in_(bindparam("ids", expanding=True)))
    # The owner is hidden from the planner, which might else read all their games to find these.
    .where(SESSIONS.c.user_id + "" == bindparam("owner_id"))
    .order_by(SESSIONS.c.id)  # Batches that overlap take turns, and cannot deadlock.
    .with_for_update()
)
UPDATE = SESSIONS.update().where(_this)
INSERT = SESSIONS.insert()


def no_such_game() -> Refusal:
    return Refusal("not_found", _("You have no such game."))


def new(columns: dict[str, Any]) -> StoredSession:
    """A copy is many times quicker than `model_construct`, which looks up each field's default."""
    stored = BLANK.model_copy(update=columns)
    stored.model_fields_set.clear()  # `save` takes these for the changes.
    return stored


def read(tx: Transaction, statement: Executable, **values: object) -> list[StoredSession]:
    """The statement is made from `SELECT`."""
    games = []
    for row in tx.core.execute(statement, values).all():
        columns = dict(zip(COLUMNS, row, strict=True))
        columns["play"] = GAMES[columns["game"]].play_type.model_validate_json(columns["play"])
        games.append(new(columns))
    return games


def load(tx: Transaction, me: Identity, session_id: str, lock: bool = False) -> StoredSession:
    found = read(tx, LOCK if lock else FIND, session_id=session_id, owner_id=me.user_id)
    if not found:
        raise no_such_game()
    return found[0]


def lock_many(tx: Transaction, me: Identity, ids: Collection[str]) -> dict[str, StoredSession]:
    return {stored.id: stored for stored in read(tx, LOCK_MANY, ids=ids, owner_id=me.user_id)}


def save(tx: Transaction, games: Iterable[StoredSession]) -> None:
    """Writes the columns that have been changed since the games were read."""
    alike = defaultdict(list)
    for stored in games:
        changes = {name: getattr(stored, name) for name in stored.model_fields_set}
        alike[frozenset(changes)].append({"session_id": stored.id, **changes})
    for rows in alike.values():
        tx.core.execute(UPDATE, rows)


def insert(tx: Transaction, games: Sequence[StoredSession]) -> None:
    tx.core.execute(INSERT, [vars(stored) for stored in games])
