"""What the end of classic games adds to their player's scores and standings."""

from collections import defaultdict
from collections.abc import Sequence

from sqlmodel import update

from parlour.accounts.tokens import Identity
from parlour.database.transactions import Transaction
from parlour.players.counting import RoundTotals, count_rounds
from parlour.players.deadlines import is_round_open
from parlour.players.tables import ChallengeRow, PlayerRow, ShownSecretRow
from parlour.scores.counting import Outcome, count_games
from parlour.sessions.moves import Position
from parlour.sessions.tables import StoredSession

Ending = tuple[StoredSession, Position]


def count(tx: Transaction, me: Identity, endings: Sequence[Ending]) -> list[ChallengeRow]:
    """Returns the challenges that they are of.

    Rows are locked in one order, whatever that of the games, so batches cannot deadlock.
    """
    # Only a daily is late before its end, and that one counts in no score either.
    count_games(tx, me, [outcome_of(stored, end) for stored, end in endings if not stored.late])
    by_challenge: dict[str, list[Ending]] = defaultdict(list)
    for stored, end in endings:
        if stored.challenge_id:
            by_challenge[stored.challenge_id].append((stored, end))
    challenges = [tx.get_one(ChallengeRow, id) for id in sorted(by_challenge)]
    for challenge in challenges:
        _count_rounds(tx, me, challenge, by_challenge[challenge.id])
    return challenges


def _count_rounds(
    tx: Transaction, me: Identity, challenge: ChallengeRow, endings: Sequence[Ending]
) -> None:
    if challenge.auto_close:  # Or the last two to finish would each leave it to the other.
        tx.refresh(challenge, with_for_update={"key_share": True})
    rounds = []
    for stored, end in endings:
        # A daily counts for its own day, however long after midnight it ends.
        in_time = not stored.late if stored.day else is_round_open(tx, challenge, stored.round)
        stored.change(late=not in_time, seen_before=_note_shown_secret(tx, me, challenge, stored))
        totals = totals_of(stored, end)
        stored.change(points=totals.points)
        rounds.append(totals)
    count_rounds(tx, challenge.id, me.user_id, rounds)
    # An author who is shown the secrets after entering keeps their place until they play on.
    if not challenge.lists(me.user_id) and any(totals.played for totals in rounds):
        own = update(PlayerRow).filter_by(challenge_id=challenge.id, user_id=me.user_id)
        tx.core.execute(own.values(listed=False))


def _note_shown_secret(
    tx: Transaction, me: Identity, challenge: ChallengeRow, stored: StoredSession
) -> bool:
    """Whether this device had shown it before, at the end of somebody else's game."""
    if me.device is None or challenge.seed:
        return False
    if tx.get(ShownSecretRow, (challenge.id, stored.round, me.device)):
        return True
    if stored.status == "won" or not challenge.is_live:
        tx.insert(
            ShownSecretRow(challenge_id=challenge.id, round=stored.round or 1, device=me.device)
        )
    return False


def outcome_of(stored: StoredSession, end: Position) -> Outcome:
    won = end.status == "won"
    return Outcome(stored.game, stored.level, stored.ranked, won, end.tries_used, stored.score or 0)


def totals_of(stored: StoredSession, end: Position) -> RoundTotals:
    if stored.late:
        return RoundTotals(late=1)
    won, tries = end.status == "won", end.tries_used
    charged = tries if won else end.level.tries  # so that giving up cannot lower a mean
    return RoundTotals(
        played=1,
        won=int(won),
        points=end.points,
        tries=tries,
        hints=len(end.play.hints),
        seen_before=int(stored.seen_before),
        milliseconds=stored.milliseconds if won else 0,
        charged_tries=charged,
        charged_tries_squared=charged**2,
    )
