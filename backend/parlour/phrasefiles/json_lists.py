"""JSON lists of strings, objects or rows. An item's line is its place in the list, from 1."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from parlour.phrasefiles.columns import choose_columns, table_entries
from parlour.phrasefiles.model import (
    MAX_COLUMNS,
    SAMPLE_ROWS,
    ColumnChoice,
    Entry,
    Row,
    quoted,
    unreadable,
    within_row_limit,
)

# "[sic] and so on" and "[ ] milk" are lines of a plain list.
JSON_START = re.compile(
    r"""\s*(?:\{\s*["'}]|\[\s*(?:["'\[{]|\]\s*$|(?:-?[0-9.]+|null|true|false)\s*(?:,|\]\s*$)))"""
)
SPACE = re.compile(r"\s*")
# JSON that was pasted from a page or a chat comes with fences and comments around it.
WRAPPING = re.compile(r"^[ \t]*(?:```|//).*", re.MULTILINE)


def looks_like_json(text: str) -> bool:
    return bool(JSON_START.match(WRAPPING.sub("", text)))


def json_entries(text: str, choice: ColumnChoice, warnings: list[str]) -> list[Entry]:
    documents = within_row_limit(_documents(WRAPPING.sub("", text)))
    groups = _groups(documents[0], warnings) if len(documents) == 1 else {"": documents}
    items = within_row_limit((name, item) for name, group in groups.items() for item in group)

    if all(isinstance(item, list) for _, item in items):
        rows = [Row(line, _cells(item)) for line, (_, item) in enumerate(items, 1)]
        return table_entries([row for row in rows if row.filled], choice, warnings)

    objects = [item for _, item in items if isinstance(item, dict)]
    phrase_key, category_key = _choose_keys(objects, choice, warnings)
    if sum(isinstance(item.get(phrase_key), list | dict) for item in objects) == len(items):
        raise unreadable(
            f"{quoted(phrase_key)} holds more JSON, and not a phrase. The file should be a list "
            'such as ["Polar bear"], or lists by category such as {"Animal": ["Polar bear"]}.'
        )
    entries = []
    for line, (group, item) in enumerate(items, 1):
        category = group
        if isinstance(item, dict):
            item, category = item.get(phrase_key, ""), _text(item.get(category_key)) or group
        entries.append(Entry(line, _text(item), category, _fault(item)))
    return entries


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
                f"The file looks like JSON, but has a mistake at line {error.lineno}, column "
                f'{error.colno}. It should be a list such as ["Time flies", "Polar bear"].'
            ) from error
        except RecursionError as error:
            raise unreadable("The JSON is nested too deeply to be a list of phrases.") from error
        yield document


def _groups(document: object, warnings: list[str]) -> dict[str, list[object]]:
    """The document's lists by category, as in {"Food": [...], "Animals": [...]}."""
    if isinstance(document, list):
        return {"": document}
    fields = document if isinstance(document, dict) else {}
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    for key, value in lists.items():
        if key.lower() in ("phrases", "words", "items", "data"):
            # `phrases check --json` prints two more lists, which hold no phrases.
            if any(lists[other] for other in lists.keys() - {key, "skipped", "warnings"}):
                warnings.append(
                    f"The file has several lists, and only {quoted(key)} was read. "
                    "If each is a category, give that one another name."
                )
            return {"": value}
    return lists or {"": [document]}


def _choose_keys(
    objects: list[dict[str, object]], choice: ColumnChoice, warnings: list[str]
) -> tuple[str, str]:
    """Objects are a table, with their keys for a header."""
    keys = list(islice(dict.fromkeys(key for item in objects for key in item), MAX_COLUMNS))
    if not keys:
        return "", ""
    rows = [Row(0, [_text(item.get(key)) for key in keys]) for item in objects[:SAMPLE_ROWS]]
    header = Row(0, keys)
    phrase, category = choose_columns(header, rows, choice, warnings)
    return header.cell(phrase), header.cell(category)


def _cells(item: object) -> list[str]:
    return [_text(cell) for cell in item[:MAX_COLUMNS]] if isinstance(item, list) else []


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def _fault(value: object) -> str | None:
    return None if isinstance(value, str) else "is not text"
