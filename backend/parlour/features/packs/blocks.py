"""A pack's phrases, stored some hundreds to a row, so that the largest pack is written quickly.

A block has a line for each phrase: its text, category and clue, with tabs between. The reader
leaves no tab or line end in any of them. It is compressed, since others wait while it is written.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence

from sqlmodel import col, delete, func, select

from parlour.features.packs.tables import BlockRow, PackRow
from parlour.games.interface import Phrase
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction

BLOCK_SIZE = 500  # Stored packs depend on it.


def to_blocks(phrases: Sequence[Phrase]) -> list[bytes]:
    lines = [f"{each.text}\t{each.category or ''}\t{each.clue or ''}" for each in phrases]
    texts = ("\n".join(lines[n : n + BLOCK_SIZE]) for n in range(0, len(lines), BLOCK_SIZE))
    return [zlib.compress(text.encode()) for text in texts]


def _lines(block: bytes) -> list[str]:
    return zlib.decompress(block).decode().split("\n")


def lines_of(blocks: Iterable[bytes]) -> Iterator[list[str]]:
    """The text, category and clue of each phrase."""
    return (line.split("\t") for block in blocks for line in _lines(block))


def write(tx: Transaction, pack: PackRow, blocks: list[bytes]) -> None:
    tx.core.execute(delete(BlockRow).where(col(BlockRow.pack_id) == pack.id))
    rows = [{"pack_id": pack.id, "number": n, "lines": lines} for n, lines in enumerate(blocks)]
    tx.core.execute(table_of(BlockRow).insert(), rows)


def read(tx: Transaction, pack: PackRow) -> Sequence[bytes]:
    own = select(BlockRow.lines).filter_by(pack_id=pack.id)
    return tx.exec(own.order_by(col(BlockRow.number))).all()


def stored_bytes(tx: Transaction, pack: PackRow) -> int:
    return sum(tx.exec(select(func.length(BlockRow.lines)).where(BlockRow.pack_id == pack.id)))


def all_phrases(tx: Transaction, pack: PackRow) -> list[Phrase]:
    return [_phrase(pack, *cells) for cells in lines_of(read(tx, pack))]


def at_positions(tx: Transaction, pack: PackRow, positions: Iterable[int]) -> list[Phrase]:
    places = [divmod(position, BLOCK_SIZE) for position in positions]
    own = select(BlockRow.number, BlockRow.lines).filter_by(pack_id=pack.id)
    rows = tx.exec(own.where(col(BlockRow.number).in_({number for number, _ in places})))
    blocks = {number: _lines(block) for number, block in rows}
    return [_phrase(pack, *blocks[number][index].split("\t")) for number, index in places]


def _phrase(pack: PackRow, text: str, category: str, clue: str) -> Phrase:
    return Phrase(
        text, category or None, pack.extra_keys, clue or None, pack.accents_count, pack.language
    )
