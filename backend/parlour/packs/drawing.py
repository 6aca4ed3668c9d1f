"""Drawing phrases, at the same cost from any size of pack."""

import secrets

from sqlmodel import col, select

from parlour.database.transactions import Transaction
from parlour.games.interface import Phrase
from parlour.packs.builtin import BuiltinPacks
from parlour.packs.service import no_such_pack
from parlour.packs.tables import PackRow, PhraseRow, RecentDrawsRow

REMEMBERED = 200
ALL_BUILTIN_PACKS = ""


def draw_phrase(
    tx: Transaction, builtin_packs: BuiltinPacks, user_id: str, pack_id: str | None
) -> Phrase:
    """One that the user has not met lately. Without a pack, from all the built-in ones."""
    if phrases := _builtin_phrases(builtin_packs, pack_id):
        return phrases[_draw_position(tx, user_id, pack_id or ALL_BUILTIN_PACKS, len(phrases))]
    pack = tx.get(PackRow, pack_id)
    row = pack and tx.get(PhraseRow, (pack.id, _draw_position(tx, user_id, pack.id, pack.size)))
    if not pack or not row:
        raise no_such_pack()
    return Phrase(row.text, row.category, pack.extra_keys)


def sample_phrases(
    tx: Transaction, builtin_packs: BuiltinPacks, pack_id: str | None, count: int
) -> list[Phrase]:
    """So many different ones in a random order, or all if there are fewer."""
    rng = secrets.SystemRandom()
    if phrases := _builtin_phrases(builtin_packs, pack_id):
        return rng.sample(phrases, min(count, len(phrases)))
    pack = tx.get(PackRow, pack_id)
    if pack is None:
        raise no_such_pack()
    positions = rng.sample(range(pack.size), min(count, pack.size))
    drawn = select(PhraseRow.text, PhraseRow.category).filter_by(pack_id=pack.id)
    rows = tx.exec(drawn.where(col(PhraseRow.position).in_(positions)))
    phrases = [Phrase(text, category, pack.extra_keys) for text, category in rows]
    return rng.sample(phrases, len(phrases))


def _builtin_phrases(builtin_packs: BuiltinPacks, pack_id: str | None) -> list[Phrase] | None:
    if pack_id is None:
        return builtin_packs.all_phrases
    return builtin_packs.packs[pack_id].phrases if pack_id in builtin_packs.packs else None


def _draw_position(tx: Transaction, user_id: str, pack_id: str, size: int) -> int:
    draws = tx.get(RecentDrawsRow, (user_id, pack_id), with_for_update=True)
    draws = draws or RecentDrawsRow(user_id=user_id, pack_id=pack_id, positions=[])
    recent = [position for position in draws.positions if position < size]  # A file can shrink.
    if len(recent) == size:
        # All have been met. Freeing the older half keeps the next round from being foreseen.
        recent = recent[size - size // 2 :]
    position = secrets.randbelow(size - len(recent))
    for taken in sorted(recent):
        if taken <= position:
            position += 1
    draws.positions = [*recent, position][-REMEMBERED:]
    tx.add(draws)
    return position
