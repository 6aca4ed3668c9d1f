"""Changing a pack under its id. Games and challenges have their own copies of its phrases."""

from dataclasses import replace

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.lists.schemas import MAX_LEFT_OUT_LINES, LeftOut
from parlour.features.packs import blocks, service
from parlour.features.packs.preparing import Contents
from parlour.features.packs.schemas import Pack, PackEdit
from parlour.features.packs.tables import PackRow
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _


def check_allowed(tx: Transaction, me: Identity, pack_id: str) -> str:
    """Asked before the phrases are read, since that is the slow part. Gives the user's id."""
    service.load_own(tx, me, pack_id)
    return me.user_id


def change(
    tx: Transaction,
    me: Identity,
    pack_id: str,
    edit: PackEdit,
    contents: Contents | None,
    key: IdempotencyKey | None,
) -> Pack:
    pack = service.load_own(tx, me, pack_id, to_change=True)
    if key and key.digest == pack.edit_key:
        key.check_request(pack.edit_request)
        return service.show(pack)
    if edit.version not in (None, pack.version):
        raise Refusal(
            "stale_pack", _("The pack has been changed elsewhere, so this was not saved.")
        )
    given = edit.model_dump(
        include={"name", "extra_keys", "accents_count", "language"}, exclude_none=True
    )
    pack.sqlmodel_update(given)
    pack.version += 1
    pack.edit_key, pack.edit_request = (key.digest, key.request) if key else (None, None)
    if contents and contents.first_texts:
        left_out = _left_out_after(tx, pack, contents.first_texts, contents.report.left_out)
        contents = replace(
            contents, report=contents.report.model_copy(update={"left_out": left_out})
        )
    if contents:
        service.store_contents(tx, me, pack, contents)
    return service.show(pack)


def _left_out_after(tx: Transaction, pack: PackRow, texts: list[str], new: LeftOut) -> LeftOut:
    """As it was, with each cell of a column still beside its phrase, and with what is new."""
    left_out = LeftOut.model_validate(service.notes_of(tx, pack).left_out)
    if left_out.columns:
        before = blocks.at_positions(tx, pack, range(len(left_out.columns[0].cells)))
        for column in left_out.columns:
            cells = {old.text: cell for old, cell in zip(before, column.cells, strict=True)}
            column.cells = [cells.get(text, "") for text in texts]
    lines = left_out.lines + [line for line in new.lines if line not in left_out.lines]
    return LeftOut(lines=lines[-MAX_LEFT_OUT_LINES:], columns=new.columns or left_out.columns)
