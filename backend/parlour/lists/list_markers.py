"""Taking the bullets and numbers off a list, and leaving "7 league boots" alone."""

import re

from parlour.lists.model import Entry

# U+F0A7 and U+F0B7 are what Word's own bullets become when they are pasted.
BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪▫■□●○‣⁃·➢➤►✓✔☐\uf0a7\uf0b7]\s*)(?:\[[ xX]\]\s+)?")
NUMBERING = re.compile(
    r"\(?(?P<number>[0-9]{1,6})(?:(?:\.?\)|[.:]|\.?\s?[-–])\s+|[.)](?![0-9]))"
    r"|\(?(?P<letter>[a-z](?=\.\s)|[a-zA-Z](?=\)\s))[.)]\s+"
)
# "3 blind mice" and "A. Lincoln" begin like this too.
DOUBTFUL_NUMBERING = re.compile(r"(?P<number>[0-9]{1,6})\s+|(?P<letter>[A-Z])\.\s+")

UNMARKED = "has no number or bullet, so it was taken for a heading"

Marker = re.Match[str] | None


def without_markers(entries: list[Entry], warnings: list[str]) -> list[Entry]:
    """In a list that is mostly numbered or bulleted, the other lines are headings."""
    texts = [entry.text for entry in entries]
    markers = _markers(texts)
    if not _mostly(markers) and (counted := _counting_up(texts)):
        warnings.append("The lines count up from the start, so their numbers were left out.")
        markers = counted
    heading = UNMARKED if _mostly(markers) else None
    unmarked = []
    for entry, marker in zip(entries, markers, strict=True):
        if marker:
            entry = entry._replace(text=entry.text[marker.end() :])
        elif heading and entry.text and not entry.fault:
            entry = entry._replace(fault=heading)
        unmarked.append(entry)
    return unmarked


def _markers(texts: list[str]) -> list[Marker]:
    numberings = [NUMBERING.match(text) for text in texts]
    mostly_numbered = _mostly(numberings)
    counts = [None, *map(_count, numberings), None]
    markers: list[Marker] = []
    for position, (text, numbering) in enumerate(zip(texts, numberings, strict=True)):
        before, count, after = counts[position : position + 3]
        # A lone "3. Oktober" is a phrase.
        in_sequence = count is not None and (before == count - 1 or after == count + 1)
        is_marker = numbering and (mostly_numbered or in_sequence)
        if mostly_numbered and not numbering and (bare := DOUBTFUL_NUMBERING.match(text)):
            # "7 February" between 6. and 8. has only lost its full stop.
            is_last = position == len(texts) - 1
            expected = before and before + 1 if is_last else after and after - 1
            if expected and _count(bare) == expected != before:
                markers.append(bare)
                continue
        markers.append(numbering if is_marker else BULLET.match(text))
    return markers


def _counting_up(texts: list[str]) -> list[Marker] | None:
    """Doubtful markers, if most lines have one and they count up from 1, anew under a heading."""
    markers = [DOUBTFUL_NUMBERING.match(text) for text in texts]
    counts = [count for count in map(_count, markers) if count is not None]
    steps = zip([0, *counts], counts, strict=False)
    counts_up = all(count in (1, before + 1) for before, count in steps) and 3 in counts
    return markers if counts_up and _mostly(markers) else None


def _mostly(markers: list[Marker]) -> bool:
    return 2 * sum(map(bool, markers)) > len(markers)


def _count(numbering: Marker) -> int | None:
    if numbering is None:
        return None
    if numbering["number"]:
        return int(numbering["number"])
    return ord(numbering["letter"].lower()) - ord("a") + 1
