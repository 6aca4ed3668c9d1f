"""Adding a finished game to its player's totals, in the transaction that finishes it."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import bindparam

from parlour.database.columns import table_of
from parlour.database.transactions import Transaction
from parlour.players.deadlines import is_round_open
from parlour.players.tables import ChallengeRow, PlayerRow


@dataclass(frozen=True)
class RoundTotals:
    late: int = 0
    played: int = 0
    won: int = 0
    points: int = 0
    tries: int = 0
    hints: int = 0
    milliseconds: int = 0


_players = table_of(PlayerRow)
ADD_TO_PLAYER = (
    _players.update()
    .where(_players.c.challenge_id == bindparam("challenge"))
    .where(_players.c.user_id == bindparam("user"))
    .values({f.name: _players.c[f.name] + bindparam(f"more_{f.name}") for f in fields(RoundTotals)})
)


def count_round(
    tx: Transaction, challenge_id: str, number: int | None, user_id: str, totals: RoundTotals
) -> RoundTotals:
    """Returns what was added: `totals`, or one late game."""
    challenge = tx.get(ChallengeRow, challenge_id)
    if challenge and not is_round_open(tx, challenge, number):
        totals = RoundTotals(late=1)
    more = {f"more_{name}": amount for name, amount in asdict(totals).items()}
    tx.core.execute(ADD_TO_PLAYER, {"challenge": challenge_id, "user": user_id, **more})
    return totals
