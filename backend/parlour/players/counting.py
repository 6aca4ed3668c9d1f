"""Adding finished games to their player's totals, in the transaction that finishes them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam

from parlour.database.columns import table_of
from parlour.database.transactions import Transaction
from parlour.players.tables import PlayerRow


class RoundTotals(NamedTuple):
    late: int = 0
    played: int = 0
    won: int = 0
    points: int = 0
    tries: int = 0
    hints: int = 0
    seen_before: int = 0
    milliseconds: int = 0
    charged_tries: int = 0
    charged_tries_squared: int = 0


_players = table_of(PlayerRow)
ADD_TO_PLAYER = (
    _players.update()
    .where(_players.c.challenge_id == bindparam("challenge"))
    .where(_players.c.user_id == bindparam("user"))
    .values({name: _players.c[name] + bindparam(f"more_{name}") for name in RoundTotals._fields})
)


def count_rounds(
    tx: Transaction, challenge_id: str, user_id: str, rounds: Sequence[RoundTotals]
) -> None:
    sums = map(sum, zip(*rounds, strict=True))
    more = {f"more_{name}": amount for name, amount in zip(RoundTotals._fields, sums, strict=True)}
    tx.core.execute(ADD_TO_PLAYER, {"challenge": challenge_id, "user": user_id, **more})
