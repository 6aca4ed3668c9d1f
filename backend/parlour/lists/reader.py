"""The three stages: bytes to a grid, a role for each column and row, and phrases or names."""

from pathlib import Path
from typing import Any

from parlour.errors import Refusal
from parlour.kit.i18n import _, sentences
from parlour.lists.cleaning import printable
from parlour.lists.columns import phrase_columns
from parlour.lists.entries import apply_choices, body_entries, top_entries
from parlour.lists.files import read_grid
from parlour.lists.layouts import lay_out
from parlour.lists.model import MAX_BYTES, Columns, Options, unreadable
from parlour.lists.names import check_names, name_columns
from parlour.lists.phrases import check_phrases
from parlour.lists.reading import Reading

EMPTY = {
    "phrases": _("The list holds no phrases. Put one phrase on each line."),
    "names": _("The list holds no names. Put one name on each line."),
}


def understand(source: bytes | str, options: Options) -> Reading:
    """The best reading, even if it holds nothing or leaves a question open."""
    grid = read_grid(source, options)
    lay_out(grid, options)

    find_columns = name_columns if options.kind == "names" else phrase_columns
    columns = find_columns(grid, options) if grid.rows else Columns([0])
    top, body = top_entries(grid, columns), body_entries(grid, columns, options)
    apply_choices(entries := [*top, *body], options)

    if options.kind == "names":
        check_names(entries)
    else:
        check_phrases(entries, grid.warnings)
    return Reading(grid, columns, top, body)


def read_list(source: bytes | str, options: Options) -> Reading:
    """Read a file by its content alone, or raise a `Refusal` that says what to do about it."""
    reading = understand(source, options)
    if reading.columns.question and options.kind == "phrases":
        raise reading.columns.question
    if not reading.played:
        first = [
            sentences(_("Line {line} was skipped.", line=str(e.row.line)), e.fault or e.left_out)
            for e in reading.body[:1]
        ]
        raise unreadable(sentences(EMPTY[options.kind], *first))
    return reading


def read_phrases(source: bytes | str, **options: Any) -> Reading:
    """The options are the fields of `Options`."""
    return read_list(source, Options(**options))


def read_phrase_file(path: Path, **options: Any) -> Reading:
    """As `read_phrases`, with refusals that name the file."""
    try:
        with path.open("rb") as file:
            return read_phrases(file.read(MAX_BYTES + 1), **options)
    except OSError as error:
        refusal = unreadable(f"The file cannot be opened: {error.strerror}.")
    except Refusal as error:
        refusal = error
    raise Refusal(refusal.code, f"{printable(str(path))}: {refusal.detail}", field=refusal.field)
