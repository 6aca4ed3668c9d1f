"""Reading scoreboards."""

from sqlmodel import select

from parlour.features.accounts import users
from parlour.features.accounts.tokens import Identity
from parlour.features.scores.schemas import Score, Scoreboard, Totals
from parlour.features.scores.skill import FEWEST, skill_of
from parlour.features.scores.tables import TallyRow
from parlour.games import GAMES
from parlour.kit.database.transactions import Transaction

LEVEL_ORDER = [(game.name, level.name) for game in GAMES.values() for level in game.levels]


def own_scoreboard(tx: Transaction, me: Identity) -> Scoreboard:
    return _scoreboard(_scores_of(tx, me.user_id))


def public_scoreboard(tx: Transaction, username: str) -> Scoreboard:
    scores = _scores_of(tx, users.get_account(tx, username).id)
    return _scoreboard([score for score in scores if score.ranked])


def _scores_of(tx: Transaction, user_id: str) -> list[Score]:
    rows = tx.exec(select(TallyRow).where(TallyRow.user_id == user_id))
    scores = [_score_of(row) for row in rows]
    return sorted(scores, key=lambda s: (LEVEL_ORDER.index((s.game, s.level)), not s.ranked))


def _score_of(row: TallyRow) -> Score:
    skill = skill_of(row.recent)
    needed = max(0, FEWEST - skill.games) if row.ranked else None
    lost = row.played - row.won
    return Score(**row.model_dump(), lost=lost, skill_error=skill.error, games_needed=needed)


def _scoreboard(scores: list[Score]) -> Scoreboard:
    sums = {name: sum(getattr(score, name) for score in scores) for name in Totals.model_fields}
    # A program may divide by an item's `played`, so a level is listed from its first finished game.
    return Scoreboard(totals=Totals(**sums), items=[score for score in scores if score.played])
