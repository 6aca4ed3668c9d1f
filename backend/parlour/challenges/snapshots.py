"""A watched challenge at one moment, serialised once for all who watch it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlmodel import col, select

from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.challenges import marks, service, standings
from parlour.challenges.marks import Stage, StandingRow
from parlour.challenges.schemas import MAX_LIVE_PLAYERS
from parlour.database.transactions import Transaction
from parlour.players.deadlines import has_ended, is_round_open
from parlour.players.tables import ChallengeRow
from parlour.sessions import auto_close


class Standings:
    def __init__(
        self, stage: Stage, rows: Sequence[StandingRow], earlier: "Standings | None"
    ) -> None:
        self.rows = rows
        self._stage = stage
        self._placed = list(zip(rows, standings.places_of(rows), strict=True))
        self._index_of_user = {row.user_id: index for index, row in enumerate(rows)}
        known = dict(zip(earlier._placed, earlier._items, strict=True)) if earlier else {}
        self._items: list[str] = [known.get(each) or self._json(*each) for each in self._placed]

    def json_for(self, me: Identity | None) -> str | None:
        """None for somebody who may read no row."""
        index = self._index_of_user.get(me.user_id) if me else None
        sees_everybody = standings.sees_everybody(me, self._stage.challenge)
        if index is None:
            return _as_list(self._items) if sees_everybody else None
        row, place = self._placed[index]
        if not sees_everybody:
            return _as_list([self._json(row, None, is_me=True)])
        own = self._json(row, place, is_me=True)
        return _as_list([*self._items[:index], own, *self._items[index + 1 :]])

    def _json(self, row: StandingRow, place: int | None, is_me: bool = False) -> str:
        return marks.standing_of(self._stage, row, place, is_me).model_dump_json()


def _as_list(items: list[str]) -> str:
    return '{"items":[' + ",".join(items) + "]}"


@dataclass(frozen=True)
class Snapshot:
    fingerprint: object  # of all that `challenge_json` is made from
    challenge_json: str
    is_due: bool  # to close by itself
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
    is_due = auto_close.is_due(tx, row)
    by_the_clock = has_ended(tx, row), is_round_open(tx, row, row.live_round), is_due
    fingerprint = row.model_dump(), author, by_the_clock
    if earlier is None or earlier.fingerprint != fingerprint:
        earlier = Snapshot(fingerprint, service.show(tx, row).model_dump_json(), is_due, None)
    if not with_standings:
        return earlier
    stage = Stage.of(tx, row)
    rows = standings.read_rows(tx, stage, MAX_LIVE_PLAYERS)
    if earlier.standings and earlier.standings.rows == rows:
        return earlier
    return replace(earlier, standings=Standings(stage, rows, earlier.standings))
