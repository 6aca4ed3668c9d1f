"""Keeping the entries that can be played, and saying why the others cannot."""

import re
import unicodedata
from functools import lru_cache

from parlour.games.interface import Phrase
from parlour.games.letters import MAX_PHRASE_LENGTH, Unplayable, clean_phrase, has_controls
from parlour.phrasefiles.model import MAX_PHRASES, Entry, Reading, Skipped, too_large, unreadable

MAX_SKIPPED_LISTED = 1000
MAX_CATEGORY_LENGTH = 60
# Normalising takes quadratic time on a heap of accents, so text is cut first: to a length that is
# still too long for a phrase once its letters are composed.
MAX_RAW_LENGTH = 4 * MAX_PHRASE_LENGTH + 1

# Soft hyphens, zero-width spaces and the like come along when text is copied from a page.
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)")
APOSTROPHE = re.compile("[‘’ʼ`´]")
WORD_BREAK = re.compile(r"""[\s.,;:!?¡¿…"“”„«»()\[\]/‐‑–—-]+""")


def validate(entries: list[Entry], extra_keys: str, warnings: list[str]) -> Reading:
    phrases: list[Phrase] = []
    skipped: list[Skipped] = []
    first_lines: dict[str, int] = {}
    category_of = lru_cache(maxsize=1024)(_category)
    for entry in entries:
        try:
            text = _phrase(entry)
            if (spelling := _spelling(text)) in first_lines:
                raise Unplayable(f"repeats line {first_lines[spelling]}")
        except Unplayable as reason:
            if len(skipped) < MAX_SKIPPED_LISTED:
                skipped.append(Skipped(entry.line, f"It {reason}."))
            continue
        if len(phrases) == MAX_PHRASES:
            raise too_large(f"The file has more than {MAX_PHRASES:,} phrases, a pack's limit.")
        first_lines[spelling] = entry.line
        phrases.append(Phrase(text, category_of(entry.category), extra_keys))

    if not phrases:
        first = f" Line {skipped[0].line} was skipped. {skipped[0].reason}" if skipped else ""
        raise unreadable(f"The file holds no phrases.{first} Put one phrase on each line.")
    if (count := len(entries) - len(phrases)) > len(skipped):
        warnings.append(f"{count:,} lines were skipped. The first {len(skipped):,} are listed.")
    categories = {phrase.category or "" for phrase in phrases}
    if any(name[MAX_CATEGORY_LENGTH - 1 :] == "…" for name in categories):
        warnings.append(f"A category is cut short after {MAX_CATEGORY_LENGTH} characters.")
    return Reading(phrases, skipped, warnings)


def _phrase(entry: Entry) -> str:
    if entry.fault:
        raise Unplayable(entry.fault)
    text = _tidy(entry.text)
    if not text:
        raise Unplayable("has no phrase")
    if "\ufffd" in text:
        raise Unplayable("has a character that could not be read; save the file as UTF-8")
    if SPREADSHEET_ERROR.fullmatch(text):
        raise Unplayable("is a spreadsheet's error message")
    if len(text) == MAX_RAW_LENGTH:
        raise Unplayable(f"is longer than {MAX_PHRASE_LENGTH} characters")
    return clean_phrase(text)


def _category(raw: str) -> str | None:
    text = unicodedata.normalize("NFC", _tidy(raw))
    if not text.isprintable():
        text = _tidy("".join(c for c in text if not has_controls(c)))
    if len(text) > MAX_CATEGORY_LENGTH:
        return text[: MAX_CATEGORY_LENGTH - 1] + "…"
    return text if text and not SPREADSHEET_ERROR.fullmatch(text) else None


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
