"""Challenges gain rounds and players. Each stored one becomes a challenge of one round."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

TOTALS = ("begun", "late", "played", "won", "points", "tries", "hints")
CODE_ALPHABET = "34679ACDEFHJKMNPRTWXY"


def upgrade() -> None:
    _change_challenges()
    _create_rounds()
    players = _create_players()
    _change_sessions()
    with op.batch_alter_table("users") as users:
        users.add_column(sa.Column("seat_of", sa.String()))
        users.create_foreign_key(
            "fk_users_seat_of", "challenges", ["seat_of"], ["id"], ondelete="CASCADE"
        )
    _index_where("seat_of IS NOT NULL", "ix_users_seat_of", "users", "seat_of")
    _give_codes()
    _enter_players(players)


def _index_where(where: str, name: str, table: str, *columns: Any, unique: bool = False) -> None:
    clause = sa.text(where)
    op.create_index(
        name, table, columns, unique=unique, sqlite_where=clause, postgresql_where=clause
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _cascade(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], f"fk_{table}_{column}", ondelete="CASCADE")


def _change_challenges() -> None:
    columns: list[sa.Column[Any]] = [
        sa.Column("rounds", sa.Integer(), nullable=False, server_default="1"),
        sa.Column("ends_at", sa.DateTime(timezone=True)),
        *(sa.Column(name, sa.String()) for name in ("seed", "code", "title")),
        *map(_flag, ("by_roster", "private", "locked")),
    ]
    for column in columns:
        op.add_column("challenges", column)
    _index_where("code IS NOT NULL", "ix_challenges_code", "challenges", "code", unique=True)


def _create_rounds() -> None:
    op.create_table(
        "challenge_rounds",
        sa.Column("challenge_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("secret", sa.JSON(), nullable=False),
        sa.Column("play", sa.JSON(), nullable=False),
        _cascade("challenge_rounds", "challenge_id", "challenges.id"),
        sa.PrimaryKeyConstraint("challenge_id", "number", name="pk_challenge_rounds"),
    )
    op.execute("INSERT INTO challenge_rounds SELECT id, 1, secret, play FROM challenges")
    op.drop_column("challenges", "secret")
    op.drop_column("challenges", "play")


def _create_players() -> sa.Table:
    table = "challenge_players"
    players = op.create_table(
        table,
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        *(
            sa.Column(name, sa.String(), nullable=False)
            for name in ("challenge_id", "user_id", "name", "named_by")
        ),
        *(sa.Column(n, sa.String()) for n in ("name_key", "code", "start_key", "start_request")),
        *map(_flag, ("removed", "listed")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in TOTALS),
        sa.Column("milliseconds", sa.BigInteger(), nullable=False),
        _cascade(table, "challenge_id", "challenges.id"),
        _cascade(table, "user_id", "users.id"),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        sa.UniqueConstraint("user_id", "challenge_id", name=f"uq_{table}_user_id_challenge_id"),
        sa.UniqueConstraint("challenge_id", "name_key", name=f"uq_{table}_challenge_id_name_key"),
        sqlite_autoincrement=True,
    )
    _index_where("code IS NOT NULL", f"ix_{table}_code", table, "code", unique=True)
    op.create_index(f"ix_{table}_challenge_id_id", table, ["challenge_id", "id"])
    best_first: list[Any] = ["challenge_id", "listed", sa.text("points DESC"), "milliseconds", "id"]
    op.create_index(f"ix_{table}_standings", table, best_first)
    return players


def _change_sessions() -> None:
    table, in_challenge = "game_sessions", "challenge_id IS NOT NULL"
    op.add_column(table, sa.Column("round", sa.Integer()))
    op.add_column(table, sa.Column("points", sa.Integer()))
    op.add_column(table, _flag("late"))
    op.execute(f"UPDATE {table} SET round = 1 WHERE {in_challenge}")
    op.execute(f"""
        UPDATE {table} SET points = CASE
            WHEN status = 'won'
            THEN stake * (2 * max_tries - tries_used) / (max_tries * (1 << hints_used))
            ELSE 0 END
        WHERE {in_challenge} AND status != 'playing'
    """)
    op.drop_index(f"ix_{table}_challenge_id_user_id", table)
    own_games = ("challenge_id", "user_id", "round")
    _index_where(in_challenge, f"ix_{table}_{'_'.join(own_games)}", table, *own_games, unique=True)
    _index_where(
        f"{in_challenge} AND finished_at IS NULL", f"ix_{table}_under_way", table, *own_games
    )
    _index_where(
        f"{in_challenge} AND finished_at IS NOT NULL",
        f"ix_{table}_results",
        table,
        *("challenge_id", "round", sa.text("status DESC")),
        *("tries_used", "hints_used", "finished_at", "id"),
    )


def _give_codes() -> None:
    connection = op.get_bind()
    ids = connection.scalars(sa.text("SELECT id FROM challenges WHERE day IS NULL")).all()
    codes: set[str] = set()
    while len(codes) < len(ids):
        codes.add("".join(secrets.choice(CODE_ALPHABET) for _ in range(6)))
    if ids:
        rows = [{"id": id, "code": code} for id, code in zip(ids, codes, strict=True)]
        connection.execute(sa.text("UPDATE challenges SET code = :code WHERE id = :id"), rows)


def _enter_players(players: sa.Table) -> None:
    games = sa.text("""
        SELECT game.challenge_id, game.user_id, game.status, game.points, game.tries_used,
            game.hints_used, game.created_at, game.finished_at,
            CASE WHEN users.kind = 'guest' THEN COALESCE(game.nickname, users.username)
                ELSE users.username END AS name,
            challenges.author_chose AND challenges.author_id = game.user_id AS chose
        FROM game_sessions AS game
        JOIN users ON users.id = game.user_id
        JOIN challenges ON challenges.id = game.challenge_id
        ORDER BY game.challenge_id, game.created_at, game.id
    """).columns(created_at=sa.DateTime, finished_at=sa.DateTime)
    connection = op.get_bind()
    for _, its_games in groupby(connection.execute(games), lambda game: game.challenge_id):
        connection.execute(players.insert(), list(_players_of(its_games)))


def _players_of(games: Iterable[Any]) -> Iterator[dict[str, Any]]:
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for game in games:
        name = game.name
        while _name_key(name) in taken:
            copies[_name_key(game.name)] += 1
            name = f"{game.name} ({copies[_name_key(game.name)] + 1})"
        taken.add(_name_key(name))
        won = game.status == "won"
        seconds = (game.finished_at - game.created_at).total_seconds() if won else 0
        yield {
            "challenge_id": game.challenge_id,
            "user_id": game.user_id,
            "name": name,
            "name_key": _name_key(name),
            "named_by": "default",
            "listed": not game.chose,
            "begun": 1,
            "late": 0,
            "played": int(game.status != "playing"),
            "won": int(won),
            "points": game.points or 0,
            "tries": game.tries_used or 0,
            "hints": game.hints_used or 0,
            "milliseconds": max(0, round(seconds * 1000)),
        }


def _name_key(name: str) -> str:
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
