"""A list as it was understood, for a page on which its author can put it right."""

from dataclasses import replace
from random import Random

from parlour.features.lists.report import MAX_LINES_LISTED
from parlour.features.lists.schemas import ListPreview, PreviewColumn, PreviewLine, Role
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.letters import alphabet_of, capital, key_of, read_extra_keys
from parlour.games.wheel import Wheel
from parlour.games.wheel_play import WheelBoard
from parlour.lists import Options
from parlour.lists.cleaning import label
from parlour.lists.columns import column_stats
from parlour.lists.model import MAX_EDITABLE_PHRASES, Entry
from parlour.lists.reader import understand
from parlour.lists.reading import Reading

MAX_ACCENTED = 40


def preview(source: bytes, options: Options, level: str, language: str) -> ListPreview:
    reading = understand(source, options)
    grid, settings = reading.grid, reading.grid.settings or {}
    has_phrases = options.kind == "phrases" and bool(reading.played)
    odd = [entry for entry in reading.entries if entry.doubt or not entry.played]
    shown = set(map(id, reading.played[:MAX_EDITABLE_PHRASES] + odd[:MAX_LINES_LISTED]))
    return ListPreview(
        size=len(reading.played),
        lines=[_line(entry) for entry in reading.entries if id(entry) in shown],
        columns=_columns(reading),
        main_columns=[position + 1 for position in reading.columns.main],
        columns_in_doubt=reading.columns.question is not None,
        lines_split=grid.lines_split,
        sheets=grid.sheets,
        warnings=grid.warnings,
        accented=_accented(reading, language) if has_phrases else "",
        extra_keys=read_extra_keys(settings["extra_keys"]) if settings else None,
        accents_count=settings.get("accents_count"),
        board=_first_board(reading, level, language) if has_phrases else None,
    )


def _line(entry: Entry) -> PreviewLine:
    return PreviewLine(
        line=entry.row.line,
        text=label(entry.text),
        category=label(entry.category) or None,
        clue=label(entry.clue) or None,
        content=label(entry.row.content),
        played=entry.played,
        doubt=None if entry.fault else entry.doubt,
        fault=entry.fault,
    )


def _columns(reading: Reading) -> list[PreviewColumn]:
    main, category, clue, *_ = reading.columns
    roles: dict[int | None, Role] = {category: "category", clue: "clue"}
    roles |= dict.fromkeys(main, "main")
    return [
        PreviewColumn(
            column=column.position + 1,
            header=label(reading.grid.header.cell(column.position)),
            cells=[label(cell, 40) for cell in column.cells[:3]],
            has_words=column.wordy,
            role=roles.get(column.position, "none"),
        )
        for column in column_stats(reading.grid.rows)
    ]


def _accented(reading: Reading, language: str) -> str:
    """In a script that is matched exactly, neither setting would change who wins."""
    letters = {capital(c) for c in set("".join(entry.text for entry in reading.played))}
    letters -= set(PHRASE_LANGUAGES[language].extra_keys)
    found = (c for c in letters if key_of(c) not in ("", c) and not alphabet_of(c).exact)
    return "".join(sorted(found)[:MAX_ACCENTED])


def _first_board(reading: Reading, level: str, language: str) -> WheelBoard:
    game, phrase = Wheel(), replace(reading.phrases[0], language=language)
    _, play = game.draw(game.level(level or None), Random(), lambda: phrase)
    return game.board(play)
