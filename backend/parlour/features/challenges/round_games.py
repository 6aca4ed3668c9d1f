"""What a challenge does to the games of its rounds: it counts them, and holds back secrets.

Every game takes the one move path in `sessions`, which calls up into this module.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, select, update

from parlour.features.accounts.tokens import Identity
from parlour.features.challenges.deadlines import has_ended, is_round_open
from parlour.features.challenges.tables import ChallengeRow, PlayerRow, ShownSecretRow
from parlour.features.sessions.moves import Position
from parlour.features.sessions.tables import SessionRow, StoredSession
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction

Ending = tuple[StoredSession, Position]


class RoundTotals(NamedTuple):
    begun: int = 0
    late: int = 0
    played: int = 0
    won: int = 0
    clean: int = 0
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
OWN_DEADLINE = select(_players.c.ends_at).filter_by(
    challenge_id=bindparam("challenge"), user_id=bindparam("user")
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
    rounds, own_deadline = [], _own_deadline(tx, me, challenge)
    for stored, end in endings:
        if own_deadline:
            stored.change(late=has_ended(tx, challenge, own_deadline))
        elif not stored.day:  # A daily counts for its own day, however long after midnight it ends.
            stored.change(late=not is_round_open(tx, challenge, stored.round_played))
        stored.change(seen_before=_note_shown_secret(tx, me, challenge, stored))
        stored.change(points=0 if stored.late else end.points)
        if not stored.discounted:
            rounds.append(totals_of(stored))
    _add_to_players(tx, {(challenge.id, me.user_id): rounds})
    # An author who is shown the secrets after entering keeps their place until they play on.
    if not challenge.lists(me.user_id) and any(totals.played for totals in rounds):
        own = update(PlayerRow).filter_by(challenge_id=challenge.id, user_id=me.user_id)
        tx.core.execute(own.values(listed=False))


def _own_deadline(tx: Transaction, me: Identity, challenge: ChallengeRow) -> datetime | None:
    if challenge.day or challenge.is_live:
        return None
    own: datetime | None = tx.core.scalar(
        OWN_DEADLINE, {"challenge": challenge.id, "user": me.user_id}
    )
    return own


def _note_shown_secret(
    tx: Transaction, me: Identity, challenge: ChallengeRow, stored: StoredSession
) -> bool:
    """Whether this device had shown it before, at the end of somebody else's game."""
    if me.device is None or challenge.seed or stored.round is None:
        return False
    if tx.get(ShownSecretRow, (challenge.id, stored.round, me.device)):
        own = {"challenge_id": challenge.id, "user_id": me.user_id, "round": None}
        earlier = select(SessionRow.id).filter_by(**own, former_round=stored.round)
        return not tx.core.scalar(earlier.filter_by(discounted="retried", seen_before=False))
    if stored.status == "won" or not challenge.is_live:
        tx.insert(ShownSecretRow(challenge_id=challenge.id, round=stored.round, device=me.device))
    return False


def totals_of(game: StoredSession) -> RoundTotals:
    """What its end adds to its player's totals."""
    if game.finished_at is None:
        return RoundTotals()
    if game.late:
        return RoundTotals(late=1)
    won, tries = game.status == "won", game.tries_used or 0
    charged = tries if won else game.max_tries  # so that giving up cannot lower a mean
    return RoundTotals(
        played=1,
        won=int(won),
        clean=int(game.clean),
        points=game.points or 0,
        tries=tries,
        hints=game.hints_used or 0,
        seen_before=int(game.seen_before),
        milliseconds=game.milliseconds if won else 0,
        charged_tries=charged,
        charged_tries_squared=charged**2,
    )


def add_games(tx: Transaction, games: Sequence[StoredSession], sign: int = 1) -> None:
    """Adds whole games to their players' totals, or with a `sign` of -1 takes them off."""
    by_player = defaultdict(list)
    for game in games:
        by_player[game.challenge_id, game.user_id].append(totals_of(game)._replace(begun=1))
    _add_to_players(tx, by_player, sign)


def _add_to_players(
    tx: Transaction, rounds: Mapping[tuple[str | None, str], Sequence[RoundTotals]], sign: int = 1
) -> None:
    names = [f"more_{name}" for name in RoundTotals._fields]
    changes = [
        {"challenge": challenge_id, "user": user_id}
        | {name: sign * sum(amounts) for name, *amounts in zip(names, *totals, strict=True)}
        for (challenge_id, user_id), totals in rounds.items()
        if totals
    ]
    if changes:
        tx.core.execute(ADD_TO_PLAYER, changes)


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
