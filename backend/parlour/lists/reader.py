"""The way from bytes to phrases. Each step adds a warning for anything that it had to guess."""

from pathlib import Path

import chardet

from parlour.errors import Refusal
from parlour.lists.decoding import decode
from parlour.lists.downloads import downloaded_table
from parlour.lists.json_lists import json_table, looks_like_json
from parlour.lists.model import (
    MAX_BYTES,
    ColumnChoice,
    Reading,
    Table,
    printable,
    too_large,
    unreadable,
)
from parlour.lists.plaintext import text_rows
from parlour.lists.tables import table_of
from parlour.lists.tidying import tidied, without_html
from parlour.lists.validation import validate

# chardet looks for a workbook's parts only near the start of the archive.
WORKBOOK_TYPES = (
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/zip",
)
MARKUP_TYPES = ("text/html", "text/xml", "text/rtf")
# What to call a MIME type that holds one of these words.
TYPE_NAMES = {
    "pdf": "a PDF",
    "png": "a PNG picture",
    "jpeg": "a JPEG picture",
    "gif": "a GIF picture",
    "webp": "a WebP picture",
    "heic": "a HEIC picture",
    "image/": "a picture",
    "gzip": "a compressed archive",
    "wordprocessingml": "a Word document",
    "opendocument": "an OpenDocument file",
    "text/html": "a web page",
    "text/rtf": "a rich text file",
    "text/xml": "an XML document",
}


def read_phrases(
    data: bytes,
    *,
    encoding: str | None = None,
    phrase_column: str | None = None,
    category_column: str | None = None,
    extra_keys: str = "",
    clue_column: str | None = None,
) -> Reading:
    """Read a file by its content alone, or raise a `Refusal` that says what to do about it.

    A column is a header or a number from 1. A blank option, as a form sends it, is no option.
    Every phrase carries `extra_keys`.
    """
    if len(data) > MAX_BYTES:
        raise too_large(f"The file is larger than {MAX_BYTES // 2**20} MiB.")
    choice = ColumnChoice(
        *((name or "").strip() for name in (phrase_column, category_column, clue_column))
    )
    warnings: list[str] = []
    table = None if any(choice) else downloaded_table(data)
    table = table or _table(data, (encoding or "").strip(), choice, warnings)
    return validate(table, extra_keys, warnings)


def read_phrase_file(
    path: Path,
    *,
    encoding: str | None = None,
    phrase_column: str | None = None,
    category_column: str | None = None,
    extra_keys: str = "",
    clue_column: str | None = None,
) -> Reading:
    """As `read_phrases`, with refusals that name the file."""
    try:
        return read_phrases(
            _load(path),
            encoding=encoding,
            phrase_column=phrase_column,
            category_column=category_column,
            extra_keys=extra_keys,
            clue_column=clue_column,
        )
    except Refusal as refusal:
        detail = f"{printable(str(path))}: {refusal.detail}"
        raise Refusal(refusal.code, detail, field=refusal.field) from refusal


def _load(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise unreadable("This is a folder. Choose a file inside it.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError) as error:
        raise unreadable("There is no such file.") from error
    except OSError as error:
        raise unreadable(f"The file cannot be opened: {error.strerror}.") from error


def _table(data: bytes, encoding: str, choice: ColumnChoice, warnings: list[str]) -> Table:
    detected = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=False,
    )
    mime_type = detected["mime_type"] or ""
    if mime_type in WORKBOOK_TYPES:
        # openpyxl is slow to import, and most processes never meet a workbook.
        from parlour.lists.xlsx import workbook_rows

        rows = workbook_rows(data, choice, warnings)
    elif mime_type in MARKUP_TYPES or not (detected["encoding"] or encoding):
        raise _wrong_type(mime_type)
    else:
        text = decode(data, detected["encoding"] or "", encoding, warnings)
        if text.startswith("{\\rtf"):  # TextEdit's default. To chardet it is plain text.
            raise _wrong_type("text/rtf")
        if looks_like_json(text):
            return without_html(json_table(text, choice, warnings))
        rows = text_rows(text, choice, warnings)
    return tidied(table_of(rows, choice, warnings), warnings)


def _wrong_type(mime_type: str) -> Refusal:
    kind = next((name for key, name in TYPE_NAMES.items() if key in mime_type), "not a text file")
    # A list that begins with "BMX" has the first bytes of a BMP picture.
    or_text = "" if mime_type in MARKUP_TYPES else " If it is plain text, choose its encoding."
    return unreadable(
        f"This is {kind}, by the look of it. Send the phrases as a text file, one a line, or as "
        f"a CSV or .xlsx table (not .xls, and with no password).{or_text}"
    )
