"""What happens to a guest's places in challenges when they sign up, join an account or leave."""

from sqlalchemy.orm import aliased
from sqlmodel import col, select, update
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts.tables import TokenRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges.names import give_name
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _
from parlour.kit.text import name_key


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


def protect_marks(tx: Transaction, guest: Identity) -> None:
    """Where guests take turns, anybody can pick any of them.

    So one who has homework there cannot be deleted, nor become an account that then could be.
    """
    others = select(TokenRow.id).filter_by(device=guest.device)
    if not (guest.device and tx.exec(others.where(TokenRow.user_id != guest.user_id)).first()):
        return
    at_own_pace = col(ChallengeRow.live_round).is_(None)
    is_homework = col(ChallengeRow.private) | (at_own_pace & (col(ChallengeRow.rounds) > 1))
    of_others = _listed_names_of(guest.user_id).where(ChallengeRow.author_id != guest.user_id)
    if name := tx.exec(of_others.where(is_homework)).first():
        detail = _(
            "Others use this device too, and {name} has marks in a challenge. "
            "So that guest stays as they are, until whoever set it removes their name.",
            name=name,
        )
        raise Refusal("not_allowed", detail)


def require_no_pupil_of(tx: Transaction, account_id: str, guest_id: str) -> None:
    """A teacher who takes a tablet back would otherwise take over the last pupil's marks."""
    own = _listed_names_of(guest_id).where(ChallengeRow.author_id == account_id)
    if name := tx.exec(own.where(PlayerRow.named_by != "default")).first():
        detail = _(
            "This guest plays your challenge as {name}. Log in without bringing them.", name=name
        )
        raise Refusal("not_allowed", detail)


def _listed_names_of(user_id: str) -> SelectOfScalar[str]:
    """A user's name in each challenge that lists them, joined to that challenge."""
    entries = select(PlayerRow.name).filter_by(user_id=user_id, listed=True)
    return entries.join(ChallengeRow)
