"""Counting games, in the transactions that start and finish them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any

from sqlalchemy import bindparam, text

from parlour.features.accounts.tokens import Identity
from parlour.features.scores.schemas import Period
from parlour.features.scores.skill import skill_columns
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

COUNTS = "played", "won", "points", "unfinished", "current_streak", "best_streak"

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
    id: str
    game: str
    level: str
    ranked: bool
    won: bool
    tries: int
    points: int


def period_starts(tx: Transaction) -> dict[Period, str]:
    """Everybody shares a leaderboard, so its days are the server's."""
    today = tx.now.astimezone(tx.settings.time_zone).date()
    return {"all": "", "week": monday_of(today).isoformat(), "day": today.isoformat()}


def count_ranked_start(tx: Transaction, me: Identity, id: str, game: str, level: str) -> None:
    """So that a game which is abandoned before a risky guess still shows."""
    with _tally(tx, me, game, level, ranked=True) as tally:
        tally["unfinished"] += 1
        tally |= skill_columns([*tally["recent"], id])


def count_games(tx: Transaction, me: Identity, games: Sequence[FinishedGame]) -> None:
    """They count in the order given, which matters to a streak."""
    tally_of = attrgetter("game", "level", "ranked")
    by_tally = [list(alike) for _, alike in groupby(sorted(games, key=tally_of), tally_of)]
    for alike in by_tally:
        _add_to_tally(tx, me, alike)
    for alike in by_tally:
        if alike[0].ranked:
            _add_to_leaderboards(tx, me, alike)


@contextmanager
def _tally(
    tx: Transaction, me: Identity, game: str, level: str, ranked: bool
) -> Iterator[dict[str, Any]]:
    """Its columns, to be changed. It is locked, and stored afterwards."""
    key = {"user_id": me.user_id, "game": game, "level": level, "ranked": ranked}
    where = {f"its_{name}": value for name, value in key.items()}
    old = tx.core.execute(LOCK_TALLY, where).mappings().first()
    if old:
        yield (tally := {name: old[name] for name in (*COUNTS, "wins_by_tries", "recent")})
        tx.core.execute(UPDATE_TALLY, where | tally)
    else:
        yield (tally := dict.fromkeys(COUNTS, 0) | {"wins_by_tries": {}, "recent": []})
        tx.core.execute(INSERT_TALLY, key | tally | {"kind": me.kind})


def _add_to_tally(tx: Transaction, me: Identity, games: list[FinishedGame]) -> None:
    first = games[0]
    with _tally(tx, me, first.game, first.level, first.ranked) as tally:
        wins_by_tries = tally["wins_by_tries"]
        for game in games:
            tally["current_streak"] = tally["current_streak"] + 1 if game.won else 0
            tally["best_streak"] = max(tally["current_streak"], tally["best_streak"])
            if game.won:
                wins_by_tries[str(game.tries)] = wins_by_tries.get(str(game.tries), 0) + 1
        tally |= {name: tally[name] + amount for name, amount in _sums(games).items()}
        if first.ranked:
            tally["unfinished"] -= len(games)
            points = {game.id: game.points for game in games}
            tally |= skill_columns([points.get(each, each) for each in tally["recent"]])


def _add_to_leaderboards(tx: Transaction, me: Identity, games: list[FinishedGame]) -> None:
    gain = {"user_id": me.user_id, "kind": me.kind, **_sums(games)}
    periods = period_starts(tx).items()
    boards = [
        {"game": games[0].game, "level": level, "period": period, "since": since}
        for level in (ALL_LEVELS, games[0].level)
        for period, since in periods
    ]
    tx.core.execute(ADD_TO_LEADERBOARD, [board | gain for board in boards])


def _sums(games: list[FinishedGame]) -> dict[str, int]:
    return {
        "played": len(games),
        "won": sum(game.won for game in games),
        "points": sum(game.points for game in games),
    }
