"""JSON lists of strings, objects or rows. An item's line is its place in the list, from 1."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from parlour.lists.columns import NO_HEADER, Columns, choose_columns
from parlour.lists.model import (
    MAX_COLUMNS,
    MAX_LINES_LISTED,
    ColumnChoice,
    Entry,
    Row,
    Table,
    quoted,
    unreadable,
    within_row_limit,
)
from parlour.lists.tables import table_of, unused_columns

# "[sic] and so on" and "[ ] milk" are lines of a plain list.
JSON_START = re.compile(
    r"""\s*(?:\{\s*["'}]|\[\s*(?:["'\[{]|\]\s*$|(?:-?[0-9.]+|null|true|false)\s*(?:,|\]\s*$)))"""
)
SPACE = re.compile(r"\s*")
# JSON that was pasted from a page or a chat comes with fences and comments around it.
WRAPPING = re.compile(r"^[ \t]*(?:```|//).*", re.MULTILINE)
# `phrases check --json` prints these beside the phrases.
REPORT_KEYS = {"skipped", "warnings", "left_out"}

Groups = dict[str, list[object]]


def looks_like_json(text: str) -> bool:
    return bool(JSON_START.match(WRAPPING.sub("", text)))


def json_table(text: str, choice: ColumnChoice, warnings: list[str]) -> Table:
    documents = within_row_limit(_documents(WRAPPING.sub("", text)))
    groups, unread = (
        _groups(documents[0], warnings) if len(documents) == 1 else ({"": documents}, {})
    )
    items = within_row_limit(_items(groups))
    outside = list(islice(_outside_the_list(unread), MAX_LINES_LISTED))

    if all(isinstance(item, list) for _, item in items):
        rows = [Row(line, _cells(item)) for line, (_, item) in enumerate(items, 1)]
        table = table_of([row for row in rows if row.filled], choice, warnings)
        return table._replace(set_aside=[*outside, *table.set_aside])

    # Objects are a table, with their keys for a header.
    objects = [item for _, item in items if isinstance(item, dict)]
    keys = list(islice(dict.fromkeys(key for item in objects for key in item), MAX_COLUMNS))
    header, body = (
        Row(0, keys),
        [Row(0, [_text(item.get(key)) for key in keys]) for item in objects],
    )
    columns = choose_columns(header, body, choice, warnings) if keys else Columns(0, None, None)
    phrase_key = header.cell(columns.phrase)
    if sum(isinstance(item.get(phrase_key), list | dict) for item in objects) == len(items):
        raise unreadable(
            f"{quoted(phrase_key)} holds more JSON, and not a phrase. The JSON should be a list "
            'such as ["Polar bear"], or lists by category such as {"Animal": ["Polar bear"]}.'
        )
    entries, object_rows = [], iter(body)
    for line, (group, item) in enumerate(items, 1):
        row = NO_HEADER
        if isinstance(item, dict):
            item, row = item.get(phrase_key, ""), next(object_rows)
        category, clue = row.cell(columns.category) or group, row.cell(columns.clue)
        cells = row.cells or _cells(item)
        entries.append(Entry(line, _text(item), category, clue, _fault(item), cells))
    return Table(entries, outside, unused_columns(header, body, columns, warnings))


def _documents(text: str) -> Iterator[object]:
    """The one document, or the many of a JSON Lines file."""
    # Numbers are only ever text here, and Python refuses to convert very long ones.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    text, position = text.rstrip(), 0
    while position < len(text):
        space = SPACE.match(text, position)
        try:
            document, position = decoder.raw_decode(text, space.end() if space else position)
        except json.JSONDecodeError as error:
            raise unreadable(
                f"This looks like JSON, but has a mistake at line {error.lineno}, column "
                f'{error.colno}. It should be a list such as ["Time flies", "Polar bear"].'
            ) from error
        except RecursionError as error:
            raise unreadable("The JSON is nested too deeply to be a list of phrases.") from error
        yield document


def _groups(document: object, warnings: list[str]) -> tuple[Groups, dict[str, object]]:
    """The document's lists by category, as in {"Food": [...]}, and its other fields."""
    if isinstance(document, list):
        return {"": document}, {}
    fields = document if isinstance(document, dict) else {}
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    for key, value in lists.items():
        if key.lower() in ("phrases", "words", "items", "data"):
            read = {key, *REPORT_KEYS}
            if any(lists[other] for other in lists.keys() - read):
                warnings.append(
                    f"The JSON has several lists, and only {quoted(key)} was read. "
                    "If each is a category, give that one another name."
                )
            return {"": value}, {name: fields[name] for name in fields if name not in read}
    if not lists:
        return {"": [document]}, {}
    return lists, {name: fields[name] for name in fields if name not in lists}


def _items(groups: Groups) -> Iterator[tuple[str, object]]:
    """Each with its group. An object that holds nothing but lists is more groups."""
    for name, group in groups.items():
        for item in group:
            values = item.values() if isinstance(item, dict) else ()
            if isinstance(item, dict) and item and all(isinstance(v, list) for v in values):
                yield from ((inner, each) for inner in item for each in item[inner])
            else:
                yield name, item


def _outside_the_list(fields: dict[str, object]) -> Iterator[Entry]:
    for key, value in fields.items():
        for item in value if isinstance(value, list) else [value]:
            text = _text(item)
            fault = "stands outside the list of phrases"
            yield Entry(0, text, key if isinstance(value, list) else "", "", fault, [key, text])


def _cells(item: object) -> list[str]:
    return [_text(cell) for cell in item[:MAX_COLUMNS]] if isinstance(item, list) else []


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def _fault(value: object) -> str | None:
    return None if isinstance(value, str) else "is not text"
