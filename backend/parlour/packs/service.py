from collections.abc import Sequence

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.accounts import limits, tokens
from parlour.accounts.tokens import Identity
from parlour.database.columns import table_of
from parlour.database.idempotency import IdempotencyKey, find_by_key
from parlour.database.paging import Paging
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.packs.builtin import BuiltinPacks
from parlour.packs.schemas import (
    Pack,
    PackPage,
    PackPhrase,
    PackPhrasePage,
    SkippedLine,
    UploadedPack,
)
from parlour.packs.tables import PackRow, PhraseRow
from parlour.phrasefiles import Reading

MAX_PACKS = 20


def no_such_pack() -> Refusal:
    return Refusal("not_found", "There is no such pack. Its owner may have deleted it.")


def packs_of(tx: Transaction, me: Identity) -> Sequence[PackRow]:
    return tx.exec(_own_packs(me).order_by(col(PackRow.created_at).desc())).all()


def phrases_of(pack: PackRow) -> SelectOfScalar[PhraseRow]:
    return select(PhraseRow).where(PhraseRow.pack_id == pack.id).order_by(col(PhraseRow.position))


def show(row: PackRow) -> Pack:
    return Pack(id=row.id, name=row.name, size=row.size, house=False)


def show_phrase(row: PhraseRow) -> PackPhrase:
    return PackPhrase(text=row.text, category=row.category)


def check_upload_allowed(tx: Transaction, me: Identity, key: IdempotencyKey | None) -> None:
    """Asked before the file is read, since reading it is the slow part."""
    me.require_account()
    if not find_by_key(tx, _own_packs(me), key):
        _check_pack_limit(tx, me)
    limits.consume(tx, limits.UPLOADS, me.user_id, me.user_id)


def check_reading_allowed(tx: Transaction, me: Identity) -> None:
    me.require_not_seat()
    limits.consume(tx, limits.PASTES, limits.network_of(me.address))


def store_pack(
    tx: Transaction,
    me: Identity,
    name: str,
    extra_keys: str,
    reading: Reading,
    key: IdempotencyKey | None,
) -> UploadedPack:
    tokens.lock_user(tx, me.user_id)
    pack = find_by_key(tx, _own_packs(me), key)
    if pack is None:
        _check_pack_limit(tx, me)
        size = len(reading.phrases)
        pack = PackRow(
            owner_id=me.user_id, name=name, size=size, extra_keys=extra_keys, created_at=tx.now
        )
        pack.set_key(key)
        _insert_phrases(tx, tx.insert(pack), reading)
    skipped = [SkippedLine(line=skip.line, reason=skip.reason) for skip in reading.skipped]
    return UploadedPack(**show(pack).model_dump(), skipped=skipped, warnings=reading.warnings)


def _insert_phrases(tx: Transaction, pack: PackRow, reading: Reading) -> None:
    rows = [
        {"pack_id": pack.id, "position": position, "text": phrase.text, "category": phrase.category}
        for position, phrase in enumerate(reading.phrases)
    ]
    tx.core.execute(table_of(PhraseRow).insert(), rows)


def list_packs(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, paging: Paging
) -> PackPage:
    house = [get_pack(tx, builtin_packs, pack_id) for pack_id in builtin_packs.packs]
    return PackPage.of_all([*map(show, packs_of(tx, me)), *house], paging)


def get_pack(tx: Transaction, builtin_packs: BuiltinPacks, pack_id: str) -> Pack:
    if pack := builtin_packs.packs.get(pack_id):
        return Pack(id=pack_id, name=pack.name, size=len(pack.phrases), house=True)
    if row := tx.get(PackRow, pack_id):
        return show(row)
    raise no_such_pack()


def list_phrases(tx: Transaction, me: Identity, pack_id: str, paging: Paging) -> PackPhrasePage:
    pack = _own_pack(tx, me, pack_id)
    rest = phrases_of(pack).where(PhraseRow.position >= min(paging.number, pack.size))
    rows = tx.exec(rest.limit(paging.rows_to_fetch))
    return PackPhrasePage.at_offset([show_phrase(row) for row in rows], paging)


def delete_pack(tx: Transaction, me: Identity, pack_id: str) -> None:
    tx.delete(_own_pack(tx, me, pack_id))


def _own_packs(me: Identity) -> SelectOfScalar[PackRow]:
    return select(PackRow).where(PackRow.owner_id == me.user_id)


def _own_pack(tx: Transaction, me: Identity, pack_id: str) -> PackRow:
    pack = tx.get(PackRow, pack_id)
    if pack is None or pack.owner_id != me.user_id:
        raise Refusal("not_found", "You have no such pack.")
    return pack


def _check_pack_limit(tx: Transaction, me: Identity) -> None:
    if len(packs_of(tx, me)) >= MAX_PACKS:
        raise Refusal("limit_reached", f"You have {MAX_PACKS} packs. Delete one first.")
