"""What the reader said of a pack, stored so that each reader gets it in their own language."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.features.packs.tables import PackNotesRow, PackRow
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import Message, from_stored, to_stored, translate


class Notes(NamedTuple):
    warnings: list[str]
    left_out: dict[str, Any]  # the fields of a `LeftOut`


def notes_of(tx: Transaction, pack: PackRow) -> Notes:
    """A pack from before notes were kept has none."""
    if (row := tx.get(PackNotesRow, pack.id)) is None:
        return Notes([], {"lines": [], "columns": []})
    return Notes(from_stored(row.warnings), _with_reasons(row.left_out, from_stored))


def store_notes(tx: Transaction, pack: PackRow, notes: Notes, before: Notes) -> None:
    # An edit sends the reasons back as the sentences that it was shown.
    reasons = (each["reason"] for part in before.left_out.values() for each in part)
    shown = {translate(reason): reason for reason in set(reasons)}

    def as_stored(reason: str) -> Any:
        return to_stored(reason if isinstance(reason, Message) else shown.get(reason, reason))

    left_out = _with_reasons(notes.left_out, as_stored)
    tx.merge(PackNotesRow(pack_id=pack.id, warnings=to_stored(notes.warnings), left_out=left_out))


def _with_reasons(left_out: dict[str, Any], change: Callable[[Any], Any]) -> dict[str, Any]:
    return {
        name: [each | {"reason": change(each["reason"])} for each in part]
        for name, part in left_out.items()
    }
