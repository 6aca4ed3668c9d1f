"""A week of dailies among friends. It goes by the puzzles' dates, so every zone has the same."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlmodel import col

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.dailies.counted import first_games
from parlour.features.dailies.schemas import WeekDay, WeekGame, WeekQuery, WeekRow
from parlour.features.memberships import service as memberships
from parlour.features.memberships.tables import MemberRow
from parlour.features.sessions import storage, views
from parlour.games import GAMES
from parlour.kit.clock import end_of, monday_of
from parlour.kit.database.paging import Page
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

GAME = storage.SESSIONS.c
RESULTS = select(
    GAME.user_id, GAME.day, GAME.game, GAME.status, GAME.points, GAME.late, GAME.finished_at
).add_columns(GAME.id, GAME.created_at)
# After midnight UTC. A date has then ended everywhere, with an hour to finish a game under way.
SETTLED_AFTER = timedelta(hours=13)


def of_group(tx: Transaction, me: Identity, group_id: str, query: WeekQuery) -> Page[WeekRow]:
    if memberships.load(tx, me, group_id).group.kind != "friends":
        raise Refusal("not_allowed", _("Only friends have a week. A class has its markbook."))
    asked = query.date or tx.today
    days = [monday_of(asked) + timedelta(days=number) for number in range(7)]
    present = memberships.members_of(group_id).filter_by(removed=False)
    theirs = GAME.user_id.in_(present.order_by(None).with_only_columns(col(MemberRow.user_id)))
    games = first_games(tx.core.execute(RESULTS.where(theirs, GAME.day.between(days[0], days[-1]))))

    points, played = Counter[str](), defaultdict[tuple[str, date], dict[str, Any]](dict)
    for game in games:
        if _counts(tx, game):
            points[game.user_id] += game.points or 0
            played[game.user_id, game.day][game.game] = game
    members = sorted(tx.exec(present), key=lambda m: (-points[m.user_id], m.name_key))
    totals = [points[member.user_id] for member in members]
    shown = members[query.number :][: query.rows_to_fetch]
    # How few tries a friend took would help somebody who has yet to play.
    seen = {(g.day, g.game) for g in games if g.user_id == me.user_id and g.status != "playing"}
    of_the_day = (game for member in shown for game in played[member.user_id, asked].values())
    squares = _squares(tx, [game.id for game in of_the_day if (asked, game.game) in seen])

    def show_day(user_id: str, day: date) -> WeekDay:
        begun = played[user_id, day]
        games = [
            WeekGame(
                game=name,
                status=begun[name].status,
                points=begun[name].points if (day, name) in seen else None,
                squares=squares.get(begun[name].id),
            )
            for name in GAMES
            if name in begun
        ]
        return WeekDay(date=day, points=sum(g.points or 0 for g in begun.values()), games=games)

    rows = [
        WeekRow(
            member=str(member.id),
            name=member.name,
            place=totals.index(points[member.user_id]) + 1,
            points=points[member.user_id],
            days=[show_day(member.user_id, day) for day in days],
        )
        for member in shown
    ]
    return Page[WeekRow].at_offset(rows, query)


def _counts(tx: Transaction, game: Any) -> bool:
    """Or a game left open could be won once its answer was known, and upset last week's table."""
    ended: datetime = game.finished_at or tx.now
    return not game.late and ended < end_of(game.day, UTC) + SETTLED_AFTER


def _squares(tx: Transaction, ids: Sequence[str]) -> dict[str, list[str] | None]:
    found = storage.read(tx, storage.SELECT.where(GAME.id.in_(ids)))
    return {game.id: views.position_of(game).squares for game in found}
