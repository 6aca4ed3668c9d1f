"""Daily puzzles: challenges that the house sets when the day's first caller asks."""

from sqlmodel import select

from parlour.challenges import rounds, service
from parlour.challenges.creation import new_challenge
from parlour.challenges.schemas import Challenge
from parlour.database.transactions import Database, Transaction
from parlour.games import GAMES
from parlour.packs.builtin import BuiltinPacks
from parlour.packs.drawing import sample_phrases
from parlour.players.tables import ChallengeRow


async def todays_puzzles(database: Database, builtin_packs: BuiltinPacks) -> list[Challenge]:
    dailies = await database.read(_find)
    if not dailies.keys() >= GAMES.keys():
        dailies = await database.write(_set_missing, builtin_packs)
    return [dailies[name] for name in GAMES]


def _find(tx: Transaction) -> dict[str, Challenge]:
    rows = tx.exec(select(ChallengeRow).where(ChallengeRow.day == tx.today))
    return {row.game: service.show(tx, row) for row in rows}


def _set_missing(tx: Transaction, builtin_packs: BuiltinPacks) -> dict[str, Challenge]:
    """When two workers get here at once, the table's unique day and game lets one of them win."""
    dailies = _find(tx)
    for name, game in GAMES.items():
        if name not in dailies:
            row = new_challenge(tx, game, game.level(None))
            row.day = tx.today
            phrases = sample_phrases(tx, builtin_packs, game, None, 1)
            rounds.store(tx, tx.insert(row), rounds.deal_drawn(game, row.stored_level, 1, phrases))
            dailies[name] = service.show(tx, row)
    return dailies
