"""Moves: a person's, and those that fall due, which are the computer's and the clock's."""

from secrets import SystemRandom

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.shows import service
from parlour.features.shows.schemas import NewMove, Show
from parlour.features.shows.tables import ShowPlayerRow, ShowRow
from parlour.features.shows.views import is_due, read_snapshots, show_to, state_of
from parlour.features.watching.subjects import Subject
from parlour.games.show import rules
from parlour.games.show.state import Move, State
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Database, Transaction
from parlour.kit.executors import Executor
from parlour.kit.fair_queue import Requester
from parlour.kit.i18n import _
from parlour.solvers.wheel.contestant import next_move

RANDOM = SystemRandom()
KEYS_KEPT = 20


def make_move(
    tx: Transaction, me: Identity, show_id: str, body: NewMove, key: IdempotencyKey | None
) -> Show:
    """The row stays locked from the read to the commit, so moves sent at once make one."""
    row = service.lock(tx, show_id)
    if key and key.digest in row.move_keys:
        key.check_request(row.move_keys[key.digest])
        return show_to(tx, row, me.user_id)
    if body.version != row.version:
        raise Refusal("stale_move", _("The show has moved on, so that was not played."))
    state = state_of(row)
    if is_due(tx, row) and not state.computer_to_move:
        raise Refusal("stale_move", _("The time was up, so that was not played."))
    move = Move(name=body.move, guess=body.guess)
    service.save_move(tx, row, rules.apply(state, _seat_of(tx, me, row, state), move, RANDOM))
    if key:
        row.move_keys = dict([*row.move_keys.items(), (key.digest, key.request)][-KEYS_KEPT:])
    return show_to(tx, row, me.user_id)


def _seat_of(tx: Transaction, me: Identity, row: ShowRow, state: State) -> int | None:
    """The host sits wherever it is a person's turn."""
    if me.user_id == row.host_id and not state.computer_to_move:
        return state.turn
    player = tx.get(ShowPlayerRow, (row.id, me.user_id))
    for index, seat in enumerate(state.seats):
        if player and seat.id == player.seat_id:
            if seat.host_only:
                raise Refusal("not_allowed", _("Tell the host your move, and they will make it."))
            return index
    return None


async def make_due_move(database: Database, executor: Executor, show_id: str) -> None:
    """The computer thinks between two transactions. Of two workers, the second finds it done."""
    row = await database.read(service.load, show_id)
    if row.due_at is None or row.due_at > database.clock():
        return
    state, move = state_of(row), None
    if state.turn is not None and (skill := state.computer_to_move):
        seen = skill, rules.view(state), state.seats[state.turn].purse, state.wrong_solves
        move = await executor.in_process(Requester(row.host_id), next_move, *seen)
    await database.write(_apply_due, show_id, row.version, move)


def _apply_due(tx: Transaction, show_id: str, version: int, move: Move | None) -> None:
    row = service.lock(tx, show_id)
    if row.version == version:
        state = state_of(row)
        after = rules.apply(state, state.turn, move, RANDOM) if move else rules.time_out(state)
        service.save_move(tx, row, after)


SHOWS = Subject(
    "show", read_snapshots, make_due_move, service.not_found, is_personal=True, cost=20e-6
)
