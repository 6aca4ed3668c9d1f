"""Adding to a seeded database what is slow to export or to delete."""

import secrets
from datetime import timedelta
from functools import cache
from random import Random
from string import ascii_lowercase

from benchmarks.server.seeding import GAME, NOW, game_columns, game_row, halved, insert, opening
from sqlalchemy import Connection
from sqlmodel import col, select, update

from parlour.features.accounts.passwords import hash_password
from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.accounts.tokens import digest_of
from parlour.features.activity.tables import ActivityRow
from parlour.features.packs.blocks import to_blocks
from parlour.features.packs.tables import BlockRow, PackRow
from parlour.features.scores.tables import TallyRow
from parlour.features.sessions.tables import SessionRow
from parlour.games.interface import Phrase
from support.api import PASSWORD
from support.apps import connected


@cache
def phrase_file() -> bytes:
    """100,000 phrases that nearly fill the 5 MiB of an upload."""
    rng = Random(1)
    words = ["".join(rng.choices(ascii_lowercase, k=7)) for _ in range(5000)]
    return "\n".join(" ".join(rng.choices(words, k=6)) for _ in range(100_000)).encode()


def _owner_of(connection: Connection, token: str) -> str:
    return connection.scalars(select(TokenRow.user_id).filter_by(digest=digest_of(token))).one()


def add_password(database_url: str, token: str) -> None:
    with connected(database_url) as connection:
        owner = update(UserRow).where(col(UserRow.id) == _owner_of(connection, token))
        connection.execute(owner.values(password_hash=hash_password(PASSWORD)))


def add_packs(database_url: str, token: str, count: int) -> None:
    blocks = to_blocks([Phrase(line) for line in phrase_file().decode().split("\n")])
    pack = {"name": "Full", "size": 100_000, "extra_keys": "", "created_at": NOW}
    with connected(database_url) as connection:
        for id in map(str, range(count)):
            insert(
                connection, PackRow, [pack | {"id": id, "owner_id": _owner_of(connection, token)}]
            )
            rows = ({"pack_id": id, "number": n, "lines": b} for n, b in enumerate(blocks))
            insert(connection, BlockRow, rows)


def add_idle_guests(database_url: str, count: int) -> None:
    """Each played one game, a year ago."""
    ids, then = [secrets.token_hex(8) for _ in range(count)], NOW - timedelta(days=365)
    game = game_columns(halved(opening(50)))
    tally = dict.fromkeys(("played", "won", "points", "current_streak", "best_streak"), 1)
    tally |= {"game": GAME.name, "level": "normal", "ranked": True, "wins_by_tries": {}}
    tally["kind"] = "guest"
    guest, login = {"kind": "guest", "created_at": then}, {"created_at": then, "last_used_at": then}
    line = {"kind": "game", "text": GAME.log_line, "at": then}
    with connected(database_url) as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        insert(
            connection, UserRow, ({"id": i, "username": i, "username_key": i} | guest for i in ids)
        )
        insert(connection, TokenRow, ({"user_id": i, "digest": digest_of(i)} | login for i in ids))
        insert(connection, SessionRow, (game_row(i, game, then) for i in ids))
        insert(connection, ActivityRow, ({"user_id": i} | line for i in ids))
        insert(connection, TallyRow, ({"user_id": i} | tally for i in ids))
