"""What the words of a header say of its column."""

import re
import tomllib
from pathlib import Path

from anyascii import anyascii


def normalise(name: str) -> str:
    """A header without its case, accents, spaces and punctuation."""
    return re.sub(r"[^a-z0-9]", "", anyascii(name[:100]).lower())


WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
HEADING_WORDS = frozenset(WORDS["headings"].split())
ROLES: dict[str, str] = {
    normalise(word): role for role, words in WORDS["headers"].items() for word in words.split()
}


def _any_of(*roles: str) -> str:
    return "|".join(word for word, role in ROLES.items() if role in roles)


# As in "Student first name" and "Nom de l'élève".
OF_PUPIL = re.compile(
    rf"^(?:{_any_of('pupil')})?s?(?:legal)?(?=...)|(?:of|ofthe|del|des|do|dell)?(?:{_any_of('pupil')})$"
)
NAME_PART = _any_of("first", "last", "name")
BOTH_NAMES = re.compile(f"({NAME_PART})(and|et|y|und|e|en|i|a|ve|ta|kai)?({NAME_PART})")


def role_of(header: str) -> str | None:
    """A key of `headers` in vocabulary.toml."""
    key = normalise(re.sub(r"\(.*", "", header[:100]))
    if role := ROLES.get(key):
        return role
    key = OF_PUPIL.sub("", key)
    return ROLES.get(key) or ("name" if BOTH_NAMES.fullmatch(key) else None)
