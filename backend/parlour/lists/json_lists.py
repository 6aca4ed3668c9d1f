"""JSON lists of strings, objects or rows. An item's line is its place in the list, from 1."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from parlour.kit.i18n import _
from parlour.lists.cleaning import quoted
from parlour.lists.model import MAX_COLUMNS, Grid, Row, unreadable, within_row_limit
from parlour.lists.vocabulary import role_of

# "[sic] and so on" and "[ ] milk" are lines of a plain list.
JSON_START = re.compile(
    r"""\s*(?:\{\s*["'}]|\[\s*(?:["'\[{]|\]\s*$|(?:-?[0-9.]+|null|true|false)\s*(?:,|\]\s*$)))"""
)
SPACE = re.compile(r"\s*")
# JSON that was pasted from a page or a chat comes with fences and comments around it.
WRAPPING = re.compile(r"^[ \t]*(?:```|//).*", re.MULTILINE)
LIST_KEYS = ("phrases", "words", "items", "data", "names")
# `phrases check --json` prints these beside the phrases.
REPORT_KEYS = ("skipped", "warnings", "left_out", "doubts")


def looks_like_json(text: str) -> bool:
    return bool(JSON_START.match(WRAPPING.sub("", text)))


def json_grid(text: str, warnings: list[str]) -> Grid:
    documents = within_row_limit(_documents(WRAPPING.sub("", text).rstrip()))
    grid = Grid([], warnings=warnings, is_exact=True)
    items = within_row_limit(_items(documents[0] if len(documents) == 1 else documents, grid))
    if all(isinstance(item, list) for _group, item in items):
        grid.rows = [Row(line, _cells(item)) for line, (_group, item) in enumerate(items, 1)]
        return grid

    # Objects are a table, with their keys for a header. A string is an object's phrase.
    found = dict.fromkeys(key for _group, item in items if isinstance(item, dict) for key in item)
    keys = list(islice(found, MAX_COLUMNS - 2))
    main = next((key for key in keys if role_of(key) in ("phrase", "answer")), "phrase")
    if main not in keys and not (keys and all(isinstance(item, dict) for _group, item in items)):
        keys.append(main)
    if all(
        isinstance(item, dict) and isinstance(item.get(main), list | dict) for _group, item in items
    ):
        raise unreadable(
            _(
                "{name} holds more JSON, and not a phrase. The JSON should be a list "
                "such as {list}, or lists by category such as {lists}.",
                name=quoted(main),
                list='["Polar bear"]',
                lists='{"Animal": ["Polar bear"]}',
            )
        )
    if any(group for group, _item in items) and "category" not in map(role_of, keys):
        keys.append("category")
    grid.header = Row(0, keys)
    for line, (group, item) in enumerate(items, 1):
        fields = {"category": group} | (item if isinstance(item, dict) else {main: item})
        fault = None if isinstance(fields.get(main, ""), str) else _("It is not text.")
        grid.rows.append(Row(line, _cells([fields.get(key) for key in keys]), fault=fault))
    return grid


def _documents(text: str) -> Iterator[object]:
    """The one document, or the many of a JSON Lines file."""
    # Numbers are only ever text here, and Python refuses to convert very long ones.
    decoder, position = json.JSONDecoder(parse_int=str, parse_float=str, strict=False), 0
    while position < len(text) and (space := SPACE.match(text, position)):
        try:
            document, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise unreadable(
                _(
                    "This looks like JSON, but has a mistake at line {line}, column {column}. "
                    "It should be a list such as {list}.",
                    line=str(error.lineno),
                    column=str(error.colno),
                    list='["Time flies", "Polar bear"]',
                )
            ) from error
        except RecursionError as error:
            raise unreadable(_("The JSON is nested too deeply to be a list of phrases.")) from error
        yield document


def _items(document: object, grid: Grid) -> Iterator[tuple[str, object]]:
    """Each with its category, as in {"Food": [...]}. Other fields join the grid's titles."""
    fields = document if isinstance(document, dict) else {"data": document}
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    if main := next((key for key in lists if key.lower() in LIST_KEYS), None):
        if any(lists[key] for key in lists.keys() - {main, *REPORT_KEYS}):
            grid.warnings.append(
                _("The JSON has several lists, and only {name} was read.", name=quoted(main))
            )
        lists = {main: lists[main]}
    if not lists:  # One phrase, or a dictionary from words to their meanings.
        is_phrase = any(role_of(key) in ("phrase", "answer") for key in islice(fields, 3))
        yield from [("", fields)] if is_phrase else (("", [*pair]) for pair in fields.items())
        return
    for key in (key for key in fields if key not in lists and key not in REPORT_KEYS):
        values = fields[key] if isinstance(fields[key], list) else [fields[key]]
        grid.titles += [Row(0, [text], f"{key[:100]} | {text}") for text in _cells(values)]
    for name, group in lists.items():
        for item in group:
            if isinstance(item, dict) and item and all(isinstance(v, list) for v in item.values()):
                yield from ((inner, each) for inner in item for each in item[inner])
            else:
                yield "" if main else name, item


def _cells(values: object) -> list[str]:
    cells = values[:MAX_COLUMNS] if isinstance(values, list) else []
    return [cell.strip() if isinstance(cell, str) else "" for cell in cells]
