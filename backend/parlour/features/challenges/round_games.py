"""What a challenge does to the games of its rounds: it counts them, and holds back secrets.

Every game takes the one move path in `sessions`, which calls up into this module.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, select, update

from parlour.features.accounts.tokens import Identity
from parlour.features.challenges.deadlines import is_round_open
from parlour.features.challenges.tables import ChallengeRow, PlayerRow, ShownSecretRow
from parlour.features.sessions.moves import Position
from parlour.features.sessions.tables import StoredSession
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction

Ending = tuple[StoredSession, Position]


class RoundTotals(NamedTuple):
    late: int = 0
    played: int = 0
    won: int = 0
    points: int = 0
    tries: int = 0
    hints: int = 0
    seen_before: int = 0
    milliseconds: int = 0
    charged_tries: int = 0
    charged_tries_squared: int = 0


_players = table_of(PlayerRow)
ADD_TO_PLAYER = (
    _players.update()
    .where(_players.c.challenge_id == bindparam("challenge"))
    .where(_players.c.user_id == bindparam("user"))
    .values({name: _players.c[name] + bindparam(f"more_{name}") for name in RoundTotals._fields})
)


def count(tx: Transaction, me: Identity, endings: Sequence[Ending]) -> list[ChallengeRow]:
    """Returns their challenges, which it locks in a fixed order so that batches cannot deadlock."""
    by_challenge: dict[str, list[Ending]] = defaultdict(list)
    for stored, end in endings:
        if stored.challenge_id:
            by_challenge[stored.challenge_id].append((stored, end))
    challenges = [row for id in sorted(by_challenge) if (row := tx.get(ChallengeRow, id))]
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
    add_to_player(tx, challenge.id, me.user_id, rounds)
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


def add_to_player(
    tx: Transaction, challenge_id: str, user_id: str, rounds: Sequence[RoundTotals]
) -> None:
    sums = map(sum, zip(*rounds, strict=True))
    more = {f"more_{name}": amount for name, amount in zip(RoundTotals._fields, sums, strict=True)}
    tx.core.execute(ADD_TO_PLAYER, {"challenge": challenge_id, "user": user_id, **more})


def open_live_rounds(tx: Transaction, games: list[StoredSession]) -> set[tuple[str, int | None]]:
    ids = {stored.challenge_id for stored in games if stored.challenge_id}
    if not ids:
        return set()
    live = select(ChallengeRow).where(
        col(ChallengeRow.id).in_(ids), col(ChallengeRow.live_round) > 0
    )
    rows = tx.exec(live)
    return {(row.id, row.live_round) for row in rows if is_round_open(tx, row, row.live_round)}


def removed_from(tx: Transaction, games: list[StoredSession]) -> set[str]:
    """The challenges of these games that have removed their player."""
    ids = {stored.challenge_id for stored in games if stored.challenge_id}
    if not ids:
        return set()
    removed = select(PlayerRow.challenge_id).filter_by(user_id=games[0].user_id, removed=True)
    return set(tx.core.scalars(removed.where(col(PlayerRow.challenge_id).in_(ids))))
