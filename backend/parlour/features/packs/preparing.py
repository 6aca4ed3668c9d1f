"""Between files or edits and what is stored. It is the slow part, and needs no transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from parlour.errors import invalid
from parlour.features.lists.report import report_of, with_cells_kept
from parlour.features.lists.schemas import LeftOut, Report
from parlour.features.packs.blocks import lines_of, to_blocks
from parlour.features.packs.schemas import EditedPhrase, Pack
from parlour.games.interface import Phrase
from parlour.kit.i18n import _, sentences
from parlour.kit.spreadsheets import BOM, csv_lines, escape_formulas, new_sheet
from parlour.lists import Options, read_list
from parlour.lists.downloads import download_rows
from parlour.lists.model import Entry, Row
from parlour.lists.phrases import check_phrases


@dataclass(frozen=True)
class Contents:
    size: int
    blocks: list[bytes]
    report: Report
    # With these first phrases, what the pack had left out before stays, and follows them.
    first_texts: list[str] | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # those that a download brings


def read_file(data: bytes, options: Options) -> Contents:
    reading = read_list(data, options)
    phrases, settings = reading.phrases, reading.grid.settings
    texts = [entry.text for entry in with_cells_kept(reading)] if settings is not None else None
    return Contents(len(phrases), to_blocks(phrases), report_of(reading), texts, settings or {})


def write_file(pack: Pack, blocks: Sequence[bytes], as_workbook: bool) -> bytes:
    rows = download_rows(lines_of(blocks), pack.extra_keys, pack.accents_count)
    if not as_workbook:
        return (BOM + csv_lines(rows)).encode()
    with new_sheet(file := BytesIO()) as sheet:
        # The reader takes the apostrophes off, since a workbook may have been the CSV file.
        sheet.append(map(escape_formulas, row) for row in rows)
        sheet.save()
    return file.getvalue()


def read_rows(rows: Sequence[EditedPhrase], left_out: LeftOut | None) -> Contents:
    """Rows are taken as they were typed, and one that cannot be played refuses them all."""
    entries = [
        Entry(Row(line, []), row.text, row.category or "", row.clue or "")
        for line, row in enumerate(rows, 1)
    ]
    check_phrases(entries, [])
    for index, entry in enumerate(entries):
        if entry.fault:
            detail = sentences(_("Line {line} cannot be played.", line=str(index + 1)), entry.fault)
            raise invalid(f"phrases.{index}.text", detail)
    if left_out and any(len(column.cells) != len(rows) for column in left_out.columns):
        raise invalid("left_out", _("A column that was left out needs one cell for each phrase."))
    phrases = [Phrase(entry.text, entry.category, clue=entry.clue) for entry in entries]
    kept = left_out or LeftOut(lines=[], columns=[])
    report = Report(skipped=[], warnings=[], left_out=kept, doubts=[])
    texts = None if left_out else [phrase.text for phrase in phrases]
    return Contents(len(phrases), to_blocks(phrases), report, texts)
