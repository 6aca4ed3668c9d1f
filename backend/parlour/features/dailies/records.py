"""How a player has done in the dailies, and how everybody did in one."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from sqlmodel import case, col, func, select

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service as challenges
from parlour.features.challenges.tables import PlayerRow
from parlour.features.dailies.schemas import DailyCalendar, DailyGame, DailyRecord, DailySummary
from parlour.features.dailies.service import first_day
from parlour.features.dailies.streaks import streaks
from parlour.features.sessions.tables import SessionRow
from parlour.games import GAMES
from parlour.kit.database.transactions import Transaction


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
    result = col(PlayerRow.won), col(PlayerRow.tries)
    finished = select(*result, func.count()).filter_by(challenge_id=challenge_id, played=1)
    counts = tx.exec(finished.group_by(*result))
    return _summarise({("won" if won else "lost", tries): n for won, tries, n in counts})


def _summarise(games_by_result: Mapping[tuple[Any, int | None], int]) -> DailySummary:
    wins = {tries or 0: n for (status, tries), n in games_by_result.items() if status == "won"}
    return DailySummary(
        played=sum(games_by_result.values()),
        won=sum(wins.values()),
        wins_by_tries={str(tries): wins[tries] for tries in sorted(wins)},
    )
