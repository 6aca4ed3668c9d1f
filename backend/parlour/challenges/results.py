"""How the players did in one round. The list holds no guess and no secret."""

from sqlmodel import col, select

from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.challenges import service
from parlour.challenges.result_schemas import ChallengeResult, ChallengeResultPage, ResultQuery
from parlour.challenges.standings import sees_everybody
from parlour.database.transactions import Transaction
from parlour.players.tables import PlayerRow
from parlour.sessions.tables import BEST_RESULTS_FIRST, SessionRow


def list_results(
    tx: Transaction, me: Identity | None, challenge_id: str, query: ResultQuery
) -> ChallengeResultPage:
    challenge = service.load(tx, challenge_id)
    service.check_round(challenge, query.round)
    # As subqueries these cannot lead the plan, which must follow the index of results.
    player = select(PlayerRow.name).filter_by(challenge_id=challenge.id, listed=True)
    name = player.where(PlayerRow.user_id == SessionRow.user_id).scalar_subquery()
    account = select(UserRow.username).where(UserRow.kind != "guest")
    username = account.where(UserRow.id == SessionRow.user_id).scalar_subquery()
    finished = (
        select(
            SessionRow.status, SessionRow.tries_used, SessionRow.hints_used, SessionRow.seen_before
        )
        .filter_by(challenge_id=challenge.id, round=query.round, late=False)
        .where(col(SessionRow.finished_at).is_not(None), name.is_not(None))
        .order_by(*BEST_RESULTS_FIRST)
    )
    if not sees_everybody(me, challenge):
        finished = finished.filter_by(user_id=me.user_id if me else "")
    page = finished.add_columns(name, username).offset(query.number).limit(query.rows_to_fetch)
    results = [
        ChallengeResult(
            name=name,
            guest=name != username,
            status=status,
            tries=tries,
            hints=hints,
            seen_before=seen,
        )
        for status, tries, hints, seen, name, username in tx.core.execute(page)
    ]
    return ChallengeResultPage.at_offset(results, query)
