"""Databases to measure on, written in bulk. The rows are shaped by the real rules."""

import secrets
from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random
from typing import Any

from sqlalchemy import Connection
from sqlmodel import SQLModel

from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.accounts.tokens import digest_of
from parlour.features.activity.tables import ActivityRow
from parlour.features.scores.counting import ALL_LEVELS
from parlour.features.scores.skill import skill_columns
from parlour.features.scores.tables import LeaderboardRow, TallyRow
from parlour.features.sessions import moves
from parlour.features.sessions.tables import SessionRow
from parlour.games import GAMES
from parlour.games.scoring import score
from parlour.kit.clock import monday_of
from parlour.kit.database.columns import table_of
from parlour.kit.database.engine import open_engine, read_url
from parlour.kit.database.migrate import migrate

GAME = GAMES["number"]
LEVEL = GAME.level("normal")
NOW = datetime.now(UTC)
TODAY = NOW.astimezone().date()
PERIODS = {"all": "", "week": monday_of(TODAY).isoformat(), "day": TODAY.isoformat()}
GAMES_A_USER = 100
FEWEST_USERS = 1000


def seed(
    database_url: str, finished: int, fresh: int, users: int = FEWEST_USERS
) -> tuple[list[str], str]:
    """Returns the fresh games as "id token", and the token of who played a tenth of the rest."""
    migrate(database_url)
    rng = Random(1)
    ids = [secrets.token_hex(8) for _ in range(max(users, finished // GAMES_A_USER))]
    tokens = {user: secrets.token_urlsafe(32) for user in ids}
    engine = open_engine(read_url(database_url), connections=1)
    with engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        connection.exec_driver_sql("BEGIN")
        _add_users(connection, tokens)
        _add_history(connection, ids, finished, rng)
        openings = [game_columns(opening(secret)) for secret in range(1, 101)]
        games = [game_row(rng.choice(ids), rng.choice(openings), NOW) for _ in range(fresh)]
        insert(connection, SessionRow, games)
    engine.dispose()
    return [f"{game['id']} {tokens[game['user_id']]}" for game in games], tokens[ids[0]]


def insert(connection: Connection, model: type[SQLModel], rows: Any) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, 20_000)):
        connection.execute(table_of(model).insert(), batch)


def _add_users(connection: Connection, tokens: dict[str, str]) -> None:
    person = {"kind": "person", "created_at": NOW}
    login = {"created_at": NOW, "last_used_at": NOW}
    users = ({"id": id, "username": id, "username_key": id, **person} for id in tokens)
    logins = ({"user_id": id, "digest": digest_of(tokens[id]), **login} for id in tokens)
    insert(connection, UserRow, users)
    insert(connection, TokenRow, logins)


def opening(secret: int) -> moves.Position:
    return moves.Position(GAME, LEVEL, "classic", GAME.deal(LEVEL, secret)[1], secret)


def halved(position: moves.Position) -> moves.Position:
    while position.status == "playing":
        board: Any = GAME.board(position.play)
        position = moves.guess(position, (board.low + board.high) // 2, Random(0))
    return position


def game_columns(position: moves.Position) -> dict[str, Any]:
    tries = len(position.play.turns)
    columns = {
        "play": position.play.model_dump(),
        "secret": position.secret,
        "status": position.status,
    }
    if position.status == "playing":
        return columns
    points = score(LEVEL, tries, 0) if position.status == "won" else 0
    return columns | {"score": points, "tries_used": tries, "hints_used": 0, "finished_at": NOW}


def game_row(user: str, columns: dict[str, Any], at: datetime) -> dict[str, Any]:
    kind = {"game": GAME.name, "level": LEVEL.name, "mode": "classic", "ranked": True}
    kind |= {"max_tries": LEVEL.tries, "max_hints": LEVEL.hints, "stake": LEVEL.stake}
    return {
        "id": secrets.token_hex(8),
        "user_id": user,
        "created_at": at,
        "question": None,
        **kind,
        **columns,
    }


def _add_history(connection: Connection, users: list[str], count: int, rng: Random) -> None:
    endings = [game_columns(halved(opening(secret))) for secret in range(1, 101)]
    totals = {user: {"played": 0, "won": 0, "points": 0} for user in users}
    recent: dict[str, list[int]] = {user: [] for user in users}
    for start in range(0, count, 20_000):
        games = []
        for number in range(start, min(count, start + 20_000)):
            user = users[0] if number % 10 == 0 else rng.choice(users)
            game = game_row(user, rng.choice(endings), NOW - timedelta(milliseconds=count - number))
            totals[user]["played"] += 1
            totals[user]["won"] += game["status"] == "won"
            totals[user]["points"] += game["score"]
            recent[user].append(game["score"])
            games.append(game)
        insert(connection, SessionRow, games)
        line = {"kind": "game", "text": GAME.log_line, "at": NOW}
        insert(
            connection,
            ActivityRow,
            ({"user_id": g["user_id"], "session_id": g["id"], **line} for g in games),
        )
    streaks = {"ranked": True, "current_streak": 0, "best_streak": 0, "wins_by_tries": {}}
    streaks |= {"level": LEVEL.name, "kind": "person"}
    scores = [{"user_id": user, "game": GAME.name, **total} for user, total in totals.items()]
    insert(
        connection,
        TallyRow,
        (row | streaks | skill_columns(recent[row["user_id"]]) for row in scores),
    )
    for level in (ALL_LEVELS, LEVEL.name):
        for period, since in PERIODS.items():
            board = {"level": level, "period": period, "since": since, "kind": "person"}
            insert(connection, LeaderboardRow, (row | board for row in scores))
