"""Telling apart two people of one name."""

import secrets
from collections.abc import Container, Iterable

from parlour.kit.text import name_key

# Past this many of one name, the number is a random one: counting on would take ever longer.
SUFFIXES = ["", *(f" ({number})" for number in range(2, 501))]


def first_free(name: str, taken_keys: Container[str | None]) -> str:
    """A second Otter becomes "Otter (2)"."""
    key = name_key(name)
    free = (suffix for suffix in SUFFIXES if key + suffix not in taken_keys)
    return name + next(free, f" ({len(SUFFIXES) + 1 + secrets.randbelow(10**9)})")


def told_apart(names: Iterable[str], taken_keys: Iterable[str | None] = ()) -> list[str]:
    taken, given = set(taken_keys), []
    for wanted in names:
        given.append(first_free(wanted, taken))
        taken.add(name_key(given[-1]))
    return given
