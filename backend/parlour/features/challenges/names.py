"""No two players of a challenge show the same name."""

import secrets
from collections.abc import Container

from sqlmodel import col, select

from parlour.features.challenges.tables import PlayerRow
from parlour.kit.database.transactions import Transaction
from parlour.kit.text import name_key

# Past this many of one name, the number is a random one: counting on would take ever longer.
SUFFIXES = ["", *(f" ({number})" for number in range(2, 501))]


def first_free(name: str, taken_keys: Container[str | None]) -> str:
    key = name_key(name)
    free = (suffix for suffix in SUFFIXES if key + suffix not in taken_keys)
    return name + next(free, f" ({len(SUFFIXES) + 1 + secrets.randbelow(10**9)})")


def give_name(tx: Transaction, player: PlayerRow, wanted: str) -> None:
    """A second Otter becomes "Otter (2)"."""
    keys = select(PlayerRow.name_key).filter_by(challenge_id=player.challenge_id)
    others = keys.where(PlayerRow.user_id != player.user_id)
    key = name_key(wanted)
    if tx.exec(others.filter_by(name_key=key)).first() is not None:
        alike = col(PlayerRow.name_key).in_([key + suffix for suffix in SUFFIXES])
        wanted = first_free(wanted, set(tx.exec(others.where(alike))))
    player.name, player.name_key = wanted, name_key(wanted)
