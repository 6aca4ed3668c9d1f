"""Stored shows: finding them, saving them, and what their host may do."""

from datetime import timedelta

from sqlalchemy import Integer, cast
from sqlmodel import col, delete, func, select, union, update
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.memberships import service as memberships
from parlour.features.shows import pacing
from parlour.features.shows.schemas import Show, ShowQuery
from parlour.features.shows.tables import ShowPlayerRow, ShowRow
from parlour.features.shows.views import is_due, show_to, state_of
from parlour.games.show import rules
from parlour.games.show.state import State
from parlour.kit.database.columns import table_of
from parlour.kit.database.paging import Page
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

# One that has not moved for this long was left without being ended.
ABANDONED_AFTER = timedelta(hours=12)
# At this rate a round of a show is worth about as much in a group's table as a live round.
MONEY_A_POINT = 10


def not_found() -> Refusal:
    return Refusal("not_found", _("There is no such show. Its host may have deleted it."))


def load(tx: Transaction, show_id: str) -> ShowRow:
    if (row := tx.get(ShowRow, show_id)) is None:
        raise not_found()
    return row


def lock(tx: Transaction, show_id: str) -> ShowRow:
    locked = select(ShowRow).filter_by(id=show_id).with_for_update(key_share=True)
    if (row := tx.exec(locked.execution_options(populate_existing=True)).first()) is None:
        raise not_found()
    return row


def lock_own(tx: Transaction, me: Identity, show_id: str) -> ShowRow:
    row = lock(tx, show_id)
    if row.host_id != me.user_id:
        raise Refusal("not_allowed", _("Only the host of this show can do that."))
    return row


def save(row: ShowRow, state: State) -> None:
    row.state, row.version = state.model_dump(mode="json"), row.version + 1


def save_move(tx: Transaction, row: ShowRow, state: State) -> None:
    save(row, state)
    pacing.note_move(row, state, tx.now)
    if state.status == "over":
        row.is_over, best = True, max((seat.bank for seat in state.seats), default=0)
        for seat in state.seats if best else ():
            sitting = update(ShowPlayerRow).filter_by(show_id=row.id, seat_id=seat.id)
            tx.exec(sitting.values(bank=seat.bank, won=seat.bank == best))


def get(tx: Transaction, me: Identity | None, show_id: str) -> tuple[Show, bool]:
    """With whether a move is due."""
    row = load(tx, show_id)
    return show_to(tx, row, me.user_id if me else None), is_due(tx, row)


def shows_of(me: Identity) -> SelectOfScalar[ShowRow]:
    hosted = select(table_of(ShowRow).c.id).filter_by(host_id=me.user_id).correlate(None)
    played = select(ShowPlayerRow.show_id).filter_by(user_id=me.user_id)
    return select(ShowRow).where(col(ShowRow.id).in_(union(hosted, played)))


def list_shows(tx: Transaction, me: Identity, query: ShowQuery) -> Page[Show]:
    shows = shows_of(me)
    if query.group is not None:
        shows = select(ShowRow).filter_by(group_id=memberships.load(tx, me, query.group).group.id)
    rows = tx.exec(query.newest_first(shows, ShowRow)).all()
    return Page[Show].of_rows(rows, query, lambda row: show_to(tx, row, me.user_id))


def under_way_in(tx: Transaction, group_id: str) -> ShowRow | None:
    newest = select(ShowRow).filter_by(group_id=group_id).order_by(col(ShowRow.created_at).desc())
    row = tx.exec(newest.limit(1)).first()
    return row if row and not row.is_over and tx.now - row.moved_at < ABANDONED_AFTER else None


def start(tx: Transaction, me: Identity, show_id: str) -> Show:
    row = lock_own(tx, me, show_id)
    if (state := state_of(row)).status == "lobby":
        save_move(tx, row, rules.start(state))
    return show_to(tx, row, me.user_id)


def close(tx: Transaction, me: Identity, show_id: str) -> Show:
    row = lock_own(tx, me, show_id)
    if not row.is_over:
        save_move(tx, row, rules.stop(state_of(row)))
    return show_to(tx, row, me.user_id)


def set_hurry(tx: Transaction, me: Identity, show_id: str, hurry: bool) -> Show:
    row = lock_own(tx, me, show_id)
    row.hurry, row.version = hurry, row.version + 1
    pacing.set_due(row, state_of(row))
    return show_to(tx, row, me.user_id)


def delete_show(tx: Transaction, me: Identity, show_id: str) -> None:
    tx.delete(lock_own(tx, me, show_id))


def results_in(tx: Transaction, group_id: str) -> dict[str, tuple[int, int, int]]:
    """By user: how many of a group's shows they have played and won, and their points."""
    player = ShowPlayerRow
    points = func.sum(col(player.bank) // MONEY_A_POINT)
    totals = select(player.user_id, func.count(), func.sum(cast(player.won, Integer)), points)
    theirs = totals.join(ShowRow).where(ShowRow.group_id == group_id, col(player.bank).is_not(None))
    return {
        id: (n, won, int(sum or 0)) for id, n, won, sum in tx.exec(theirs.group_by(player.user_id))
    }


def merge_shows(tx: Transaction, guest_id: str, account_id: str) -> None:
    """A guest's become an account's. Where both have a seat, the account's stands."""
    tx.exec(update(ShowRow).filter_by(host_id=guest_id).values(host_id=account_id, start_key=None))
    both = select(ShowPlayerRow.show_id).filter_by(user_id=account_id).correlate(None)
    guests = col(ShowPlayerRow.user_id) == guest_id
    tx.exec(delete(ShowPlayerRow).where(guests, col(ShowPlayerRow.show_id).in_(both)))
    tx.exec(update(ShowPlayerRow).where(guests).values(user_id=account_id))
    # A screen that is open must learn whose they now are.
    open_ = update(ShowRow).filter_by(is_over=False)
    theirs = (col(ShowRow.host_id) == account_id) | col(ShowRow.id).in_(both)
    tx.exec(open_.where(theirs).values(version=ShowRow.version + 1))
