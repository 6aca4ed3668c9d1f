"""Taking the bullets and numbers off a list, and leaving "7 league boots" alone."""

import re
from itertools import pairwise

from parlour.lists.model import Row, most

# U+F0A7 and U+F0B7 are what Word's own bullets become when they are pasted.
BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪▫■□●○‣⁃·➢➤►✓✔☐\uf0a7\uf0b7]\s*)(?:\[[ xX]\]\s+)?")
NUMBERING = re.compile(
    r"\(?(?P<number>[0-9]{1,6})(?:(?:\.?\)|[.:]|\.?\s?[-–])\s+|[.)](?![0-9]))"
    r"|\(?(?P<letter>[a-z](?=\.\s)|[a-zA-Z](?=\)\s))[.)]\s+"
)
# "3 blind mice" and "A. Lincoln" begin like this too.
BARE_NUMBERING = re.compile(r"(?P<number>[0-9]{1,6})\s+|(?P<letter>[A-Z])\.\s+")
NO_COUNT = -9

Marker = re.Match[str] | None


def without_markers(rows: list[Row], column: int) -> list[Row]:
    texts = [row.cell(column) for row in rows]
    return [
        row._replace(
            cells=[*row.cells[:column], text[marker.end() :], *row.cells[column + 1 :]],
            source=row.content,
            is_item=True,
        )
        if marker
        else row
        for row, text, marker in zip(rows, texts, _markers(texts), strict=True)
    ]


def _markers(texts: list[str]) -> list[Marker]:
    """Where few lines are numbered, a number is a marker only in sequence, unlike "3. Oktober"."""
    sure = [NUMBERING.match(text) for text in texts]
    numbers = [marker or BARE_NUMBERING.match(t) for marker, t in zip(sure, texts, strict=True)]
    counts = [_count(marker) for marker in numbers]
    is_numbered = most(sure)
    # Bare numbers must start from 1, or go on for long.
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    counts_up = steps >= (2 if 1 in counts else 6) and 2 * sum(map(bool, numbers)) >= len(texts)
    around = [NO_COUNT, *counts, NO_COUNT]
    markers = []
    for i, text in enumerate(texts):
        before, count, after = around[i : i + 3]
        in_sequence = count != before and (before == count - 1 or after == count + 1)
        is_marker = (is_numbered or in_sequence) if sure[i] else counts_up and in_sequence
        markers.append(numbers[i] if is_marker else BULLET.match(text))
    return markers


def _count(marker: Marker) -> int:
    if marker is None:
        return NO_COUNT
    return int(marker["number"] or ord(marker["letter"].lower()) - ord("a") + 1)
