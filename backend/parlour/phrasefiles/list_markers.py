"""Taking the bullets and numbers off a list, and leaving "7 league boots" alone."""

import re

from parlour.phrasefiles.model import Entry

# U+F0A7 and U+F0B7 are what Word's own bullets become when they are pasted.
BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪▫■□●○‣⁃·➢➤►✓✔☐\uf0a7\uf0b7]\s*)(?:\[[ xX]\]\s+)?")
NUMBERING = re.compile(
    r"\(?(?P<number>[0-9]{1,6})(?:(?:\.?\)|[.:]|\.?\s?[-–])\s+|[.)](?![0-9]))"
    r"|\(?(?P<letter>[a-z](?=\.\s)|[a-zA-Z](?=\)\s))[.)]\s+"
)


def without_markers(entries: list[Entry], warnings: list[str]) -> list[Entry]:
    texts = [entry.text for entry in entries]
    numberings = [NUMBERING.match(text) for text in texts]
    counts_up = len(texts) > 2 and all(text.startswith(f"{n} ") for n, text in enumerate(texts, 1))
    if counts_up and not any(numberings):
        warnings.append("The lines count up from 1, so their numbers were left out.")
        return [entry._replace(text=entry.text.partition(" ")[2]) for entry in entries]

    mostly_numbered = 2 * sum(map(bool, numberings)) > len(entries)
    counts = [None, *map(_count, numberings), None]
    unmarked = []
    for position, (entry, numbering) in enumerate(zip(entries, numberings, strict=True)):
        before, count, after = counts[position : position + 3]
        # A lone "3. Oktober" is a phrase.
        in_sequence = count is not None and (before == count - 1 or after == count + 1)
        marker = numbering if numbering and (mostly_numbered or in_sequence) else None
        marker = marker or BULLET.match(entry.text)
        unmarked.append(entry._replace(text=entry.text[marker.end() :]) if marker else entry)
    return _with_title_skipped(entries, unmarked)


def _with_title_skipped(entries: list[Entry], unmarked: list[Entry]) -> list[Entry]:
    """A line or two with no marker, above lines that all have one, are the list's title."""
    bare = [i for i, entry in enumerate(entries) if entry is unmarked[i]]
    if bare in ([0], [0, 1]) and len(entries) > 2 * len(bare):
        for position in bare:
            unmarked[position] = entries[position]._replace(fault="is a heading")
    return unmarked


def _count(numbering: re.Match[str] | None) -> int | None:
    if numbering is None:
        return None
    return int(numbering["number"]) if numbering["number"] else ord(numbering["letter"])
