"""How a player has done in the dailies, and how everybody did in one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any

from sqlmodel import case, col, func, select

from parlour.errors import Refusal
from parlour.features.accounts import users
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service as challenges
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.dailies.counted import first_games
from parlour.features.dailies.schemas import (
    DailyCalendar,
    DailyGame,
    DailyRecord,
    DailyStreak,
    DailySummary,
)
from parlour.features.dailies.service import first_day
from parlour.features.dailies.streaks import Result, streaks
from parlour.features.sessions.tables import SessionRow
from parlour.games import GAMES
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _


def own_records(tx: Transaction, me: Identity) -> list[DailyRecord]:
    games, today = _games_of(tx, me.user_id), tx.today
    todays = {row.game: DailyGame(**row._asdict()) for row in games if row.date == today}
    return [
        DailyRecord(**dict(_streak(name, games, today, tx.utc_offset)), today=todays.get(name))
        for name in GAMES
    ]


def public_streaks(tx: Transaction, username: str) -> list[DailyStreak]:
    """By the day where they last played, which may be behind the reader's."""
    games = _games_of(tx, users.get_account(tx, username).id)
    known = [row.utc_offset for row in games if row.utc_offset is not None]
    utc_offset = known[-1] if known else tx.utc_offset
    today = (tx.now + timedelta(minutes=utc_offset)).date()
    return [_streak(name, games, today, utc_offset) for name in GAMES]


def _streak(name: str, rows: Sequence[Any], today: date, utc_offset: int) -> DailyStreak:
    games = [row for row in rows if row.game == name and not row.late]
    results = {game.date: Result(game.status, game.utc_offset) for game in games}
    current, best = streaks(results, today, utc_offset)
    finished = Counter(
        (g.status == "won", g.tries, g.points) for g in games if g.status != "playing"
    )
    summary = _summarise((*result, count) for result, count in finished.items())
    return DailyStreak(**dict(summary), game=name, current_streak=current, best_streak=best)


def own_calendar(tx: Transaction, me: Identity, month: str | None) -> DailyCalendar:
    month = month or f"{tx.today:%Y-%m}"
    first = date.fromisoformat(f"{month}-01")
    last = (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    rows = _games_of(tx, me.user_id, col(SessionRow.day).between(first, last))
    games = [DailyGame(**row._asdict()) for row in rows]
    return DailyCalendar(month=month, first_day=first_day(tx), today=tx.today, items=games)


def _games_of(tx: Transaction, user_id: str, *conditions: Any) -> Sequence[Any]:
    day, is_over = col(SessionRow.day), col(SessionRow.status) != "playing"
    language = select(table_of(ChallengeRow).c.language).filter_by(id=SessionRow.challenge_id)
    games = (
        select(day.label("date"), SessionRow.game, col(SessionRow.id).label("session"))
        .add_columns(col(SessionRow.status), col(SessionRow.late))
        .add_columns(col(SessionRow.points), col(SessionRow.utc_offset))
        .add_columns(case((is_over, SessionRow.tries_used)).label("tries"))
        .add_columns(func.coalesce(language.scalar_subquery(), "en").label("language"))
        .add_columns(day, col(SessionRow.id), col(SessionRow.user_id), col(SessionRow.created_at))
        .where(col(SessionRow.user_id) == user_id, day.is_not(None), *conditions)
    )
    return first_games(tx.core.execute(games))


def summary(tx: Transaction, challenge_id: str) -> DailySummary:
    if not challenges.load(tx, challenge_id).day:
        raise Refusal("not_found", _("That challenge is not a daily puzzle."))
    result = col(PlayerRow.won), col(PlayerRow.tries), col(PlayerRow.points)
    finished = select(*result, func.count()).filter_by(challenge_id=challenge_id, played=1)
    return _summarise(tx.exec(finished.group_by(*result)))


def _summarise(counts: Iterable[Any]) -> DailySummary:
    """From how many games there were of each result: whether won, the tries and the points."""
    played, by_tries, by_points = 0, Counter[int](), Counter[int]()
    for won, tries, points, games in counts:
        played += games
        if won:
            by_tries[tries or 0] += games
            by_points[points or 0] += games
    return DailySummary(
        played=played,
        won=by_tries.total(),
        wins_by_tries={str(tries): wins for tries, wins in sorted(by_tries.items())},
        wins_by_points={str(points): wins for points, wins in sorted(by_points.items())},
    )
