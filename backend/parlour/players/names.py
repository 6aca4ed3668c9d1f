"""No two players of a challenge show the same name."""

import secrets
from collections.abc import Container

from sqlalchemy.orm import aliased
from sqlmodel import col, select, update
from sqlmodel.sql.expression import SelectOfScalar

from parlour.database.transactions import Transaction
from parlour.normalising import folded, visible
from parlour.players.tables import ChallengeRow, PlayerRow

# Past this many of one name, the number is a random one: counting on would take ever longer.
SUFFIXES = ["", *(f" ({number})" for number in range(2, 501))]

# The Cyrillic and the Greek capitals that have a Latin twin.
LOOK_ALIKES = str.maketrans("АВЕКМНОРСТХУІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXYIJSABEZHIKMNOPTYX")


def name_key(name: str) -> str:
    """Names with one key look alike: they differ in case, in twins, or in what is not drawn."""
    key = folded(visible(name))
    as_latin = key.upper().translate(LOOK_ALIKES).lower()
    return as_latin if as_latin.isascii() else key


def first_free(name: str, taken_keys: Container[str | None]) -> str:
    key = name_key(name)
    free = (suffix for suffix in SUFFIXES if key + suffix not in taken_keys)
    return name + next(free, f" ({len(SUFFIXES) + 1 + secrets.randbelow(10**9)})")


def listed_names_of(user_id: str) -> SelectOfScalar[str]:
    """A user's name in each challenge that lists them, joined to that challenge."""
    entries = select(PlayerRow.name).filter_by(user_id=user_id, listed=True)
    return entries.join(ChallengeRow).where(~col(ChallengeRow.deleted))


def give_name(tx: Transaction, player: PlayerRow, wanted: str) -> None:
    """A second Otter becomes "Otter (2)"."""
    keys = select(PlayerRow.name_key).filter_by(challenge_id=player.challenge_id)
    others = keys.where(PlayerRow.user_id != player.user_id)
    key = name_key(wanted)
    if tx.exec(others.filter_by(name_key=key)).first() is not None:
        alike = col(PlayerRow.name_key).in_([key + suffix for suffix in SUFFIXES])
        wanted = first_free(wanted, set(tx.exec(others.where(alike))))
    player.name, player.name_key = wanted, name_key(wanted)


def take_username(tx: Transaction, user_id: str, username: str) -> None:
    """A guest has signed up, and plays under that name wherever none was chosen."""
    key, other = name_key(username), aliased(PlayerRow)
    unnamed = {"user_id": user_id, "named_by": "default", "removed": False}
    taken = select(other.id).where(
        other.challenge_id == PlayerRow.challenge_id, other.name_key == key
    )
    for player in tx.exec(select(PlayerRow).filter_by(**unnamed).where(taken.exists())).all():
        give_name(tx, player, username)
    rest = update(PlayerRow).filter_by(**unnamed).where(~taken.exists())
    tx.exec(rest.values(name=username, name_key=key).execution_options(synchronize_session=False))
