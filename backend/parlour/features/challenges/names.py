"""No two players of a challenge show the same name."""

from sqlmodel import col, select

from parlour.features.challenges.tables import PlayerRow
from parlour.features.memberships.names import SUFFIXES, first_free
from parlour.kit.database.transactions import Transaction
from parlour.kit.text import name_key


def give_name(tx: Transaction, player: PlayerRow, wanted: str) -> None:
    """A second Otter becomes "Otter (2)"."""
    keys = select(PlayerRow.name_key).filter_by(challenge_id=player.challenge_id)
    others = keys.where(PlayerRow.user_id != player.user_id)
    key = name_key(wanted)
    if tx.exec(others.filter_by(name_key=key)).first() is not None:
        alike = col(PlayerRow.name_key).in_([key + suffix for suffix in SUFFIXES])
        wanted = first_free(wanted, set(tx.exec(others.where(alike))))
    player.name, player.name_key = wanted, name_key(wanted)
