"""A role for each row: titles, headings and footers differ in shape from their neighbours.

Each difference has a weight. One alone means nothing, since "Monday" and "ice cream" are words.
"""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from parlour.kit.i18n import _
from parlour.lists.model import Entry, Kind, most
from parlour.lists.vocabulary import HEADING_WORDS

DOUBTFUL, HEADING = 2, 3
LOOKS_LIKE_HEADING = _("It looks like a title, a heading or a footer.")
MAY_BE_HEADING = _("It is unlike the lines around it, and may be a heading.")

NEVER_A_PHRASE = re.compile(r"#+ |#[A-Za-z][a-z]|//|©|https?:|www\.|\[[^]]+\]$|[^:]{1,200}[:：]$")
WORD = re.compile(r"[^\W\d_]+(?:['’]s\b)?")


class Shape(NamedTuple):
    capitalised: bool
    capitals: bool
    title_case: bool
    short: bool
    long: bool
    very_long: bool
    digits: bool
    full_stop: bool
    inner_mark: bool
    blanks: bool
    few_cells: bool
    unmarked: bool
    heading_word: bool


def mark_headings(entries: list[Entry], kind: Kind, has_header: bool) -> None:
    lines = []
    for entry in entries:
        if NEVER_A_PHRASE.match(entry.text):
            entry.left_out = entry.doubt = LOOKS_LIKE_HEADING
        elif entry.played and WORD.search(entry.text):
            lines.append(entry)
    is_table = has_header and kind == "phrases"  # A full row of one is never a heading.
    if len(lines) < 2 or (is_table and all(entry.row.filled > 1 for entry in lines)):
        return
    oddities = _oddities(lines)
    # Headings are few and stand apart, so a shape that is common or comes twice running is none.
    ordinary = {odd for odd, count in Counter(oddities).items() if 3 * count > len(lines)}
    ordinary |= {one for one, other in pairwise(oddities[2:-2]) if one == other}
    places = _places(lines, oddities, has_header, oddities[0] in ordinary)
    for entry, odd, place in zip(lines, oddities, places, strict=True):
        if not (place or any(odd)) or (is_table and entry.row.filled > 1):
            continue
        weight = _weight(odd) - 2 * entry.row.is_item
        if odd in ordinary and not (odd.unmarked or odd.blanks or odd.heading_word):
            weight = min(weight, 1)
        if entry.text[0].islower() and not odd.heading_word:
            weight, place = min(weight, DOUBTFUL), 0
        weight += place + _weight_of_words(entry.text, odd, kind)
        if weight >= HEADING and (len(lines) > 3 or weight > HEADING):
            entry.left_out = entry.doubt = LOOKS_LIKE_HEADING
        elif weight >= DOUBTFUL:
            entry.doubt = entry.doubt or MAY_BE_HEADING


def _oddities(lines: list[Entry]) -> list[Shape]:
    """Each line's shape, less all that most lines share."""
    words = median_low(entry.text.count(" ") + 1 for entry in lines)
    cells = median_low(entry.row.filled for entry in lines)
    shapes = [_shape(entry, words, cells) for entry in lines]
    counts = Counter(shapes)
    totals = [sum(n for shape, n in counts.items() if shape[i]) for i in range(len(Shape._fields))]
    rare = [2 * total <= len(lines) for total in totals]
    odd = {s: Shape(*(a and b for a, b in zip(s, rare, strict=True))) for s in counts}
    return [odd[shape] for shape in shapes]


def _shape(entry: Entry, usual_words: int, usual_cells: int) -> Shape:
    text = entry.text[:200]
    words = text.split()
    return Shape(
        capitalised=text[0].isupper(),
        capitals=text.isupper() and len(text) > 3,
        title_case=min(usual_words, len(words)) > 1 and words[0].istitle() and words[-1].istitle(),
        short=usual_words > 1 and len(words) == 1,
        long=usual_words < 3 and len(words) >= 2 * usual_words,
        very_long=usual_words < 3 and len(words) >= 4 + 2 * usual_words,
        digits=not text.isalpha() and any(map(str.isdigit, text)),
        full_stop=text[-1] in ".!?",
        inner_mark=": " in text or (usual_words == 1 and ("," in text or ";" in text)),
        blanks="___" in text or "....." in text or entry.clue.startswith(("___", ".....")),
        few_cells=2 * entry.row.filled <= usual_cells,
        unmarked=not entry.row.is_item,
        heading_word=len(words) < 6 and not HEADING_WORDS.isdisjoint(WORD.findall(text.lower())),
    )


def _weight(odd: Shape) -> int:
    capitalised, capitals, title_case, *others = odd
    case = 2 if capitals else capitalised or title_case
    return case + sum(others) + 2 * (odd.blanks + odd.unmarked)


def _weight_of_words(text: str, odd: Shape, kind: Kind) -> int:
    """More for "Week 2", and for a line of nothing but such words, like "Spelling list"."""
    if not odd.heading_word:
        return 0
    words = set(WORD.findall(text.lower()))
    if words <= HEADING_WORDS and kind == "names":
        return HEADING
    return odd.digits + (words <= HEADING_WORDS and len(words) > 1)


def _places(
    lines: list[Entry], oddities: list[Shape], has_header: bool, opens_plainly: bool
) -> list[int]:
    """The weight of where each line stands: at the head of a block, or in a block by itself."""
    steps = [b.row.line - a.row.line - a.row.content.count("\n") for a, b in pairwise(lines)]
    usual = max(1, median_low(steps))
    gaps = [not has_header, *(step > usual for step in steps), True]
    heads = [i for i in range(len(lines)) if gaps[i]]
    # If most blocks open with an odd line, those lines are their headings.
    opened = [any(oddities[i]) for i in heads if not gaps[i + 1]]
    is_pattern = len(opened) > 1 and most(opened)
    # If the list opens with a heading, those in the same case need no gap above them.
    first = oddities[0]
    recurs = gaps[0] and (first.capitalised or first.capitals) and not opens_plainly
    recurs = recurs and oddities.count(first) > 1 and first not in (oddities[1], oddities[-1])
    places = [2 * (recurs and odd == first) for odd in oddities]
    for i in heads:
        if gaps[i + 1] and len(lines) > 2 and (i == 0 or any(oddities[i])):
            places[i] = 2
        elif any(oddities[i]):
            places[i] = max(places[i], 1 + (is_pattern or oddities[i].few_cells))
    if len(lines) > 4 and gaps[2] and not gaps[1] and all(map(any, oddities[:2])):
        places[1] = 2  # It is the second line of a title.
    return places
