"""Finding a table's header, among the titles above it and the rows beneath."""

import re

from parlour.kit.i18n import _
from parlour.lists.model import SAMPLE_ROWS, Options, Row, most
from parlour.lists.vocabulary import HEADING_WORDS, normalise, role_of

MAX_TITLE_ROWS = 20
COLUMN_NUMBERS = re.compile(r"[0-9]{1,6}(, ?[0-9]{1,6})*")
# A number, a date or an email address.
DATA = re.compile(r"[0-9][0-9.,:/ -]{0,40}|[^\s@]{1,80}@[^\s@]{1,80}")
MAIN_ROLES = {"phrases": ("phrase", "answer"), "names": ("name", "first", "last", "pupil")}
PROBABLY = _("It looks like a header.")


def columns_called(header: Row, name: str) -> list[int]:
    """The columns that a caller's name fits: to the letter if any does, or else loosely."""
    exact = [i for i, cell in enumerate(header.cells) if cell == name]
    key = normalise(name)
    return exact or [i for i, cell in enumerate(header.cells) if key and normalise(cell) == key]


def is_series(cells: list[str]) -> bool:
    """Whether they are like "Week 1" and "Week 2", or "List A" and "List B"."""
    found = [re.match(r"([^\W\d]{1,20}) ?(\d+|[A-Z]\b)", cell) for cell in cells if cell]
    stems = {match and match[1].lower() for match in found}
    return len(found) > 1 and len(stems) == 1 and stems <= HEADING_WORDS


def find_header(rows: list[Row], options: Options) -> Row | None:
    """It has a `doubt` if it may be the first of the list."""
    rows = rows[:SAMPLE_ROWS]
    top = rows[: MAX_TITLE_ROWS + 1]
    names = [name for name in options.columns if not COLUMN_NUMBERS.fullmatch(name)]
    if names and (fits := [row for row in top if all(columns_called(row, n) for n in names)]):
        return max(fits, key=lambda row: row.filled)
    is_table, played = most(row.filled > 1 for row in top), set(options.play)
    for position, row in enumerate(top):
        if not played.isdisjoint([*row.cells, row.content]):
            continue
        above, below = rows[:position], rows[position + 1 :]
        if row.filled > 1 and (header := _table_header(row, above, below, options)):
            return header
        if row.filled == 1 and (header := _list_header(row, above, below, options, is_table)):
            return header
    return None


def _list_header(
    row: Row, above: list[Row], below: list[Row], options: Options, is_table: bool
) -> Row | None:
    """The header of a single column: the first line, or the first after a title and a blank."""
    key, role = normalise(row.content), role_of(row.content)
    if role not in MAIN_ROLES[options.kind] or (role == "answer" and key != "text"):
        return None
    if is_table and (len(row.cells) == 1 or above or key not in ("phrase", "word")):
        return None
    follows_title = above and above[-1].line < row.line - 1 and len(above) < 4
    if not below or (above and not (follows_title and below[0].line == row.line + 1)):
        return None
    # Above "phone" and "photo", even "phrase" may be one more word.
    is_sure = key == "phrase" and not all(other.content.isalpha() for other in below)
    return row if is_sure or options.kind == "names" else row._replace(doubt=PROBABLY)


def _table_header(row: Row, above: list[Row], below: list[Row], options: Options) -> Row | None:
    roles = [role_of(cell) for cell in row.cells]
    has_main = any(role in MAIN_ROLES[options.kind] for role in roles)
    if has_main and (options.kind == "names" or "category" in roles):
        # "Name: Mrs Lee" may stand above the table, but it is not as wide.
        is_label = row.content.split(" | ")[0].endswith(":") and not roles[-1]
        return None if is_label else row
    # What is above is a title if it is narrower, or if a blank row ends it.
    set_apart = bool(above) and len(above) < len(below) and above[-1].line < row.line - 1
    if any(other.filled >= row.filled for other in above) and not set_apart:
        return None
    if any(DATA.fullmatch(cell) for cell in row.cells):
        return None
    below = [other for other in below if other.cells != row.cells]
    columns = {
        i: [other.cell(i) for other in below if other.cell(i)]
        for i, cell in enumerate(row.cells)
        if cell
    }
    # In any language, a word above a column of numbers or addresses is a header.
    over_data = any(
        len(cells) > 1 and all(map(DATA.fullmatch, cells)) for cells in columns.values()
    )
    if is_series(row.cells) or (over_data and any(roles)):
        return row
    # "Phrase" and "Words" are categories too, and a category comes again, or among others that do.
    for i, cells in columns.items():
        repeats = len(cells) - len(set(cells)) if roles[i] in MAIN_ROLES["phrases"] else 0
        if row.cells[i] in cells or 3 * repeats >= len(cells) > 1:
            return None
    if sum(map(bool, roles)) > 1 or "phrase" in roles:
        return row
    capitalised = all(
        row.cells[i][0].isupper() and row.cells[i].count(" ") < 3 and most(map(str.islower, cells))
        for i, cells in columns.items()
    )
    # "answer" may be the first word of a grid in alphabetical order.
    in_order = all(
        len(cells) > 2 and row.cells[i].lower() < min(cells) for i, cells in columns.items()
    )
    has_role = not in_order and any(role in ("answer", "category", "clue") for role in roles)
    return row._replace(doubt=PROBABLY) if over_data or capitalised or has_role else None
