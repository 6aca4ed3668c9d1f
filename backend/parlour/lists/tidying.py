"""What people and programs put around their phrases: markup, numbers, headings and meanings."""

import html
import re

from parlour.lists.list_markers import without_markers
from parlour.lists.model import ENTITY, Entry, Table

# Only the tags that format text. Any other, such as <name>, may be meant.
TAG = re.compile(
    r"(?i)</?(?:(br|div|p|li)|a|b|i|u|em|strong|span|font|mark|sub|sup|img)(?:\s[^<>]*|/)?>"
)
DEFINITION = re.compile(r"(.{2,100}?)(?: [-–—=]|:) (.+)")


def tidied(table: Table, warnings: list[str]) -> Table:
    entries = without_markers(without_html(table).entries, warnings)
    if table.is_plain_list:
        entries = _with_headings_marked(_with_clues_split_off(entries, warnings))
    return table._replace(entries=entries)


def plain_text(text: str) -> str:
    if "<" in text:
        text = TAG.sub(lambda tag: " " if tag[1] else "", text).strip()
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def without_html(table: Table) -> Table:
    entries = [
        Entry(line, plain_text(text), plain_text(category), plain_text(clue), fault, cells)
        for line, text, category, clue, fault, cells in table.entries
    ]
    return table._replace(entries=entries)


def _with_clues_split_off(entries: list[Entry], warnings: list[str]) -> list[Entry]:
    """Lines such as "otter - a river animal", if most have more words on the right."""
    parts = [None if entry.fault else DEFINITION.fullmatch(entry.text) for entry in entries]
    definitions = sum(part[1].count(" ") < part[2].count(" ") for part in parts if part)
    if definitions < 2 or 2 * definitions <= sum(not entry.fault for entry in entries):
        return entries
    warnings.append(
        "Most lines look like a phrase and its meaning, so the meanings became clues. "
        'To read each line whole, put the line "phrase" first.'
    )
    return [
        entry._replace(text=part[1], clue=part[2]) if part else entry
        for entry, part in zip(entries, parts, strict=True)
    ]


def _with_headings_marked(entries: list[Entry]) -> list[Entry]:
    """Among single words, a line of several is a heading if it is in capitals or stands apart."""
    kept = [entry for entry in entries if not entry.fault]
    words = sum(" " not in entry.text and not entry.text.isupper() for entry in kept)
    if 3 * words < 2 * len(kept):
        return entries
    marked = list(entries)
    if len(kept) > 3 and " " in kept[0].text:
        first, second, third = (entry.line for entry in kept[:3])
        if second > first + 1 and third == second + 1:
            marked[entries.index(kept[0])] = kept[0]._replace(fault="looks like a title")
    for position, entry in enumerate(marked[:-1]):
        if " " in entry.text and entry.text.isupper() and not entry.fault:
            marked[position] = entry._replace(fault="looks like a heading")
    return marked
