"""A watched challenge at one moment, serialised once for all who watch it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlmodel import col, select

from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.challenges import service, standings
from parlour.challenges.schemas import MAX_LIVE_PLAYERS
from parlour.challenges.standings import StandingRow
from parlour.database.transactions import Transaction
from parlour.players.deadlines import has_ended, is_round_open
from parlour.players.tables import ChallengeRow


class Standings:
    def __init__(
        self, challenge: ChallengeRow, rows: Sequence[StandingRow], earlier: "Standings | None"
    ) -> None:
        self.rows = rows
        self._challenge = challenge
        self._placed = list(zip(rows, standings.places_of(rows), strict=True))
        self._index_of_user = {row.user_id: index for index, row in enumerate(rows)}
        known = dict(zip(earlier._placed, earlier._items, strict=True)) if earlier else {}
        self._items: list[str] = [known.get(each) or self._json(*each) for each in self._placed]

    def json_for(self, me: Identity | None) -> str | None:
        """None for somebody who may read no row."""
        index = self._index_of_user.get(me.user_id) if me else None
        own = [] if index is None else [self._json(*self._placed[index], is_me=True)]
        if not standings.sees_everybody(me, self._challenge):
            return _as_list(own) if own else None
        if index is None:
            return _as_list(self._items)
        return _as_list(self._items[:index] + own + self._items[index + 1 :])

    def _json(self, row: StandingRow, place: int, is_me: bool = False) -> str:
        return standings.show(self._challenge, row, place, is_me).model_dump_json()


def _as_list(items: list[str]) -> str:
    return '{"items":[' + ",".join(items) + "]}"


@dataclass(frozen=True)
class Snapshot:
    fingerprint: object  # of all that `challenge_json` is made from
    challenge_json: str
    standings: Standings | None


def take(
    tx: Transaction,
    challenge_ids: Collection[str],
    with_standings: Collection[str],
    earlier: Mapping[str, Snapshot],
) -> dict[str, Snapshot]:
    """A challenge that has not changed keeps its earlier snapshot, and a deleted one gets none."""
    watched = (
        select(ChallengeRow, UserRow.username)
        .outerjoin(UserRow, col(UserRow.id) == ChallengeRow.author_id)
        .where(col(ChallengeRow.id).in_(challenge_ids), ~col(ChallengeRow.deleted))
    )
    return {
        row.id: _take_one(tx, row, author, row.id in with_standings, earlier.get(row.id))
        for row, author in tx.exec(watched).all()
    }


def _take_one(
    tx: Transaction, row: ChallengeRow, author: str, with_standings: bool, earlier: Snapshot | None
) -> Snapshot:
    by_the_clock = has_ended(tx, row), is_round_open(tx, row, row.live_round)
    fingerprint = row.model_dump(), author, by_the_clock
    if earlier is None or earlier.fingerprint != fingerprint:
        earlier = Snapshot(fingerprint, service.show(tx, row).model_dump_json(), None)
    if not with_standings:
        return earlier
    rows = standings.read_rows(tx, row, MAX_LIVE_PLAYERS)
    if earlier.standings and earlier.standings.rows == rows:
        return earlier
    return Snapshot(fingerprint, earlier.challenge_json, Standings(row, rows, earlier.standings))
