"""The first stage: bytes to a grid, by one library for each format."""

import codecs
import json
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import chardet

from parlour.errors import Refusal
from parlour.kit.i18n import _, sentences
from parlour.lists.cleaning import quoted
from parlour.lists.downloads import FIRST_LINE_IN_1_1_0
from parlour.lists.headers import find_header
from parlour.lists.json_lists import json_grid, looks_like_json
from parlour.lists.model import MAX_BYTES, Grid, Options, Row, unreadable, within_row_limit

OFFICE_SECONDS = 15
# Python's codecs also include rot13, punycode and others that no editor saves in.
CHARACTER_SETS = re.compile(r"utf-(8|16|32)|ascii|cp\d|iso8859|mac-|koi8|shift_|euc_|gb|big5|tis-")
LINE_END = re.compile(r"\r?\r?\n|[\r\v\x85\u2028\u2029]")
MARKUP_START = re.compile(r"(?i)\s*(\{\\rtf|<\?xml|<!doctype|<html)")
# What to say of a MIME type that holds one of these words.
WRONG_TYPES = {
    "pdf": _("This is a PDF."),
    "image": _("This is a picture."),
    "zip": _("This is a compressed archive."),
    "text": _("This is a web page, or a text with markup."),
    "": _("This is not a text file."),
}
WHAT_TO_SEND = _("Paste the list, or send it as plain text, CSV, .xlsx, .xls, .ods or .docx.")


def is_office_file(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_grid(source: bytes | str, options: Options) -> Grid:
    if len(source) > MAX_BYTES:
        raise Refusal("too_large", _("The file is larger than 5 MiB. Split it up."))
    if isinstance(source, bytes) and is_office_file(source):
        return _office_grid(source, options)
    text, warnings = (source, []) if isinstance(source, str) else _decode(source, options.encoding)
    # Old programs end a file with Ctrl-Z, or pad it with NULs.
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if MARKUP_START.match(text):
        raise _wrong_type("text")
    if looks_like_json(text):
        return json_grid(text, warnings)
    lines = enumerate(LINE_END.split(text), 1)
    rows = within_row_limit(Row(number, [line]) for number, line in lines if line.strip())
    return Grid(
        rows, warnings=warnings, settings={} if source[:31] == FIRST_LINE_IN_1_1_0 else None
    )


def _decode(data: bytes, chosen: str) -> tuple[str, list[str]]:
    if chosen.strip():
        return data.decode(_codec(chosen.strip()), "replace"), []
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, max_bytes=MAX_BYTES, encoding_era=era, prefer_superset=False)
    if not (encoding := found["encoding"]):
        raise _wrong_type(found["mime_type"] or "")
    guessed = _(
        "The file does not say how it is encoded, so {encoding} is a guess. "
        'If letters look wrong, choose the encoding, or save the file as "UTF-8".',
        encoding=encoding,
    )
    is_sure = encoding.lower().startswith(("ascii", "utf"))
    return data.decode(encoding, "replace"), [] if is_sure else [guessed]


def _codec(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        name = codecs.lookup(re.sub(r"(?i)^windows[-_ ]?", "cp", encoding[:40])).name
        if CHARACTER_SETS.match(name):
            return name
    unknown = _("{name} is not an encoding that Parlour knows.", name=quoted(encoding))
    advice = _("Try utf-8, utf-16 or windows-1252, or leave it out.")
    raise unreadable(sentences(unknown, advice))


def _wrong_type(mime_type: str) -> Refusal:
    kind = next(sentence for key, sentence in WRONG_TYPES.items() if key in mime_type)
    return unreadable(sentences(kind, WHAT_TO_SEND))


def _office_grid(data: bytes, options: Options) -> Grid:
    sheets = {
        name: [Row(line, cells) for line, cells in rows] for name, rows in _sheets(data).items()
    }

    def rank(name: str) -> tuple[bool, bool]:
        """A sheet with a header comes first, and a cover of a few lines last."""
        return find_header(sheets[name], options) is not None, len(sheets[name]) > 3

    name = options.sheet or max(sheets, key=rank, default="")
    if options.sheet and name not in sheets:
        raise unreadable(
            _("The file has no sheet {name} with anything on it.", name=quoted(name)), "sheet"
        )
    grid = Grid(within_row_limit(sheets.get(name, [])))
    grid.sheets = sorted(sheets, key=lambda other: other != name)
    if len(sheets) > 1 and not options.sheet:
        grid.warnings.append(
            _("The workbook has several sheets, and only {name} was read.", name=quoted(name))
        )
    return grid


def _sheets(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    """A small file can unpack to gigabytes, so it is read in a process that may die."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("office.py"))]
    with suppress(subprocess.SubprocessError):
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=OFFICE_SECONDS, check=True
        )
        sheets: dict[str, list[tuple[int, list[str]]]] | None = json.loads(done.stdout)
        if sheets is not None:
            return sheets
        damaged = _(
            "This file is damaged, has a password, or is of another kind, such as a ZIP archive "
            "or an old Word document."
        )
        raise unreadable(sentences(damaged, WHAT_TO_SEND))
    raise Refusal(
        "too_large",
        _("This file takes too much memory or time to open. Copy only the list into a new one."),
    )
