"""Adding a guest's scores to those of the account that they have logged in to."""

from collections import Counter
from collections.abc import Sequence

from sqlmodel import select

from parlour.features.accounts.tables import UserRow
from parlour.features.scores.counting import ADD_TO_LEADERBOARD, FinishedGame, period_starts
from parlour.features.scores.tables import LeaderboardRow, TallyRow
from parlour.kit.database.transactions import Transaction


def uncount_games(tx: Transaction, user_id: str, games: Sequence[FinishedGame]) -> None:
    """For unranked games that are dropped."""
    for game in games:
        tally = tx.get_one(TallyRow, (user_id, game.game, game.level, False))
        tally.played -= 1
        if game.won:
            tally.won -= 1
            tally.wins_by_tries = Counter(tally.wins_by_tries) - Counter([str(game.tries)])
            tally.current_streak = min(tally.current_streak, tally.won)
            tally.best_streak = min(tally.best_streak, tally.won)


def merge_scores(tx: Transaction, guest_id: str, account: UserRow) -> None:
    for guests in tx.exec(select(TallyRow).filter_by(user_id=guest_id)).all():
        key = account.id, guests.game, guests.level, guests.ranked
        if accounts := tx.get(TallyRow, key, with_for_update=True):
            _add_tally(accounts, guests)
        else:
            guests.user_id, guests.kind = account.id, account.kind
        (accounts or guests).from_guest = True
    current = period_starts(tx).items()
    for row in tx.exec(select(LeaderboardRow).filter_by(user_id=guest_id)).all():
        if (row.period, row.since) in current:
            owner = {"user_id": account.id, "kind": account.kind}
            tx.core.execute(ADD_TO_LEADERBOARD, row.model_dump() | owner)


def _add_tally(accounts: TallyRow, guests: TallyRow) -> None:
    for name in ("played", "won", "points", "unfinished"):
        setattr(accounts, name, getattr(accounts, name) + getattr(guests, name))
    accounts.wins_by_tries = Counter(accounts.wins_by_tries) + Counter(guests.wins_by_tries)
    # A tally does not say when its games were played, so two streaks cannot be joined.
    accounts.best_streak = max(accounts.best_streak, guests.best_streak)
    if guests.played:
        accounts.current_streak = guests.current_streak
