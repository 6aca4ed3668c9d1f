"""A host or a group meets no phrase twice until its pack is used up."""

from collections.abc import Callable, Iterable
from secrets import SystemRandom
from zlib import crc32

from parlour.features.packs.tables import PhrasesMetRow
from parlour.games.interface import Phrase
from parlour.kit.database.transactions import Transaction

REMEMBERED = 20_000
CHECKSUM_SIZE = 4


def draw_fresh(
    tx: Transaction,
    host_id: str,
    group_id: str | None,
    sample: Callable[[int], list[Phrase]],
    count: int,
) -> list[Phrase]:
    """`sample` gives so many different phrases in a random order, or all if there are fewer."""
    by_host, by_group = _recency(tx, host_id), _recency(tx, group_id)

    def recency(phrase: Phrase) -> int:
        return by_host.get(_checksum(phrase.text), 0)

    # A small sample nearly always has enough, and spares reading the whole of a large pack.
    for size in (4 * count + 20, count + len(by_host)):
        drawn = sorted(sample(size), key=recency)
        if len(drawn) < size or not recency(drawn[count - 1]):
            break
    fresh = [each for each in drawn if not recency(each)]
    # Any of the older half may come next, or the order would be the same as last time.
    met, half = drawn[len(fresh) :], (len(drawn) - len(fresh)) // 2
    again = SystemRandom().sample(met[:half], half) + met[half:]
    # A teacher's second class has not met what the first has.
    again.sort(key=lambda phrase: _checksum(phrase.text) in by_group)
    return [*fresh, *again][:count]


def note(tx: Transaction, host_id: str, group_id: str | None, texts: Iterable[str]) -> None:
    checksums = [_checksum(text) for text in texts]
    _add(tx, PhrasesMetRow(id=host_id, user_id=host_id), checksums)
    if group_id:
        _add(tx, PhrasesMetRow(id=group_id, group_id=group_id), checksums)


def merge_met(tx: Transaction, guest_id: str, account_id: str) -> None:
    if checksums := list(_recency(tx, guest_id)):
        _add(tx, PhrasesMetRow(id=account_id, user_id=account_id), checksums)


def _checksum(text: str) -> bytes:
    return crc32(text.casefold().encode()).to_bytes(CHECKSUM_SIZE)


def _split(row: PhrasesMetRow | None) -> list[bytes]:
    stored = row.checksums if row else b""
    return [stored[at : at + CHECKSUM_SIZE] for at in range(0, len(stored), CHECKSUM_SIZE)]


def _recency(tx: Transaction, id: str | None) -> dict[bytes, int]:
    """From 1, for what was met longest ago."""
    row = tx.get(PhrasesMetRow, id) if id else None
    return {checksum: rank for rank, checksum in enumerate(_split(row), start=1)}


def _add(tx: Transaction, empty: PhrasesMetRow, checksums: list[bytes]) -> None:
    row = tx.get(PhrasesMetRow, empty.id, with_for_update=True) or empty
    new = set(checksums)
    kept = [each for each in _split(row) if each not in new]
    row.checksums = b"".join([*kept, *checksums][-REMEMBERED:])
    tx.add(row)
