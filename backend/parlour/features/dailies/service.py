"""Daily puzzles: challenges that the house sets when a day's first caller asks for them."""

from datetime import date

from sqlmodel import func, select

from parlour.errors import Refusal
from parlour.features.challenges import rounds, service as challenges
from parlour.features.challenges.creation import new_challenge
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.drawing import sample_phrases
from parlour.games import GAMES
from parlour.kit.database.transactions import Database, Transaction


async def puzzles_of(
    database: Database, builtin_packs: BuiltinPacks, day: date | None
) -> list[Challenge]:
    dailies = await database.read(_find, day)
    if not dailies.keys() >= GAMES.keys():
        dailies = await database.write(_set_missing, builtin_packs, day)
    return [dailies[name] for name in GAMES]


def first_day(tx: Transaction) -> date:
    earliest = tx.exec(select(func.min(ChallengeRow.day))).one()
    return min(earliest or tx.today, tx.today)


def _find(tx: Transaction, day: date | None) -> dict[str, Challenge]:
    day = day or tx.today
    if day > tx.today:
        raise Refusal("not_found", f"That day has not come yet. Here it is {tx.today}.")
    if day < tx.today and day < first_day(tx):
        raise Refusal("not_found", f"The daily puzzles here began on {first_day(tx)}.")
    rows = tx.exec(select(ChallengeRow).filter_by(day=day))
    return {row.game: challenges.show(tx, row) for row in rows}


def _set_missing(
    tx: Transaction, builtin_packs: BuiltinPacks, day: date | None
) -> dict[str, Challenge]:
    """When two workers get here at once, the table's unique day and game lets one of them win."""
    dailies = _find(tx, day)
    for name, game in GAMES.items():
        if name not in dailies:
            row = new_challenge(tx, game, game.level(None))
            row.day = day or tx.today
            phrases = sample_phrases(tx, builtin_packs, game, None, 1)
            rounds.store(tx, tx.insert(row), rounds.deal_drawn(game, row.stored_level, 1, phrases))
            dailies[name] = challenges.show(tx, row)
    return dailies
