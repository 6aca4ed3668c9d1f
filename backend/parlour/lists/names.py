"""What is particular to a class list: the columns that make a name, and what is no part of one."""

import re

from parlour.kit.i18n import _, ngettext
from parlour.kit.text import has_controls, name_key
from parlour.lists.cleaning import label, one_line
from parlour.lists.columns import chosen, column_stats, describe, with_role
from parlour.lists.model import Columns, Entry, Grid, Options, most, unreadable
from parlour.lists.vocabulary import role_of

MAX_NAME_LENGTH = 80
WHOLE_NAME = 1.7  # words, on average
# An address or a long number, with any brackets around it.
ADDRESS_OR_ID = re.compile(r"""(?<!\S)(\S*\w@\w\S*|[(\[#]*[^\W\d]{0,3}-?\d{3}\S*)""")


def name_columns(grid: Grid, options: Options) -> Columns:
    columns = {c.position: c for c in column_stats(grid.rows) if c.wordy}
    if main := [i for name in options.name_columns for i in chosen(name, grid)]:
        # Two columns of whole names are two lists, such as boys and girls.
        are_whole = all(i in columns and columns[i].words >= WHOLE_NAME for i in main)
        has_parts = {role_of(grid.header.cell(i)) for i in main} & {"first", "last"}
        return Columns(main, joined=bool(has_parts) or not are_whole)
    first, particle, last, name, pupil = (
        [i for i in with_role(grid, role) if i in columns]
        for role in ("first", "particle", "last", "name", "pupil")
    )
    whole = (name or pupil)[:1]
    known = [*first, *last, *whole]
    if len(known) == 1 and columns[known[0]].words < WHOLE_NAME:
        # Beside half a name, capitalised words under an unknown header may be the other half.
        for c in (columns[i] for i in (known[0] - 1, known[0] + 1) if i in columns):
            is_varied = c.variety > 0.8 and c.words < WHOLE_NAME and most(map(str.istitle, c.cells))
            if is_varied and not role_of(grid.header.cell(c.position)):
                taken = describe(grid, [c.position])
                # Translators: {column} is as in: column 2 ("Otter").
                question = _("I took {column} for a part of the names.", column=taken)
                parts = [c.position, *known] if last else [*known, c.position]
                return Columns(parts, joined=True, question=unreadable(question, "name_columns"))
    if whole and not (first and last):
        # Beside "Vorname", "Name" is the last name. Beside "Apellidos", "Nombre" is the first.
        part = (first or last)[:1]
        if not part or most(row.cell(*part) in row.cell(*whole) for row in grid.rows):
            return Columns(whole)
        first, last = first or whole, last or whole
    if first or last:
        # Spanish names have two surnames, under different headers.
        surnames = {grid.header.cell(i): i for i in reversed(last)}
        return Columns([*first[:1], *particle, *sorted(surnames.values())], joined=True)

    likely = [c for c in columns.values() if c.variety > 0.5 and c.cells[0][:1].isalpha()]
    fullest = max((len(column.cells) for column in likely), default=0)
    likely = [column for column in likely if 2 * len(column.cells) > fullest]
    # Two columns of single words are first and last names.
    main = [c.position for c in likely[: 1 if likely and likely[0].words >= WHOLE_NAME else 2]] or [
        0
    ]
    if grid.is_pairs or len(likely) <= len(main):
        return Columns(main[:1] if grid.is_pairs else main, joined=True)
    others = describe(grid, [column.position for column in likely[len(main) :]])
    # Translators: {columns} is as in: column 2 ("Otter") or column 3 ("Ada").
    question = _(
        "No header says where the names are, and {columns} could hold some of them too.",
        columns=others,
    )
    return Columns(main, joined=True, question=unreadable(question, "name_columns"))


def check_names(entries: list[Entry]) -> None:
    """Two pupils may share a name, so a repeat stays."""
    met: set[str] = set()
    has_capitals = most(entry.text.rpartition(" ")[2][:1].isupper() for entry in entries)
    for entry in (entry for entry in entries if entry.played):
        if not any(map(str.isalpha, entry.text)):
            entry.fault = _("It has no name.")
        elif has_controls(entry.text) or "\ufffd" in entry.text:
            entry.fault = _("It has a character that could not be read.")
        elif len(name := label(entry.text)) > MAX_NAME_LENGTH:
            entry.fault = ngettext(
                "It is longer than {count} character.",
                "It is longer than {count} characters.",
                MAX_NAME_LENGTH,
            )
        elif (key := name_key(name)) in met:
            entry.doubt = _("Another line has the same name. Add an initial to one.")
        else:
            entry.text = name
            met.add(key)
            if has_capitals and name[0].isupper() and name.rpartition(" ")[2].islower():
                entry.doubt = entry.doubt or _("Its last word may be no part of a name.")


def bare_name(text: str) -> str:
    return one_line(ADDRESS_OR_ID.sub("", one_line(text))).strip(' ,;:-"')
