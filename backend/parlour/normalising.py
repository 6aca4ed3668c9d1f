"""Unicode normalisation of text that may be of any length."""

import unicodedata

# Normalising takes quadratic time on a heap of accents, and holds the GIL. So text is cut first:
# to a length that is still too long for a name, a password or a phrase once it is composed.
MAX_TYPED_LENGTH = 1000


def composed(text: str) -> str:
    """Keyboards differ on whether é is one code point or two."""
    return unicodedata.normalize("NFC", text[:MAX_TYPED_LENGTH])


def folded(name: str) -> str:
    """The same for names that differ only in letter case or in the shape of a letter."""
    plain = unicodedata.normalize("NFKC", name[:MAX_TYPED_LENGTH])
    return unicodedata.normalize("NFKC", plain.casefold())
