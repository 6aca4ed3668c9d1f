"""How a phrase stands on the board: what is hidden, what shares a tile, and which way it reads."""

import unicodedata
from typing import Literal

from parlour.games import letters
from parlour.games.alphabets import SIGNS_FILED_AS_LETTERS
from parlour.kit.text import is_mark

Direction = Literal["ltr", "rtl"]

BLANK = "_"
VIRAMA = 9  # its combining class


def template_of(phrase: str) -> str:
    """A blank for each letter, and for each mark on a letter."""
    template: list[str] = []
    for character in phrase:
        on_a_letter = not character.isascii() and template[-1:] == [BLANK]
        hidden = letters.is_letter(character) or (on_a_letter and is_mark(character))
        template.append(BLANK if hidden else character)
    return "".join(template)


def blanks(template: str) -> list[int]:
    return [position for position, character in enumerate(template) if character == BLANK]


def joined_positions(phrase: str, template: str) -> tuple[int, ...]:
    """The blanks that are drawn on the same tile as the blank before them."""
    if phrase.isascii():
        return ()
    return tuple(
        position
        for position in blanks(template)
        if template[:position].endswith(BLANK) and _joins(phrase[position - 1], phrase[position])
    )


def _joins(before: str, character: str) -> bool:
    if is_mark(character) or character in SIGNS_FILED_AS_LETTERS:
        return True
    return unicodedata.combining(before) == VIRAMA and letters.alphabet_of(before).conjuncts


def directions(phrase: str) -> tuple[Direction, tuple[int, ...]]:
    """The way that the first letter reads, and the positions of letters that read the other way."""
    if phrase.isascii():
        return "ltr", ()
    is_rtl = {
        position: unicodedata.bidirectional(character) in ("R", "AL")
        for position, character in enumerate(phrase)
        if letters.is_letter(character)
    }
    first = next(iter(is_rtl.values()), False)
    return "rtl" if first else "ltr", tuple(p for p, rtl in is_rtl.items() if rtl != first)
