"""Lists of phrases and of names, as people really save them."""

from parlour.lists.model import MAX_BYTES, MAX_PHRASES, Options
from parlour.lists.reader import read_list, read_phrase_file, read_phrases

__all__ = ["MAX_BYTES", "MAX_PHRASES", "Options", "read_list", "read_phrase_file", "read_phrases"]
