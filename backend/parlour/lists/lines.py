"""Lines that hold more than one thing: a run of items, or a pair such as a word and its clue."""

import re
from statistics import median

from parlour.kit.i18n import _
from parlour.lists.cleaning import one_line
from parlour.lists.model import SAMPLE_ROWS, Grid, Options, Row, most, within_row_limit

LABEL = re.compile(r"([^:,;]{1,40}):\s")
AND = re.compile(r" (?:and|&|et|y|und) ")


def _pair(middle: str, right: str = ".+") -> re.Pattern[str]:
    return re.compile(rf"(.{{1,100}}?)\s?(?:{middle})\s?({right})")


TAB, DASH = _pair(r"\t"), _pair(r"\s[-–—=]+>?\s|\s→\s|:\s(?=[a-zà-ÿ])")
HYPHEN = re.compile(r"([^-]{3,100})-([^-]+)")
TRAILING_NUMBER = _pair(r"\s", r"[0-9][0-9.,%]*")
# A tab or a dash cuts any line. One of these cuts a list in which most lines have it.
PAIRS = (
    TAB,
    _pair(r"\s[-–—=→]+>?|[-–]\s|[—=]"),
    _pair(r":(?!//|\d)"),
    re.compile(r"(.{1,100}?)\s\((.+)\)"),
    TRAILING_NUMBER,
    HYPHEN,
)


def split_items(rows: list[Row], options: Options) -> list[Row] | None:
    """Lines such as "knock, wrist, climb", if the list is made of them."""
    texts = [row.cells[0] for row in rows[:SAMPLE_ROWS]]
    for mark in "\t|;,/ ":
        cut = (_items(text[:2000], mark) for text in texts)
        runs = [len(items) for items in cut if _is_run(items, mark, options, len(rows))]
        # A run of bare words may be a sentence, so it counts for less.
        if (3 * len(runs) if mark == " " else sum(runs)) > 2 * (len(texts) - len(runs)):
            return within_row_limit(item for row in rows for item in _cut(row, mark, options))
    return None


def _items(text: str, mark: str) -> list[str]:
    text = text[label.end() :] if (label := LABEL.match(text)) else text
    parts = re.findall(rf'\s?"[^"]{{1,200}}"[^{mark}]*|[^{mark}]+', text.rstrip("."))
    return [part.strip(' "') for part in parts if part.strip(' "')]


def _is_run(items: list[str], mark: str, options: Options, line_count: int) -> bool:
    if mark == " ":
        return len(" ".join(items)) > 100 and all(item.isalpha() for item in items)
    if len(items) < 2 or DASH.fullmatch(items[0]):
        return False
    if line_count == 1 and options.kind == "names":  # "Lee, Ada" is one name.
        return len(items) > 2 or mark != "," or all(" " in item for item in items)
    # "Ready, steady, go" runs on as a sentence does.
    runs_on = items[0][0].isupper() and items[1][0].islower()
    is_short = line_count == 1 or most(item.count(" ") < 2 for item in items)
    return is_short and len(items) >= (4 if runs_on else 3)


def _cut(row: Row, mark: str, options: Options) -> list[Row]:
    """A label in front of the items is their category."""
    items, label = _items(row.cells[0], mark), LABEL.match(row.cells[0])
    is_title = len(items) < 4 and (mark == " " or re.search(r"\d", "".join(items)))
    if len(items) < 2 or is_title:
        return [row]
    if options.kind == "names":
        items[-1:] = AND.split(items[-1])
    category = label.groups() if label else ()
    return [Row(row.line, [item, *category], is_item=True) for item in items]


def split_pairs(grid: Grid, options: Options) -> list[Row] | None:
    texts = [one_line(row.cells[0]) for row in grid.rows[:SAMPLE_ROWS]]
    lines = [row.cells[0][:1000] for row in grid.rows[:SAMPLE_ROWS] if row.cells[0][-1:] != ":"]
    usual = next((pair for pair in PAIRS if _is_usual(pair, lines, options)), None)
    grid.may_be_whole = usual is HYPHEN and not options.split_lines
    # A single line is cut if its left side is like the other lines.
    most_words = max(2, median(text.count(" ") + 1 for text in texts)) if texts else 0

    def cut(row: Row) -> Row:
        text = row.cells[0][:1000]
        if not (pair := usual and usual.fullmatch(text)):
            pair = TAB.fullmatch(text) or DASH.fullmatch(text)
            if not pair or (pair.re is DASH and len(pair[1].split()) > most_words):
                return row
        doubt = (
            _("It has a second cell, unlike the others.") if pair.re is TAB is not usual else None
        )
        return row._replace(cells=[*map(str.strip, pair.groups())], source=row.content, doubt=doubt)

    rows = [cut(row) for row in grid.rows]
    return rows if any(len(row.cells) > 1 for row in rows) else None


def _is_usual(pattern: re.Pattern[str], lines: list[str], options: Options) -> bool:
    pairs = [pair for line in lines if (pair := pattern.fullmatch(line))]
    if len(pairs) < 2 or 2 * len(pairs) <= len(lines):
        return False
    lefts, rights = ({pair[side] for pair in pairs} for side in (1, 2))
    if pattern is TRAILING_NUMBER:  # Marks or counts, and not "Pupil 1" or a few like "Apollo 11".
        return len(lefts) > 0.8 * len(pairs) and (options.kind == "names" or len(pairs) > 9)
    if pattern is HYPHEN:  # Words such as "self-made" tend to share their parts.
        is_varied = len(lefts) == len(rights) == len(pairs) > 3
        return options.kind == "phrases" and is_varied and len(pairs) >= 0.8 * len(lines)
    return True
