"""What is particular to phrases: which can be played, and how long their labels may be."""

import re
from functools import lru_cache

from parlour.errors import Refusal
from parlour.games.letters import MAX_PHRASE_LENGTH, Unplayable, clean_phrase
from parlour.kit.i18n import _, ngettext
from parlour.lists.cleaning import label, one_line, spelling
from parlour.lists.model import MAX_CATEGORY_LENGTH, MAX_CLUE_LENGTH, MAX_PHRASES, Entry

SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)")
PART_OF_SPEECH = re.compile(r" \((?:[nvmf]|vb|pl|adj|adv|prep|noun|verb|adjective|adverb)\.?\)$")


def check_phrases(entries: list[Entry], warnings: list[str]) -> None:
    """Cleans each entry that is played, or gives it a fault."""

    @lru_cache(maxsize=1024)
    def cleaned(raw: str, limit: int) -> str:
        text = label(raw, limit)
        if text.endswith("…") and text != label(raw, limit + 1):
            warning = ngettext(
                "A category or a clue was cut short after {count} character.",
                "A category or a clue was cut short after {count} characters.",
                limit,
            )
            if warning not in warnings:
                warnings.append(warning)
        return "" if SPREADSHEET_ERROR.fullmatch(text) else text

    first_lines: dict[str, int] = {}
    for entry in (entry for entry in entries if entry.played):
        try:
            text = _playable(PART_OF_SPEECH.sub("", one_line(entry.text)))
        except Unplayable as reason:
            entry.fault = reason.args[0]
            continue
        if (key := spelling(text)) in first_lines:
            entry.fault = _("It repeats line {line}.", line=str(first_lines[key]))
            continue
        if len(first_lines) == MAX_PHRASES:
            detail = ngettext(
                "The file has more than {count} phrase.",
                "The file has more than {count} phrases.",
                MAX_PHRASES,
            )
            raise Refusal("too_large", detail)
        entry.text, first_lines[key] = text, entry.row.line
        entry.category = cleaned(entry.category, MAX_CATEGORY_LENGTH)
        entry.clue = cleaned(entry.clue, MAX_CLUE_LENGTH)


def _playable(text: str) -> str:
    if not text:
        raise Unplayable(_("It has no phrase."))
    if "\ufffd" in text:
        raise Unplayable(_("It has a character that could not be read; save the file as UTF-8."))
    if SPREADSHEET_ERROR.fullmatch(text.strip("_ ")):
        raise Unplayable(_("It is a spreadsheet's error message."))
    if len(text) > 4 * MAX_PHRASE_LENGTH:
        raise Unplayable(
            ngettext(
                "It is longer than {count} character.",
                "It is longer than {count} characters.",
                MAX_PHRASE_LENGTH,
            )
        )
    return clean_phrase(text)
