"""A list as it was understood."""

from dataclasses import dataclass
from functools import cached_property

from parlour.games.interface import Phrase
from parlour.lists.model import Columns, Entry, Grid


@dataclass
class Reading:
    grid: Grid
    columns: Columns
    top: list[Entry]  # the titles and the header
    body: list[Entry]

    @cached_property
    def entries(self) -> list[Entry]:
        return [*self.top, *self.body]

    @cached_property
    def played(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.played]

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [Phrase(e.text, e.category or None, clue=e.clue or None) for e in self.played]

    @cached_property
    def unused_columns(self) -> list[int]:
        rows = (entry.row.cells for entry in self.played)
        filled = {i for cells in rows for i, cell in enumerate(cells) if cell}
        return sorted(filled - {*self.columns.main, self.columns.category, self.columns.clue})

    @property
    def remarks(self) -> int:
        """How many things its author should look at."""
        lines = sum(bool(entry.doubt or entry.fault) for entry in self.entries)
        return lines + len(self.grid.warnings) + len(self.unused_columns)
