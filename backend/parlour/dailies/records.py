"""How a player has done in the dailies, and how everybody did in one."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from sqlmodel import case, col, func, select, text

from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.challenges import service as challenges
from parlour.dailies.schemas import DailyCalendar, DailyGame, DailyRecord, DailySummary
from parlour.dailies.service import first_day
from parlour.dailies.streaks import streaks
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.games import GAMES
from parlour.sessions.tables import SessionRow


def own_records(tx: Transaction, me: Identity) -> list[DailyRecord]:
    on_their_day = _own_games(tx, me, ~col(SessionRow.late))
    return [_record(tx, name, [g for g in on_their_day if g.game == name]) for name in GAMES]


def _record(tx: Transaction, name: str, games: list[DailyGame]) -> DailyRecord:
    today = tx.today
    current, best = streaks({game.date: game.status for game in games}, today)
    finished = Counter((game.status, game.tries) for game in games if game.status != "playing")
    return DailyRecord(
        **dict(_summarise(finished)),
        game=name,
        current_streak=current,
        best_streak=best,
        today=next((game for game in games if game.date == today), None),
    )


def own_calendar(tx: Transaction, me: Identity, month: str | None) -> DailyCalendar:
    month = month or f"{tx.today:%Y-%m}"
    first = date.fromisoformat(f"{month}-01")
    last = (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    games = _own_games(tx, me, col(SessionRow.day).between(first, last))
    return DailyCalendar(month=month, first_day=first_day(tx), today=tx.today, items=games)


def _own_games(tx: Transaction, me: Identity, condition: Any) -> list[DailyGame]:
    day, is_over = col(SessionRow.day), col(SessionRow.status) != "playing"
    games = (
        select(day.label("date"), SessionRow.game, col(SessionRow.id).label("session"))
        .add_columns(col(SessionRow.status), col(SessionRow.late))
        .add_columns(case((is_over, SessionRow.tries_used)).label("tries"))
        .where(col(SessionRow.user_id) == me.user_id, day.is_not(None), condition)
        .order_by(day, col(SessionRow.game))
    )
    return [DailyGame(**row) for row in tx.core.execute(games).mappings()]


def summary(tx: Transaction, challenge_id: str) -> DailySummary:
    if not challenges.load(tx, challenge_id).day:
        raise Refusal("not_found", "That challenge is not a daily puzzle.")
    # SQLite uses a partial index only for a condition that is spelt as the index's is.
    deleted = select(UserRow.id).where(text("deleted = TRUE"))
    results = (
        select(SessionRow.status, SessionRow.tries_used, func.count())
        .filter_by(challenge_id=challenge_id, round=1, late=False)
        .where(col(SessionRow.finished_at).is_not(None), col(SessionRow.user_id).not_in(deleted))
        .group_by(col(SessionRow.status), col(SessionRow.tries_used))
    )
    return _summarise({(status, tries): n for status, tries, n in tx.core.execute(results)})


def _summarise(games_by_result: Mapping[tuple[Any, int | None], int]) -> DailySummary:
    wins = {tries or 0: n for (status, tries), n in games_by_result.items() if status == "won"}
    return DailySummary(
        played=sum(games_by_result.values()),
        won=sum(wins.values()),
        wins_by_tries={str(tries): wins[tries] for tries in sorted(wins)},
    )
