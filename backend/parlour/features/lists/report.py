"""What a caller is told of a list: all that is not played, and every doubt."""

from parlour.features.lists.schemas import (
    Doubt,
    LeftOut,
    LeftOutColumn,
    LeftOutLine,
    NameList,
    PackPhrase,
    PhraseList,
    Report,
    SkippedLine,
)
from parlour.kit.i18n import _, ngettext
from parlour.lists import Options, read_list
from parlour.lists.cleaning import label
from parlour.lists.model import MAX_CATEGORY_LENGTH, MAX_EDITABLE_PHRASES, Entry
from parlour.lists.reading import Reading

MAX_LINES_LISTED = 1000
# So much is kept of a column that was left out of a pack that is too large to edit.
CELLS_SHOWN = 5


def read_phrase_list(source: bytes | str, options: Options) -> PhraseList:
    return phrase_list(read_list(source, options))


def phrase_list(reading: Reading) -> PhraseList:
    phrases = [PackPhrase(text=p.text, category=p.category, clue=p.clue) for p in reading.phrases]
    return PhraseList(phrases=phrases, **dict(report_of(reading)))


def read_name_list(source: bytes | str, options: Options) -> NameList:
    reading = read_list(source, options)
    return NameList(names=[entry.text for entry in reading.played], **dict(report_of(reading)))


def report_of(reading: Reading) -> Report:
    top, skipped = (_unplayed(entries) for entries in (reading.top, reading.body))
    warnings = list(reading.grid.warnings)
    if len(skipped) > MAX_LINES_LISTED:
        warnings.append(
            ngettext(
                "{count} line was skipped. The first 1,000 are listed.",
                "{count} lines were skipped. The first 1,000 are listed.",
                len(skipped),
            )
        )
    top, skipped = top[:MAX_LINES_LISTED], skipped[:MAX_LINES_LISTED]
    return Report(
        skipped=[SkippedLine(line=entry.row.line, reason=reason) for entry, reason in skipped],
        warnings=warnings,
        left_out=LeftOut(
            lines=[_left_out_line(*each) for each in [*top, *skipped]],
            columns=[_left_out_column(reading, i) for i in reading.unused_columns],
        ),
        doubts=_doubts(reading),
    )


def _unplayed(entries: list[Entry]) -> list[tuple[Entry, str]]:
    return [(entry, reason) for entry in entries if (reason := entry.fault or entry.left_out)]


def _doubts(reading: Reading) -> list[Doubt]:
    found = [(entry, entry.doubt) for entry in reading.entries if entry.doubt and not entry.fault]
    if question := reading.columns.question:
        found.insert(0, (reading.played[0], question.detail))
    return [
        Doubt(line=entry.row.line, text=label(entry.row.content), reason=why, played=entry.played)
        for entry, why in found[:MAX_LINES_LISTED]
    ]


def _left_out_line(entry: Entry, reason: str) -> LeftOutLine:
    return LeftOutLine(
        line=entry.row.line or None,
        reason=reason,
        content=label(entry.row.content),
        text=label(entry.text),
        category=label(entry.category, MAX_CATEGORY_LENGTH) or None,
        clue=label(entry.clue) or None,
    )


def with_cells_kept(reading: Reading) -> list[Entry]:
    played = reading.played
    return played if len(played) <= MAX_EDITABLE_PHRASES else played[:CELLS_SHOWN]


def _left_out_column(reading: Reading, position: int) -> LeftOutColumn:
    return LeftOutColumn(
        column=position + 1,
        header=label(reading.grid.header.cell(position)) or None,
        reason=_("Nothing marks it as a column to use."),
        cells=[label(entry.row.cell(position)) for entry in with_cells_kept(reading)],
    )
