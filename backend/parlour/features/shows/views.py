"""A show as it is answered. It is made from the rules' view, which has no secret."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlmodel import col, func, select

from parlour.features.accounts.tokens import Identity
from parlour.features.memberships.tables import MemberRow
from parlour.features.shows.schemas import Show, ShowSeat
from parlour.features.shows.tables import ShowPlayerRow, ShowRow
from parlour.games.show import rules
from parlour.games.show.state import Seat, State
from parlour.kit.database.transactions import Transaction


class Player(NamedTuple):
    user_id: str
    seat_id: str
    name: str


def players_of(tx: Transaction, row: ShowRow) -> list[Player]:
    player = ShowPlayerRow
    name = func.coalesce(MemberRow.name, player.name, "")
    is_member = (col(MemberRow.user_id) == player.user_id) & (MemberRow.group_id == row.group_id)
    seated = select(player.user_id, player.seat_id, name).outerjoin(MemberRow, is_member)
    rows = tx.core.execute(seated.where(player.show_id == row.id).order_by(name))
    return [Player(*each) for each in rows]


def name_of(seat: Seat, players: Sequence[Player]) -> str:
    """A dash, once all who sat in it have deleted themselves."""
    return seat.name or next((each.name for each in players if each.seat_id == seat.id), "–")


def state_of(row: ShowRow) -> State:
    return State.model_validate(row.state)


def show_to(tx: Transaction, row: ShowRow, user_id: str | None) -> Show:
    return _show(row, players_of(tx, row), user_id)


def _show(row: ShowRow, players: Sequence[Player], user_id: str | None) -> Show:
    state, hosting = state_of(row), user_id == row.host_id

    def show_seat(seat: Seat) -> ShowSeat:
        sitting = [each for each in players if each.seat_id == seat.id]
        return ShowSeat(
            **seat.model_dump(exclude={"name"}),
            name=name_of(seat, players),
            mine=(hosting and (seat.hosted or seat.host_only))
            or any(each.user_id == user_id for each in sitting),
            team=not seat.computer and bool(seat.name or not row.group_id),
            players=len(sitting),
            members=[each.name for each in sitting if hosting and row.group_id],
        )

    return Show(
        **dict(rules.view(state)),
        **row.model_dump(include=Show.model_fields.keys() & ShowRow.model_fields),
        seats=[show_seat(seat) for seat in state.seats],
        language=state.language,
        hosting=hosting,
        group=row.group_id,
        next=row.next_id,
        ends_at=None if state.computer_to_move else row.due_at,
    )


@dataclass(frozen=True)
class Snapshot:
    """A watched show at one moment. All who sit in one seat share one serialising of it."""

    row: ShowRow
    players: Sequence[Player]
    is_due: bool = False
    _json: dict[tuple[bool, str | None], str] = field(default_factory=dict)

    def json_for(self, me: Identity | None) -> str:
        user_id = me.user_id if me else None
        seat = next((each.seat_id for each in self.players if each.user_id == user_id), None)
        key = user_id == self.row.host_id, seat
        if key not in self._json:
            self._json[key] = _show(self.row, self.players, user_id).model_dump_json()
        return self._json[key]


def read_snapshots(
    tx: Transaction, ids: Collection[str], earlier: Mapping[str, Snapshot]
) -> dict[str, Snapshot]:
    """Most have not changed since the last poll, so only their versions are read."""
    heads = select(ShowRow.id, ShowRow.version).where(col(ShowRow.id).in_(ids))
    snapshots = {}
    for id, version in tx.exec(heads).all():
        snapshot = earlier.get(id)
        if not (snapshot and snapshot.row.version == version):
            if (row := tx.get(ShowRow, id)) is None:
                continue
            snapshot = Snapshot(row, players_of(tx, row))
        if not snapshot.is_due and is_due(tx, snapshot.row):
            snapshot = replace(snapshot, is_due=True)
        snapshots[id] = snapshot
    return snapshots


def is_due(tx: Transaction, row: ShowRow) -> bool:
    return row.due_at is not None and row.due_at <= tx.now
