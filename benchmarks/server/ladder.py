"""How the ladder and a group's week grow with the stored games."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from random import Random

from benchmarks.server.load import Run, in_turns, read
from benchmarks.server.seeding import (
    NOW,
    TODAY,
    game_columns,
    game_row,
    halved,
    insert,
    opening,
    seed,
)
from sqlmodel import select

from parlour.features.accounts.tables import UserRow
from parlour.features.memberships.tables import MemberRow
from parlour.features.sessions.tables import SessionRow
from support.api import ApiUser
from support.apps import connected
from support.groups import Group
from support.servers import running_server

FRIENDS = 8
# Half are ranked games. The rest are the dailies of so many days, by 500 players and the friends.
SIZES = {10_000: 10, 1_000_000: 1000}


def _add_dailies(database: str, days: int) -> None:
    rng, endings = Random(1), [game_columns(halved(opening(n))) for n in range(1, 101)]
    with connected(database) as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        players = {*connection.scalars(select(MemberRow.user_id))}
        players |= {*connection.scalars(select(UserRow.id).limit(500))}
        games = (
            game_row(player, rng.choice(endings), NOW - timedelta(days=age))
            | {"ranked": False, "day": TODAY - timedelta(days=age), "points": 100}
            for age in range(days)
            for player in players
        )
        insert(connection, SessionRow, games)


def ladder(folder: str) -> None:
    loads: dict[str, Callable[[], Run]] = {}
    with ExitStack() as stack:
        for size, days in SIZES.items():
            _, token = seed(
                database := f"sqlite:///{folder}/{size}.db", size // 2, 0, users=size // 100
            )
            url = stack.enter_context(running_server(database)).url
            names = (f"Friend {number}" for number in range(1, FRIENDS))
            friends = Group(ApiUser(url, token), *names, kind="friends")
            _add_dailies(database, days)
            paths = {"ladder": "/leaderboards/number?by=skill", "week": f"{friends.path}/week"}
            for name, path in paths.items():
                loads[f"{name}, {size:,}"] = partial(read, f"{url}/api/v1{path}", token, 8, 2)
        rates = in_turns(dict(sorted(loads.items())))
    for name in ("ladder", "week"):
        small, large = (rates[f"{name}, {size:,}"] for size in SIZES)
        print(f"{name}: {small / large:.2f} times slower with 100 times the games")
