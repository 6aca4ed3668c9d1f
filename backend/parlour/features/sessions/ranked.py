"""Skill, worked out from the games themselves. The ladder has it from running tallies."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import select

from parlour.features.accounts.tokens import Identity
from parlour.features.scores import skill
from parlour.features.scores.leaderboards import find_game
from parlour.features.scores.schemas import SkillPoint, SkillQuery
from parlour.features.scores.tables import TallyRow
from parlour.features.sessions.storage import SESSIONS
from parlour.kit.database.paging import Page
from parlour.kit.database.transactions import Transaction

GAME = SESSIONS.c


def _latest(
    tx: Transaction, user_id: str, game: str, level: str, limit: int, offset: int = 0
) -> Sequence[Any]:
    """Newest first."""
    games = select(GAME.id, GAME.score, GAME.created_at).where(GAME.ranked, ~GAME.outside_skill)
    own = games.filter_by(user_id=user_id, game=game, level=level)
    newest_first = own.order_by(GAME.created_at.desc(), GAME.id.desc())
    return tx.core.execute(newest_first.offset(offset).limit(limit)).all()


def _recent(games: Sequence[Any]) -> skill.Recent:
    return [game.id if game.score is None else game.score for game in reversed(games)]


def recount_skill(tx: Transaction, tally: TallyRow) -> None:
    games = _latest(tx, tally.user_id, tally.game, tally.level, skill.KEPT)
    tally.sqlmodel_update(skill.skill_columns(_recent(games)))


def skill_history(tx: Transaction, me: Identity, name: str, query: SkillQuery) -> Page[SkillPoint]:
    level = find_game(name).level(query.level).name
    games = _latest(tx, me.user_id, name, level, query.rows_to_fetch + skill.KEPT, query.number)
    points = []
    for index, game in enumerate(games[: query.rows_to_fetch]):
        mean, error, _ = skill.skill_of(_recent(games[index:][: skill.KEPT]))
        if mean is not None and error is not None:
            points.append(SkillPoint(at=game.created_at, skill=mean, skill_error=error))
    return Page[SkillPoint].at_offset(points, query)
