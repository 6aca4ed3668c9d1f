"""What the end of classic games adds to their player's scores and standings."""

from collections import defaultdict
from collections.abc import Sequence

from parlour.accounts.tokens import Identity
from parlour.database.transactions import Transaction
from parlour.players.counting import RoundTotals, count_rounds
from parlour.players.deadlines import is_round_open
from parlour.players.tables import ChallengeRow
from parlour.scores.counting import Outcome, count_games
from parlour.sessions.moves import Position
from parlour.sessions.tables import StoredSession

Ending = tuple[StoredSession, Position]


def count(tx: Transaction, me: Identity, endings: Sequence[Ending]) -> None:
    """Rows are locked in one order, whatever that of the games, so batches cannot deadlock."""
    # Only a daily is late before its end, and that one counts in no score either.
    count_games(tx, me, [_outcome(stored, end) for stored, end in endings if not stored.late])
    by_challenge: dict[str, list[Ending]] = defaultdict(list)
    for stored, end in endings:
        if stored.challenge_id:
            by_challenge[stored.challenge_id].append((stored, end))
    for challenge_id in sorted(by_challenge):
        challenge, rounds = tx.get(ChallengeRow, challenge_id), []
        for stored, end in by_challenge[challenge_id]:
            in_time = _is_in_time(tx, challenge, stored)
            totals = _totals(stored, end) if in_time else RoundTotals(late=1)
            stored.change(points=totals.points, late=not in_time)
            rounds.append(totals)
        count_rounds(tx, challenge_id, me.user_id, rounds)


def _is_in_time(tx: Transaction, challenge: ChallengeRow | None, stored: StoredSession) -> bool:
    if stored.day:  # A daily counts for its own day, however long after midnight it ends.
        return not stored.late
    return challenge is None or is_round_open(tx, challenge, stored.round)


def _outcome(stored: StoredSession, end: Position) -> Outcome:
    won = end.status == "won"
    return Outcome(stored.game, stored.level, stored.ranked, won, end.tries_used, stored.score or 0)


def _totals(stored: StoredSession, end: Position) -> RoundTotals:
    won, tries = end.status == "won", end.tries_used
    charged = tries if won else end.level.tries  # so that giving up cannot lower a mean
    return RoundTotals(
        played=1,
        won=int(won),
        points=end.points,
        tries=tries,
        hints=len(end.play.hints),
        milliseconds=stored.milliseconds if won else 0,
        charged_tries=charged,
        charged_tries_squared=charged**2,
    )
