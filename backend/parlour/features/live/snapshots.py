"""A watched challenge at one moment, serialised once for all who watch it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlmodel import col, select

from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import auto_close, marks, service, standings
from parlour.features.challenges.deadlines import has_ended, is_round_open
from parlour.features.challenges.marks import Stage, StandingRow
from parlour.features.challenges.schemas import MAX_LIVE_PLAYERS
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.watching.subjects import Subject
from parlour.kit.database.transactions import Database, Transaction
from parlour.kit.executors import Executor


class Standings:
    def __init__(
        self,
        snapshot: "Snapshot",
        stage: Stage,
        rows: Sequence[StandingRow],
        earlier: "Standings | None",
    ) -> None:
        self.snapshot = snapshot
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
    row: ChallengeRow
    fingerprint: object  # of all that `json` is made from
    json: str
    is_due: bool  # to close by itself

    def json_for(self, me: Identity | None) -> str:
        return self.json


def _read(
    tx: Transaction, ids: Collection[str], earlier: Mapping[str, Snapshot]
) -> dict[str, Snapshot]:
    watched = (
        select(ChallengeRow, UserRow.username)
        .outerjoin(UserRow, col(UserRow.id) == ChallengeRow.author_id)
        .where(col(ChallengeRow.id).in_(ids))
    )
    rows = tx.exec(watched).all()
    return {row.id: _snapshot_of(tx, row, author, earlier.get(row.id)) for row, author in rows}


def _snapshot_of(
    tx: Transaction, row: ChallengeRow, author: str, earlier: Snapshot | None
) -> Snapshot:
    is_due = auto_close.is_due(tx, row)
    by_the_clock = has_ended(tx, row), is_round_open(tx, row, row.live_round), is_due
    fingerprint = row.model_dump(), author, by_the_clock
    if earlier and earlier.fingerprint == fingerprint:
        return earlier
    return Snapshot(row, fingerprint, service.show(tx, row).model_dump_json(), is_due)


def _read_standings(tx: Transaction, snapshot: Snapshot, earlier: Standings | None) -> Standings:
    stage = Stage.of(tx, snapshot.row)
    rows = standings.read_rows(tx, stage, MAX_LIVE_PLAYERS)
    if earlier and earlier.snapshot is not snapshot:
        earlier = None
    if earlier and earlier.rows == rows:
        return earlier
    return Standings(snapshot, stage, rows, earlier)


async def _close_round(database: Database, _: Executor, challenge_id: str) -> None:
    await database.write(service.close_if_finished, challenge_id)


CHALLENGES = Subject(
    "challenge", _read, _close_round, service.not_found, read_standings=_read_standings
)
