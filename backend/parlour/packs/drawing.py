"""Drawing a phrase that the player has not met lately, at the same cost from any size of pack."""

import secrets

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
    """From one pack, or without one from all the house's phrases."""
    if pack_id is None or pack_id in builtin_packs.packs:
        phrases = (
            builtin_packs.all_phrases if pack_id is None else builtin_packs.packs[pack_id].phrases
        )
        return phrases[_draw_position(tx, user_id, pack_id or ALL_BUILTIN_PACKS, len(phrases))]
    pack = tx.get(PackRow, pack_id)
    row = pack and tx.get(PhraseRow, (pack.id, _draw_position(tx, user_id, pack.id, pack.size)))
    if not pack or not row:
        raise no_such_pack()
    return Phrase(row.text, row.category, pack.extra_keys)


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
