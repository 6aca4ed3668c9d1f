"""Reading scoreboards and leaderboards."""

from sqlmodel import col, func, select

from parlour.errors import Refusal
from parlour.features.accounts import users
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.scores.counting import ALL_LEVELS, period_starts
from parlour.features.scores.schemas import (
    Leaderboard,
    LeaderboardQuery,
    Score,
    Scoreboard,
    Standing,
    Totals,
)
from parlour.features.scores.tables import LeaderboardRow, TallyRow
from parlour.games import GAMES
from parlour.kit.database.transactions import Transaction

LEVEL_ORDER = [(game.name, level.name) for game in GAMES.values() for level in game.levels]


def own_scoreboard(tx: Transaction, me: Identity) -> Scoreboard:
    return _scoreboard(_scores_of(tx, me.user_id))


def public_scoreboard(tx: Transaction, username: str) -> Scoreboard:
    scores = _scores_of(tx, users.get_account(tx, username).id)
    return _scoreboard([score for score in scores if score.ranked])


def _scores_of(tx: Transaction, user_id: str) -> list[Score]:
    rows = tx.exec(select(TallyRow).where(TallyRow.user_id == user_id))
    scores = [Score(**row.model_dump(), lost=row.played - row.won) for row in rows]
    return sorted(scores, key=lambda s: (LEVEL_ORDER.index((s.game, s.level)), not s.ranked))


def _scoreboard(scores: list[Score]) -> Scoreboard:
    sums = {name: sum(getattr(score, name) for score in scores) for name in Totals.model_fields}
    # A program may divide by an item's `played`, so a level is listed from its first finished game.
    return Scoreboard(totals=Totals(**sums), items=[score for score in scores if score.played])


def leaderboard(tx: Transaction, game: str, query: LeaderboardQuery) -> Leaderboard:
    if game not in GAMES:
        raise Refusal("not_found", f"There is no such game. Choose from: {', '.join(GAMES)}.")
    level = ALL_LEVELS if query.level is None else GAMES[game].level(query.level).name
    on_board = (
        LeaderboardRow.game == game,
        LeaderboardRow.level == level,
        LeaderboardRow.period == query.period,
        LeaderboardRow.since == period_starts(tx.today)[query.period],
        LeaderboardRow.kind == ("bot" if query.bots else "person"),
    )
    rows = tx.exec(
        select(UserRow.username, LeaderboardRow.points, LeaderboardRow.won, LeaderboardRow.played)
        .join(UserRow, col(UserRow.id) == LeaderboardRow.user_id)
        .where(*on_board)
        .order_by(col(LeaderboardRow.points).desc(), col(LeaderboardRow.user_id).desc())
        .offset(query.number)
        .limit(query.rows_to_fetch)
    )
    lines: list[Standing] = []
    for place, (username, points, won, played) in enumerate(rows, start=query.number + 1):
        if lines:
            rank = lines[-1].rank if points == lines[-1].points else place
        else:  # A tie may have begun on the page before.
            ahead = select(func.count()).where(*on_board, LeaderboardRow.points > points)
            rank = tx.exec(ahead).one() + 1
        lines.append(Standing(rank=rank, username=username, points=points, won=won, played=played))
    return Leaderboard.at_offset(lines, query)
