"""Accounts in order, by points or by skill."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Table
from sqlmodel import col, func, select

from parlour.errors import Refusal, invalid
from parlour.features.accounts.tables import UserRow
from parlour.features.scores.counting import ALL_LEVELS, period_starts
from parlour.features.scores.schemas import Leaderboard, LeaderboardQuery, SolverMark, Standing
from parlour.features.scores.skill import skill_of
from parlour.features.scores.tables import LeaderboardRow, TallyRow
from parlour.games import GAMES
from parlour.games.interface import AnyGame
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

# By game and level. `python -m benchmarks.solvers ladder` writes it.
SOLVER_MARKS_FILE = Path(__file__).with_name("solver_marks.json")
SOLVER_MARKS = TypeAdapter(dict[str, dict[str, SolverMark]]).validate_json(
    SOLVER_MARKS_FILE.read_bytes()
)


def find_game(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal(
            "not_found", _("There is no such game. Choose from: {games}.", games=", ".join(GAMES))
        )
    return GAMES[name]


def leaderboard(tx: Transaction, name: str, query: LeaderboardQuery) -> Leaderboard:
    game = find_game(name)
    level = game.level(query.level).name
    board = {"game": name, "level": level, "kind": "bot" if query.bots else "person"}
    if query.by == "points":
        board["level"] = ALL_LEVELS if query.level is None else level
        board |= {"period": query.period, "since": period_starts(tx)[query.period]}
        return _page(tx, table_of(LeaderboardRow), board, query)
    if query.period != "all":
        raise invalid("period", _("Skill goes by the latest games, and so has no period."))
    if query.bots and game.uses_phrases:  # A script can look the phrases up.
        return Leaderboard(items=[], next_cursor=None)
    ladder = _page(tx, table_of(TallyRow), board, query)
    ladder.solver = SOLVER_MARKS.get(name, {}).get(level)
    return ladder


def _page(
    tx: Transaction, table: Table, board: dict[str, str], query: LeaderboardQuery
) -> Leaderboard:
    measure = table.c[query.by]
    on_board = *(table.c[name] == value for name, value in board.items()), measure.is_not(None)
    best_first: Any = (
        select(UserRow.username, measure.label("measure"))
        .add_columns(*table.c)
        .join(table, table.c.user_id == col(UserRow.id))
        .where(*on_board)
        .order_by(measure.desc(), table.c.user_id.desc())
    )
    rows = tx.exec(best_first.offset(query.number).limit(query.rows_to_fetch)).all()
    lines: list[Standing] = []
    for index, row in enumerate(rows):
        if not lines:  # A tie may have begun on the page before.
            rank = tx.exec(select(func.count()).where(*on_board, measure > row.measure)).one() + 1
        elif row.measure != rows[index - 1].measure:
            rank = query.number + index + 1
        error = skill_of(row.recent).error if query.by == "skill" else None
        lines.append(Standing(**row._asdict(), rank=rank, skill_error=error))
    return Leaderboard.at_offset(lines, query)
