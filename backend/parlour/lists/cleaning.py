"""Somebody's text, made fit to play, to compare or to quote."""

import html
import re
import unicodedata

from parlour.kit.i18n import _
from parlour.kit.text import has_controls
from parlour.lists.model import MAX_CLUE_LENGTH

# Normalising takes quadratic time on a heap of accents, so text is cut first: to a length that is
# still too long for a clue once its letters are composed.
MAX_RAW_LENGTH = 4 * MAX_CLUE_LENGTH + 1

ENTITY = re.compile(r"&#?[0-9A-Za-z]{2,30};")
# Only the marks that format text. Any other tag, such as <name>, may be meant.
MARKUP = re.compile(
    r"(?i)\*\*|</?(?:(br|div|p|li)|a|b|i|u|em|strong|span|font|mark|sub|sup|img)(?:\s[^<>]*|/)?>"
)
# Soft hyphens, zero-width spaces and the like come along when text is copied from a page.
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
APOSTROPHE = re.compile("[‘’ʼ`´]")
WORD_BREAK = re.compile(r"""[\s_.,;:!?¡¿…"“”„«»()\[\]/‐‑–—-]+""")


def without_markup(text: str) -> str:
    text = text if text.isascii() else INVISIBLE.sub("", text)
    if "<" in text or "*" in text:
        text = MARKUP.sub(lambda tag: " " if tag[1] else "", text).strip()
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def one_line(text: str) -> str:
    words = INVISIBLE.sub("", text.strip("\0")).split(maxsplit=MAX_RAW_LENGTH)
    return " ".join(words)[:MAX_RAW_LENGTH]


def label(raw: str, limit: int = MAX_CLUE_LENGTH) -> str:
    text = one_line(raw)
    if not text.isprintable():
        text = one_line("".join(c for c in text if not has_controls(c)))
    text = unicodedata.normalize("NFC", text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def spelling(phrase: str) -> str:
    """What a repeat has in common with its original.

    Case and punctuation do not count. Accents, apostrophes and the gaps between words do, since
    a spelling list may well set "ou" beside "où", "its" beside "it's" or "apart" beside "a part".
    """
    return WORD_BREAK.sub(" ", APOSTROPHE.sub("'", phrase.lower())).strip()


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def quoted(text: str, limit: int = 30) -> str:
    """Short and safe enough for a message."""
    start = printable(text[:limit]) + ("…" if len(text) > limit else "")
    # Translators: a piece of somebody's file, in your language's quotation marks.
    return _('"{text}"', text=start)
