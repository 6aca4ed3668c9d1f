"""Daily puzzles: challenges that the house sets when a day's first caller asks for them."""

from collections import Counter
from datetime import date, timedelta

from sqlmodel import col, func, select

from parlour.errors import Refusal
from parlour.features.challenges import rounds, service as challenges
from parlour.features.challenges.creation import new_challenge
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.tables import ChallengeRow, RoundRow
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.drawing import sample_phrases
from parlour.games import GAMES
from parlour.games.interface import AnyGame, Phrase
from parlour.kit.database.transactions import Database, Transaction
from parlour.kit.i18n import _

YEAR = timedelta(days=366)


async def puzzles_of(
    database: Database, builtin_packs: BuiltinPacks, day: date | None, language: str
) -> list[Challenge]:
    dailies = await database.read(_find, day, language)
    if not dailies.keys() >= GAMES.keys():
        dailies = await database.write(_set_missing, builtin_packs, day, language)
    return [dailies[name] for name in GAMES]


def first_day(tx: Transaction) -> date:
    earliest = tx.exec(select(func.min(ChallengeRow.day))).one()
    return min(earliest or tx.today, tx.today)


def _find(tx: Transaction, day: date | None, language: str) -> dict[str, Challenge]:
    day = day or tx.today
    challenges.require_begun(tx, day)
    if day < tx.today and day < first_day(tx):
        raise Refusal(
            "not_found", _("The daily puzzles here began on {date}.", date=str(first_day(tx)))
        )
    wanted = {(name, _language_for(game, language)) for name, game in GAMES.items()}
    rows = tx.exec(
        select(ChallengeRow)
        .filter_by(day=day)
        .where(col(ChallengeRow.language).in_(["en", language]))
    )
    return {
        row.game: challenges.show(tx, row) for row in rows if (row.game, row.language) in wanted
    }


def _language_for(game: AnyGame, language: str) -> str:
    """A puzzle without a phrase is the same for all."""
    return language if game.uses_phrases else "en"


def _set_missing(
    tx: Transaction, builtin_packs: BuiltinPacks, day: date | None, language: str
) -> dict[str, Challenge]:
    """When two workers get here at once, the table's unique constraint lets one of them win."""
    dailies = _find(tx, day, language)
    for name, game in GAMES.items():
        if name not in dailies:
            row = new_challenge(tx, game, game.level(None), _language_for(game, language))
            row.day = day or tx.today
            phrases = (
                [_fresh_phrase(tx, builtin_packs, game, row.day, language)]
                if game.uses_phrases
                else []
            )
            rounds.store(tx, tx.insert(row), rounds.deal_drawn(game, row.stored_level, 1, phrases))
            dailies[name] = challenges.show(tx, row)
    return dailies


def _fresh_phrase(
    tx: Transaction, builtin_packs: BuiltinPacks, game: AnyGame, day: date, language: str
) -> Phrase:
    """One that no daily has within a year of this day. A smaller pack goes round in turns."""
    around = (
        select(col(ChallengeRow.day), RoundRow.secret)
        .join(RoundRow)
        .where(ChallengeRow.game == game.name, ChallengeRow.language == language)
        .where(col(ChallengeRow.day).between(day - YEAR, day + YEAR))
    )
    nearest_first = sorted(tx.exec(around), key=lambda row: abs((row[0] or day) - day))
    used = [str(secret).casefold() for _day, secret in nearest_first]
    drawn = sample_phrases(tx, builtin_packs, game, None, language, len(used) + 1)
    recent, times = set(used[: len(drawn) // 2]), Counter(used)
    return min(drawn, key=lambda p: (p.text.casefold() in recent, times[p.text.casefold()]))
