"""Between files or edits and what is stored. It is the slow part, and needs no transaction."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from parlour.errors import invalid
from parlour.features.packs.blocks import lines_of, to_blocks
from parlour.features.packs.schemas import (
    EditedPhrase,
    LeftOut,
    PastedList,
    PhraseList,
    SkippedLine,
)
from parlour.lists import read_phrases
from parlour.lists.downloads import csv_file
from parlour.lists.model import Entry
from parlour.lists.validation import as_phrases, sort_out


@dataclass(frozen=True)
class Contents:
    size: int
    blocks: list[bytes]
    skipped: list[SkippedLine]
    warnings: list[str]
    left_out: LeftOut


def read_file(data: bytes, options: dict[str, Any]) -> Contents:
    reading = read_phrases(data, **options)
    return Contents(
        len(reading.phrases),
        to_blocks(reading.phrases),
        [SkippedLine(line=each.line, reason=each.reason) for each in reading.skipped],
        reading.warnings,
        LeftOut.model_validate(asdict(reading.left_out)),
    )


def write_file(blocks: Sequence[bytes]) -> bytes:
    return csv_file(lines_of(blocks))


def read_pasted(pasted: PastedList) -> PhraseList:
    columns = pasted.model_dump(exclude={"text"})
    reading = read_phrases(pasted.text.encode(), encoding="utf-8", **columns)
    return PhraseList.model_validate(asdict(reading))


def read_rows(rows: Sequence[EditedPhrase], left_out: LeftOut) -> Contents:
    """Rows are taken as they were typed, and one that cannot be played refuses them all."""
    entries = [
        Entry(n, row.text, row.category or "", row.clue or "") for n, row in enumerate(rows, 1)
    ]
    kept, faulty = sort_out(entries)
    if faulty:
        line, fault = faulty[0].line, faulty[0].fault
        raise invalid(f"phrases.{line - 1}.text", f"Line {line} {fault}.")
    if any(len(column.cells) != len(rows) for column in left_out.columns):
        raise invalid("left_out", "A column that was left out needs one cell for each phrase.")
    return Contents(len(kept), to_blocks(as_phrases(kept, "", [])), [], [], left_out)
