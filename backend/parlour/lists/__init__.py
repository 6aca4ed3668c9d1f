"""Phrase files as people really save them: lists, tables, JSON and workbooks, in any encoding."""

from parlour.lists.model import (
    MAX_BYTES,
    MAX_PHRASES,
    LeftOut,
    LeftOutColumn,
    LeftOutLine,
    Reading,
    Skipped,
)
from parlour.lists.reader import read_phrase_file, read_phrases

__all__ = [
    "MAX_BYTES",
    "MAX_PHRASES",
    "LeftOut",
    "LeftOutColumn",
    "LeftOutLine",
    "Reading",
    "Skipped",
    "read_phrase_file",
    "read_phrases",
]
