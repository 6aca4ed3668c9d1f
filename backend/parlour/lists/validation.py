"""Keeping the entries that can be played, and saying why the others cannot."""

import re
import unicodedata
from functools import lru_cache

from parlour.games.interface import Phrase
from parlour.games.letters import MAX_PHRASE_LENGTH, Unplayable, clean_phrase
from parlour.kit.text import has_controls
from parlour.lists.model import (
    MAX_CATEGORY_LENGTH,
    MAX_CLUE_LENGTH,
    MAX_EDITABLE_PHRASES,
    MAX_LINES_LISTED,
    MAX_PHRASES,
    Entry,
    LeftOut,
    LeftOutColumn,
    LeftOutLine,
    Reading,
    Skipped,
    Table,
    too_large,
    unreadable,
)
from parlour.lists.tidying import plain_text

# Normalising takes quadratic time on a heap of accents, so text is cut first: to a length that is
# still too long for a clue once its letters are composed.
MAX_RAW_LENGTH = 4 * MAX_CLUE_LENGTH + 1
# So much is kept of a column that was left out of a pack that is too large to edit.
CELLS_SHOWN = 5

# Soft hyphens, zero-width spaces and the like come along when text is copied from a page.
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)")
APOSTROPHE = re.compile("[‘’ʼ`´]")
WORD_BREAK = re.compile(r"""[\s.,;:!?¡¿…"“”„«»()\[\]/‐‑–—-]+""")


def validate(table: Table, extra_keys: str, warnings: list[str]) -> Reading:
    kept, faulty = sort_out(table.entries)
    listed = faulty[:MAX_LINES_LISTED]
    skipped = [Skipped(entry.line, f"It {entry.fault}.") for entry in listed]
    if not kept:
        first = f" Line {skipped[0].line} was skipped. {skipped[0].reason}" if skipped else ""
        raise unreadable(f"The list holds no phrases.{first} Put one phrase on each line.")
    if len(faulty) > len(listed):
        warnings.append(
            f"{len(faulty):,} lines were skipped. The first {len(listed):,} are listed."
        )

    phrases = as_phrases(kept, extra_keys, warnings)
    shown = kept if len(kept) <= MAX_EDITABLE_PHRASES else kept[:CELLS_SHOWN]
    left_out = LeftOut(
        [_left_out_line(entry) for entry in [*table.set_aside[:MAX_LINES_LISTED], *listed]],
        [_left_out_column(position, header, shown) for position, header in table.unused_columns],
    )
    return Reading(phrases, skipped, warnings, left_out)


def sort_out(entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Those that can be played, with their text cleaned, and the others, each with its fault."""
    kept: list[Entry] = []
    faulty: list[Entry] = []
    first_lines: dict[str, int] = {}
    for entry in entries:
        try:
            text = _phrase(entry)
            if (spelling := _spelling(text)) in first_lines:
                raise Unplayable(f"repeats line {first_lines[spelling]}")
        except Unplayable as reason:
            faulty.append(entry._replace(fault=str(reason)))
            continue
        if len(kept) == MAX_PHRASES:
            raise too_large(f"The file has more than {MAX_PHRASES:,} phrases, a pack's limit.")
        first_lines[spelling] = entry.line
        kept.append(entry if text == entry.text else entry._replace(text=text))
    return kept, faulty


def as_phrases(kept: list[Entry], extra_keys: str, warnings: list[str]) -> list[Phrase]:
    @lru_cache(maxsize=1024)
    def label(raw: str, name: str, limit: int) -> str | None:
        text = _label(raw)
        warning = f"A {name} is cut short after {limit} characters."
        if len(text) > limit and warning not in warnings:
            warnings.append(warning)
        return None if SPREADSHEET_ERROR.fullmatch(text) else _cut(text, limit) or None

    return [
        Phrase(
            entry.text,
            label(entry.category, "category", MAX_CATEGORY_LENGTH),
            extra_keys,
            label(entry.clue, "clue", MAX_CLUE_LENGTH),
        )
        for entry in kept
    ]


def _left_out_line(entry: Entry) -> LeftOutLine:
    return LeftOutLine(
        line=entry.line or None,
        reason=f"It {entry.fault}.",
        content=_excerpt(" | ".join(filter(None, entry.cells)) or entry.text),
        text=_excerpt(entry.text),
        category=_excerpt(entry.category, MAX_CATEGORY_LENGTH) or None,
        clue=_excerpt(entry.clue) or None,
    )


def _left_out_column(position: int, header: str, entries: list[Entry]) -> LeftOutColumn:
    cells = ["".join(entry.cells[position : position + 1]) for entry in entries]
    return LeftOutColumn(
        column=position + 1,
        header=_excerpt(header) or None,
        reason="Nothing marks it as the phrases, the categories or the clues.",
        cells=[_excerpt(plain_text(cell[: 4 * MAX_RAW_LENGTH])) for cell in cells],
    )


def _phrase(entry: Entry) -> str:
    if entry.fault:
        raise Unplayable(entry.fault)
    text = _tidy(entry.text)
    if not text:
        raise Unplayable("has no phrase")
    if "\ufffd" in text:
        raise Unplayable("has a character that could not be read; save the file as UTF-8")
    if SPREADSHEET_ERROR.fullmatch(text.strip("_ ")):
        raise Unplayable("is a spreadsheet's error message")
    if len(text) > 4 * MAX_PHRASE_LENGTH:
        raise Unplayable(f"is longer than {MAX_PHRASE_LENGTH} characters")
    return clean_phrase(text)


def _label(raw: str) -> str:
    text = _tidy(raw)
    if not text.isprintable():
        text = _tidy("".join(c for c in text if not has_controls(c)))
    return unicodedata.normalize("NFC", text)


def _excerpt(raw: str, limit: int = MAX_CLUE_LENGTH) -> str:
    return _cut(_label(raw), limit)


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _tidy(text: str) -> str:
    return " ".join(INVISIBLE.sub("", text.strip("\0")).split(maxsplit=MAX_RAW_LENGTH))[
        :MAX_RAW_LENGTH
    ]


def _spelling(phrase: str) -> str:
    """What a repeat has in common with its original.

    Case and punctuation do not count. Accents, apostrophes and the gaps between words do, since
    a spelling list may well set "ou" beside "où", "its" beside "it's" or "apart" beside "a part".
    """
    return WORD_BREAK.sub(" ", APOSTROPHE.sub("'", phrase.lower())).strip()
