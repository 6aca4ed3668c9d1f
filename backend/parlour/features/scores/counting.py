"""Counting games, in the transactions that start and finish them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter

from sqlalchemy import bindparam, text

from parlour.features.accounts.tokens import Identity
from parlour.features.scores.schemas import Period
from parlour.features.scores.tables import TallyRow
from parlour.kit.clock import monday_of
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction

ALL_LEVELS = ""

_tallies = table_of(TallyRow)
_this_tally = [column == bindparam(f"its_{column.name}") for column in _tallies.primary_key]
LOCK_TALLY = _tallies.select().where(*_this_tally).with_for_update()
UPDATE_TALLY = _tallies.update().where(*_this_tally)
INSERT_TALLY = _tallies.insert()

ADD_UNFINISHED = text("""
    INSERT INTO tallies AS old (user_id, game, level, ranked, unfinished,
        played, won, points, current_streak, best_streak, wins_by_tries)
    VALUES (:user_id, :game, :level, TRUE, 1, 0, 0, 0, 0, 0, '{}')
    ON CONFLICT (user_id, game, level, ranked) DO UPDATE SET unfinished = old.unfinished + 1
""")

# A row whose period has passed starts again from nothing.
ADD_TO_LEADERBOARD = text("""
    INSERT INTO leaderboards AS old (user_id, game, level, period, since, kind, played, won, points)
    VALUES (:user_id, :game, :level, :period, :since, :kind, :played, :won, :points)
    ON CONFLICT (user_id, game, level, period) DO UPDATE SET
        played = excluded.played + CASE WHEN old.since < excluded.since THEN 0 ELSE old.played END,
        won = excluded.won + CASE WHEN old.since < excluded.since THEN 0 ELSE old.won END,
        points = excluded.points + CASE WHEN old.since < excluded.since THEN 0 ELSE old.points END,
        since = CASE WHEN old.since < excluded.since THEN excluded.since ELSE old.since END
""")


@dataclass(frozen=True)
class FinishedGame:
    game: str
    level: str
    ranked: bool
    won: bool
    tries: int
    points: int


def period_starts(today: date) -> dict[Period, str]:
    return {"all": "", "week": monday_of(today).isoformat(), "day": today.isoformat()}


def count_ranked_start(tx: Transaction, me: Identity, game: str, level: str) -> None:
    """So that a game which is abandoned before a risky guess still shows."""
    tx.core.execute(ADD_UNFINISHED, {"user_id": me.user_id, "game": game, "level": level})


def count_games(tx: Transaction, me: Identity, games: Sequence[FinishedGame]) -> None:
    """They count in the order given, which matters to a streak."""
    tally_of = attrgetter("game", "level", "ranked")
    by_tally = [list(alike) for _, alike in groupby(sorted(games, key=tally_of), tally_of)]
    for alike in by_tally:
        _add_to_tally(tx, me, alike)
    for alike in by_tally:
        if alike[0].ranked:
            _add_to_leaderboards(tx, me, alike)


def _add_to_tally(tx: Transaction, me: Identity, games: list[FinishedGame]) -> None:
    first = games[0]
    key = {"user_id": me.user_id, "game": first.game, "level": first.level, "ranked": first.ranked}
    where = {f"its_{name}": value for name, value in key.items()}
    old = dict(tx.core.execute(LOCK_TALLY, where).mappings().first() or {})
    streak, best_streak = old.get("current_streak", 0), old.get("best_streak", 0)
    wins_by_tries = old.get("wins_by_tries", {})
    for game in games:
        streak = streak + 1 if game.won else 0
        best_streak = max(streak, best_streak)
        if game.won:
            wins_by_tries[str(game.tries)] = wins_by_tries.get(str(game.tries), 0) + 1
    new = {name: old.get(name, 0) + amount for name, amount in _sums(games).items()}
    new |= {"current_streak": streak, "best_streak": best_streak, "wins_by_tries": wins_by_tries}
    if first.ranked:
        new["unfinished"] = old.get("unfinished", 0) - len(games)
    if old:
        tx.core.execute(UPDATE_TALLY, where | new)
    else:
        tx.core.execute(INSERT_TALLY, key | new)


def _add_to_leaderboards(tx: Transaction, me: Identity, games: list[FinishedGame]) -> None:
    gain = {"user_id": me.user_id, "kind": me.kind, **_sums(games)}
    boards = [
        {"game": games[0].game, "level": level, "period": period, "since": since}
        for level in (ALL_LEVELS, games[0].level)
        for period, since in period_starts(tx.today).items()
    ]
    tx.core.execute(ADD_TO_LEADERBOARD, [board | gain for board in boards])


def _sums(games: list[FinishedGame]) -> dict[str, int]:
    return {
        "played": len(games),
        "won": sum(game.won for game in games),
        "points": sum(game.points for game in games),
    }
