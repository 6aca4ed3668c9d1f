"""Normalising and comparing what people type, which may be of any length."""

import re
import unicodedata

# Normalising takes quadratic time on a heap of accents, and holds the GIL. So text is cut first:
# to a length that is still too long for a name, a password or a phrase once it is composed.
MAX_TYPED_LENGTH = 1000

# Letters and symbols that are drawn as a gap: the Hangul fillers, the empty Braille cell, and such.
BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
# What else Unicode says to draw as nothing, apart from the format characters.
IGNORABLE = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# These reorder the text around them, in a page or a terminal.
DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# The Cyrillic and the Greek capitals that have a Latin twin.
LOOK_ALIKES = str.maketrans("АВЕКМНОРСТХУІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXYIJSABEZHIKMNOPTYX")


def composed(text: str) -> str:
    """Keyboards differ on whether é is one code point or two."""
    return unicodedata.normalize("NFC", text[:MAX_TYPED_LENGTH])


def name_key(name: str) -> str:
    """The same for names that look alike, whatever their case, script or invisible characters."""
    plain = unicodedata.normalize("NFKC", visible(name[:MAX_TYPED_LENGTH]))
    key = unicodedata.normalize("NFKC", plain.casefold())
    as_latin = key.upper().translate(LOOK_ALIKES).lower()
    return as_latin if as_latin.isascii() else key


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def has_controls(text: str) -> bool:
    return any(unicodedata.category(c) in ("Cc", "Cs") or c in DIRECTION_CONTROLS for c in text)


def draws_nothing(character: str) -> bool:
    is_format = unicodedata.category(character) == "Cf"
    return is_format or bool(BLANKS.match(character) or IGNORABLE.match(character))


def visible(text: str) -> str:
    """What can be seen of it. It is for comparing: Persian and joined emoji need the rest."""
    return " ".join("".join(c for c in BLANKS.sub(" ", text) if not draws_nothing(c)).split())


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)
