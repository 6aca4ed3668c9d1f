"""Counts that start again when their window ends."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import TextClause, bindparam, text
from sqlmodel import col, delete, select

from parlour.features.accounts.tables import CounterRow
from parlour.kit.database.transactions import Transaction


class Count(NamedTuple):
    uses: int
    seconds_left: int

    def plus(self, amount: int) -> "Count":
        return Count(self.uses + amount, self.seconds_left)


@cache
def _upsert(rows: int) -> TextClause:
    values = ", ".join(f"(:key{n}, :user_id, :uses, :ends_at)" for n in range(rows))
    return text(f"""
        INSERT INTO counters (key, user_id, uses, ends_at) VALUES {values}
        ON CONFLICT (key) DO UPDATE SET
            uses = CASE WHEN counters.ends_at > :now THEN counters.uses + :uses ELSE :uses END,
            ends_at = CASE WHEN counters.ends_at > :now THEN counters.ends_at ELSE :ends_at END
        RETURNING key, uses, ends_at
    """)


_ENDED = select(CounterRow.key).where(CounterRow.ends_at < bindparam("before")).limit(10)
SWEEP = delete(CounterRow).where(col(CounterRow.key).in_(_ENDED.with_for_update(skip_locked=True)))


def add(
    tx: Transaction, keys: list[str], amount: int, minutes: int, user_id: str | None = None
) -> list[Count]:
    """Each key's count, with this amount in it. Those with a `user_id` go when the user does."""
    now = int(tx.now.timestamp())
    values = {"user_id": user_id, "uses": amount, "now": now, "ends_at": now + minutes * 60}
    rows = tx.core.execute(_upsert(len(keys)), values | {f"key{n}": k for n, k in enumerate(keys)})
    counts = {key: Count(uses, ends_at - now) for key, uses, ends_at in rows.all()}
    # Each new counter clears away some that ended long ago, so the table needs no upkeep.
    if any(count.uses == amount for count in counts.values()):
        tx.core.execute(SWEEP, {"before": now - 3600})
    return [counts[key] for key in keys]


def read(tx: Transaction, key: str) -> Count:
    row = tx.get(CounterRow, key)
    seconds_left = row.ends_at - int(tx.now.timestamp()) if row else 0
    return Count(row.uses, seconds_left) if row and seconds_left > 0 else Count(0, 0)


def remove(tx: Transaction, keys: list[str]) -> None:
    for key in keys:  # One at a time, in the order in which they are counted: no deadlock.
        tx.exec(delete(CounterRow).where(col(CounterRow.key) == key))


def remove_all_of(tx: Transaction, user_id: str) -> None:
    tx.exec(delete(CounterRow).where(col(CounterRow.user_id) == user_id))
