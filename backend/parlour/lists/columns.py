"""Choosing the columns that hold the phrases, the categories and the clues."""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.lists import headers
from parlour.lists.model import SAMPLE_ROWS, ColumnChoice, Row, quoted, unreadable

NO_HEADER = Row(0, [])


class Columns(NamedTuple):
    phrase: int
    category: int | None
    clue: int | None


class ColumnStats(NamedTuple):
    position: int
    filled: int
    # Whether most of its cells could be played, unlike numbers, dates and bullets.
    wordy: bool
    # The share of its cells that differ from each other.
    variety: float
    # Whether most of its cells are sentences with a gap to fill in.
    has_gaps: bool

    @property
    def repeats(self) -> bool:
        return self.variety <= 0.8


def column_stats(rows: list[Row]) -> list[ColumnStats]:
    """The columns that hold anything. A row that stands twice counts once."""
    distinct = {tuple(map(str.lower, row.cells)) for row in rows[:SAMPLE_ROWS] if not row.fault}
    columns = []
    for position in range(max(map(len, distinct), default=0)):
        if cells := [row[position] for row in distinct if position < len(row) and row[position]]:
            wordy = sum(sum(map(str.isalpha, cell[:100])) > 1 for cell in cells)
            variety = len(set(cells)) / len(cells)
            has_gaps = 2 * sum("__" in cell for cell in cells) > len(cells)
            stats = ColumnStats(position, len(cells), 2 * wordy >= len(cells), variety, has_gaps)
            columns.append(stats)
    return columns


def choose_columns(
    header: Row, body: list[Row], choice: ColumnChoice, warnings: list[str]
) -> Columns:
    """The caller's choice comes first, then the header's names, and last what the cells hold."""
    phrase, category, clue = (_chosen(name, header, body) for name in choice)
    chosen = [column for column in (phrase, category, clue) if column is not None]
    if len(set(chosen)) < len(chosen):
        raise unreadable("Phrases, categories and clues cannot be in the same column.")

    def named(role: str, *names: frozenset[str]) -> int | None:
        found = [i for i in headers.columns_named(header, *names) if i not in chosen]
        return _only(found, role, header, body) if found else None

    if phrase is None:
        phrase = named("phrase", headers.PHRASE_NAMES, headers.LESSER_PHRASE_NAMES)
    if category is None:
        category = named("category", headers.CATEGORY_NAMES, headers.LESSER_CATEGORY_NAMES)

    columns = [column for column in column_stats(body) if column.position != category]
    # The only words of a table are its phrases, whatever they are called.
    if clue is None and (phrase is not None or sum(column.wordy for column in columns) > 1):
        gapped = [column.position for column in columns if column.has_gaps]
        likely = [*headers.columns_named(header, headers.CLUE_NAMES), *gapped]
        clue = next((i for i in likely if i not in (phrase, category)), None)
    columns = [column for column in columns if column.position != clue]
    wordy = [column for column in columns if column.wordy]
    guesses = []
    if phrase is None:
        # Where no column has words, any will do to show why its lines cannot be played.
        unused = min({0, 1, 2} - {category, clue})
        candidates = _phrase_candidates(wordy or columns[:1]) or [unused]
        phrase = _only(candidates, "phrase", header, body)
        if len(wordy if header is NO_HEADER else columns) > 1:
            guesses.append(f"the phrases were taken from {_label(phrase, header, body)}")
    repeating = [c.position for c in wordy if c.repeats and c.position != phrase]
    if category is None and len(repeating) == 1 and header is NO_HEADER:
        category = repeating[0]
        guesses.append(f"the categories were taken from {_label(category, header, body)}")
    elif category is None and repeating:
        warnings.append(
            f"The phrases have no categories. If {_labels(repeating, header, body)} holds them, "
            "choose it as the category column."
        )

    if guesses:
        warnings.append(
            f"No header says which column is which, so {' and '.join(guesses)}. If that is wrong, "
            'choose the columns or add a header row: "phrase" and "category" for a table, '
            'or "phrase" alone to read each line whole.'
        )
    sound = [row for row in body[:SAMPLE_ROWS] if not row.fault]
    if header is NO_HEADER and len(wordy) > 1 and not _category_recurs(sound, category):
        warnings.append(
            f"Line {sound[0].line} was read as a phrase. If it is a header, "
            "choose the phrase column by its name."
        )
    return Columns(phrase, category, clue)


def _category_recurs(body: list[Row], category: int | None) -> bool:
    """Whether the first row's category comes again, which shows that it is no unknown header."""
    first = body[0].cell(category)
    return bool(first) and any(row.cell(category) == first for row in body[1:])


def _phrase_candidates(columns: list[ColumnStats]) -> list[int]:
    # A column of notes has gaps, and one of categories has repeats.
    most = max((column.filled for column in columns), default=0)
    full = [column for column in columns if 2 * column.filled > most]
    varied = [column for column in full if not column.repeats]
    if not varied:
        least_repeated = max((column.variety for column in full), default=0)
        varied = [column for column in full if 2 * column.variety > least_repeated]
    return [column.position for column in varied]


def _chosen(name: str, header: Row, body: list[Row]) -> int | None:
    if not name:
        return None
    width = max(len(row.cells) for row in [header, *body[:SAMPLE_ROWS]])
    if headers.COLUMN_NUMBER.fullmatch(name) and 1 <= int(name) <= width:
        return int(name) - 1
    found = headers.columns_called(header, name)
    if len(found) == 1:
        return found[0]
    problem = "more than one column" if found else "no column"
    raise unreadable(
        f"The table has {problem} {quoted(name)}. "
        f"Choose {_labels(found or range(width), header, body)} by its number."
    )


def _only(candidates: list[int], role: str, header: Row, body: list[Row]) -> int:
    if len(candidates) == 1:
        return candidates[0]
    raise unreadable(
        f"Either {_labels(candidates, header, body)} could hold the "
        f"{'phrases' if role == 'phrase' else 'categories'}. Choose the {role} column by its "
        f'number or header, or give the table a header row in which only that one is "{role}".',
        option=f"{role}_column",
    )


def _label(position: int, header: Row, body: list[Row]) -> str:
    cells = (row.cell(position) for row in [header, *body[:SAMPLE_ROWS]])
    return f"column {position + 1} ({quoted(next(filter(None, cells), ''))})"


def _labels(positions: Iterable[int], header: Row, body: list[Row]) -> str:
    labels = [_label(position, header, body) for position in positions]
    return " or ".join(labels if len(labels) <= 6 else [*labels[:5], "a later one"])
