from collections.abc import Iterable, Sequence
from math import ceil

from pydantic_core import to_json
from sqlmodel import col, delete, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts import limits, tokens
from parlour.features.accounts.tokens import Identity
from parlour.features.lists.schemas import PackPhrase
from parlour.features.packs import blocks
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.notes import Notes, notes_of as notes_of, store_notes
from parlour.features.packs.preparing import Contents
from parlour.features.packs.schemas import Pack, PackContents, PackEdit, PackQuery
from parlour.features.packs.tables import PackRow, RecentDrawsRow
from parlour.games.interface import Phrase
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext
from parlour.lists.model import MAX_EDITABLE_PHRASES

MAX_PACKS = 20


def no_such_pack() -> Refusal:
    return Refusal("not_found", _("There is no such pack. Its owner may have deleted it."))


def packs_of(tx: Transaction, me: Identity) -> Sequence[PackRow]:
    return tx.exec(_own_packs(me).order_by(col(PackRow.created_at).desc())).all()


def find(tx: Transaction, pack_id: str | None) -> PackRow | None:
    """The pack, which cannot change until the transaction ends, so its phrases will match it."""
    return tx.exec(select(PackRow).filter_by(id=pack_id).with_for_update(read=True)).first()


def load(tx: Transaction, pack_id: str | None) -> PackRow:
    pack = find(tx, pack_id)
    if pack is None:
        raise no_such_pack()
    return pack


def load_own(tx: Transaction, me: Identity, pack_id: str, to_change: bool = False) -> PackRow:
    """Locked as by `find`."""
    own = _own_packs(me).filter_by(id=pack_id)
    pack = tx.exec(own.with_for_update(read=not to_change)).first()
    if pack is None:
        raise Refusal("not_found", _("You have no such pack."))
    return pack


def show(row: PackRow) -> Pack:
    return Pack(
        id=row.id,
        name=row.name,
        size=row.size,
        house=False,
        extra_keys=row.extra_keys,
        accents_count=row.accents_count,
        language=row.language,
        pictures=False,
        version=row.version,
    )


def show_phrases(phrases: Iterable[Phrase]) -> list[PackPhrase]:
    return [PackPhrase(text=p.text, category=p.category, clue=p.clue) for p in phrases]


def check_upload_allowed(tx: Transaction, me: Identity, key: IdempotencyKey | None) -> str:
    """Asked before the file is read, since reading it is the slow part. Gives the user's id."""
    me.require_account()
    if not find_by_key(tx, _own_packs(me), key):
        _check_pack_limit(tx, me)
    return me.user_id


def store_pack(
    tx: Transaction,
    me: Identity,
    name: str,
    settings: PackEdit,
    contents: Contents,
    key: IdempotencyKey | None,
) -> Pack:
    tokens.lock_user(tx, me.user_id)
    pack = find_by_key(tx, _own_packs(me), key)
    if pack is None:
        _check_pack_limit(tx, me)
        pack = PackRow(
            owner_id=me.user_id,
            name=name,
            size=contents.size,
            extra_keys=settings.extra_keys or "",
            accents_count=bool(settings.accents_count),
            language=settings.language or "en",
            created_at=tx.now,
        )
        pack.set_key(key)
        store_contents(tx, me, tx.insert(pack), contents)
    return show(pack)


def store_contents(tx: Transaction, me: Identity, pack: PackRow, contents: Contents) -> None:
    """Only growth counts against the day's storage, so a pack can be corrected again and again."""
    left_out, notes = contents.report.left_out.model_dump(), notes_of(tx, pack)
    before = blocks.stored_bytes(tx, pack) + len(to_json(notes.left_out))
    after = sum(map(len, contents.blocks)) + len(to_json(left_out))
    limits.consume_storage(tx, me, ceil((after - before) / 1000))
    pack.size = contents.size
    blocks.write(tx, pack, contents.blocks)
    store_notes(tx, pack, Notes(contents.report.warnings, left_out), before=notes)


def list_packs(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, query: PackQuery
) -> Page[Pack]:
    house = [
        get_pack(tx, builtin_packs, pack_id) for pack_id in builtin_packs.of(query.language).packs
    ]
    return Page[Pack].of_all([*map(show, packs_of(tx, me)), *house], query)


def get_pack(tx: Transaction, builtin_packs: BuiltinPacks, pack_id: str) -> Pack:
    if pack := builtin_packs.find(pack_id):
        plain = {"extra_keys": "", "accents_count": False, "version": 0}
        return Pack(
            id=pack_id,
            name=pack.name,
            size=len(pack.phrases),
            house=True,
            language=pack.language,
            pictures=pack.pictures,
            **plain,
        )
    return show(load(tx, pack_id))


def list_phrases(tx: Transaction, me: Identity, pack_id: str, paging: Paging) -> Page[PackPhrase]:
    pack = load_own(tx, me, pack_id)
    positions = range(pack.size)[paging.number :][: paging.rows_to_fetch]
    return Page[PackPhrase].at_offset(
        show_phrases(blocks.at_positions(tx, pack, positions)), paging
    )


def get_contents(tx: Transaction, me: Identity, pack_id: str) -> PackContents:
    pack = load_own(tx, me, pack_id)
    notes = notes_of(tx, pack)
    editable = pack.size <= MAX_EDITABLE_PHRASES
    return PackContents(
        **dict(show(pack)),
        phrases=show_phrases(blocks.all_phrases(tx, pack)) if editable else None,
        warnings=notes.warnings,
        left_out=notes.left_out,
    )


def get_blocks(tx: Transaction, me: Identity, pack_id: str) -> tuple[str, Pack, Sequence[bytes]]:
    """The user's id, the pack and its blocks."""
    pack = load_own(tx, me, pack_id)
    return me.user_id, show(pack), blocks.read(tx, pack)


def delete_pack(tx: Transaction, me: Identity, pack_id: str) -> None:
    tx.delete(load_own(tx, me, pack_id, to_change=True))
    tx.exec(delete(RecentDrawsRow).where(col(RecentDrawsRow.pack_id) == pack_id))


def _own_packs(me: Identity) -> SelectOfScalar[PackRow]:
    return select(PackRow).where(PackRow.owner_id == me.user_id)


def _check_pack_limit(tx: Transaction, me: Identity) -> None:
    if len(packs_of(tx, me)) >= MAX_PACKS:
        detail = ngettext(
            "You have {count} pack. Delete one first.",
            "You have {count} packs. Delete one first.",
            MAX_PACKS,
        )
        raise Refusal("limit_reached", detail)
