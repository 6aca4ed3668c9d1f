"""An author can see the secrets or play for a place, and never both."""

from sqlmodel import col, select, update

from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import rounds, service
from parlour.features.challenges.deadlines import rounds_over
from parlour.features.challenges.schemas import Challenge, RoundSecret
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.sessions.tables import SessionRow
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction


def unseen_rounds(tx: Transaction, challenge: ChallengeRow) -> set[int]:
    """Those whose secret would help the author. A closed challenge can be opened again."""
    if challenge.author_knows or challenge.by_roster:
        return set()
    own = select(SessionRow.round).filter_by(challenge_id=challenge.id, user_id=challenge.author_id)
    if challenge.is_live:  # Whoever gave up waits for the end of the round, as the room does.
        first, seen = rounds_over(tx, challenge) + 1, own.filter_by(status="won")
    else:
        first, seen = 1, own.where(SessionRow.status != "playing")
    return set(range(first, challenge.rounds + 1)).difference(tx.exec(seen))


def reveal(tx: Transaction, me: Identity, challenge_id: str) -> Challenge:
    row = service.lock_own(tx, me, challenge_id)
    row.author_saw = True
    return service.show(tx, row)


def reveal_closed(tx: Transaction, me: Identity) -> None:
    """For the export, which holds the secrets of every challenge that has closed."""
    own = update(ChallengeRow).filter_by(author_id=me.user_id, author_saw=False, seed=None)
    tx.exec(own.where(col(ChallengeRow.ends_at) <= tx.now).values(author_saw=True))


def list_known(
    tx: Transaction, me: Identity, challenge_id: str, paging: Paging
) -> Page[RoundSecret]:
    challenge = service.load_own(tx, me, challenge_id)
    rows = rounds.stored(tx, challenge) if challenge.author_knows and not challenge.seed else []
    secrets = [RoundSecret(round=row.number, secret=row.secret) for row in rows]
    return Page[RoundSecret].of_all(secrets, paging)
