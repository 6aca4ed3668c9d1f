"""How the players stand, over all rounds or in one. No standing holds a guess or a secret."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import Integer, Select, bindparam, case
from sqlmodel import col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import service
from parlour.features.challenges.entering import find_player
from parlour.features.challenges.marks import Stage, StandingRow, result_of, standing_of, totals_of
from parlour.features.challenges.schemas import ChallengeProgress
from parlour.features.challenges.standing_schemas import (
    ChallengeEntry,
    ChallengeResult,
    OwnStanding,
    PlayerStanding,
    ResultQuery,
)
from parlour.features.challenges.tables import BEST_PLAYERS_FIRST, ChallengeRow, PlayerRow
from parlour.features.sessions.tables import BEST_GAMES_FIRST, SessionRow
from parlour.kit.database.columns import table_of
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

GAME_COLUMNS = (
    "round status points late seen_before discounted tries_used hints_used uncovered "
    "created_at finished_at"
)


def _with_games(players: Select[Any]) -> Select[Any]:
    """The game is that of `round`, or else the player's first that is under way."""
    player, game = players.subquery(), table_of(SessionRow)
    other = game.alias()
    under_way = (
        other.select()
        .where(other.c.challenge_id == player.c.challenge_id, other.c.user_id == player.c.user_id)
        .where(other.c.finished_at.is_(None), other.c.discounted.is_(None))
    )
    first_under_way = under_way.with_only_columns(func.min(other.c.round)).scalar_subquery()
    is_over = case(
        (player.c.ends_at.is_(None), other.c.round <= bindparam("rounds_over")),
        else_=player.c.ends_at <= bindparam("now"),
    )
    timed_out = under_way.where(is_over)
    sums = {
        "timed_out": func.count(other.c.round),
        "timed_out_tries": func.coalesce(func.sum(other.c.tries_used), 0),
        "timed_out_hints": func.coalesce(func.sum(other.c.hints_used), 0),
    }
    theirs = (
        (game.c.challenge_id == player.c.challenge_id)
        & (game.c.user_id == player.c.user_id)
        & (game.c.round == func.coalesce(bindparam("round", type_=Integer), first_under_way))
    )
    account = select(UserRow.username).where(UserRow.id == player.c.user_id)
    return (
        player.outerjoin(game, theirs)
        .select()
        .with_only_columns(
            player,
            account.where(UserRow.kind != "guest").label("username"),
            *(timed_out.with_only_columns(total).label(name) for name, total in sums.items()),
            *(game.c[name].label(f"game_{name}") for name in GAME_COLUMNS.split()),
        )
        .order_by(player.c.points.desc(), player.c.milliseconds, player.c.id)
    )


_players = table_of(PlayerRow).select().filter_by(challenge_id=bindparam("challenge"))
_in_order = _players.filter_by(listed=True).order_by(*BEST_PLAYERS_FIRST)
PAGE = _with_games(_in_order.offset(bindparam("offset")).limit(bindparam("limit")))
# A daily's results go by points, as its standings do, so that a hint has its price.
PAGE_OF_DAILY = _with_games(
    _in_order.filter_by(played=1).offset(bindparam("offset")).limit(bindparam("limit"))
)
OF_USER = _with_games(_players.filter_by(user_id=bindparam("user")))

# As a subquery this cannot lead the plan, which must follow the index of a round's games.
_is_listed = select(PlayerRow.listed).filter_by(
    challenge_id=SessionRow.challenge_id, user_id=SessionRow.user_id
)
_best_in_round = (
    select(SessionRow.user_id)
    .filter_by(challenge_id=bindparam("challenge"), round=bindparam("round"), late=False)
    .where(
        col(SessionRow.finished_at).is_not(None), _is_listed.correlate(SessionRow).scalar_subquery()
    )
    .order_by(*BEST_GAMES_FIRST)
    .offset(bindparam("offset"))
    .limit(bindparam("limit"))
)
PAGE_OF_ROUND = (
    _with_games(_players.where(col(PlayerRow.user_id).in_(_best_in_round)))
    .order_by(None)
    .order_by(*BEST_GAMES_FIRST)
)


def sees_everybody(me: Identity | None, challenge: ChallengeRow) -> bool:
    return not challenge.private or (me is not None and me.user_id == challenge.author_id)


def _read(
    tx: Transaction, statement: Select[Any], stage: Stage, **more: object
) -> Sequence[StandingRow]:
    challenge = stage.challenge
    which = {
        "challenge": challenge.id,
        "round": 1 if challenge.rounds == 1 else challenge.live_round,
    }
    when = {"rounds_over": stage.rounds_over, "now": tx.now}
    return tx.core.execute(statement, which | when | more).all()


def read_rows(tx: Transaction, stage: Stage, limit: int, offset: int = 0) -> Sequence[StandingRow]:
    return _read(tx, PAGE, stage, offset=offset, limit=limit)


def _read_page(
    tx: Transaction,
    me: Identity | None,
    page: Select[Any],
    stage: Stage,
    paging: Paging,
    **more: int,
) -> Sequence[StandingRow]:
    """In a private challenge a player's page is their own row, and a stranger's is empty."""
    if sees_everybody(me, stage.challenge):
        return _read(tx, page, stage, offset=paging.number, limit=paging.rows_to_fetch, **more)
    own = _read(tx, OF_USER, stage, user=me.user_id, **more) if me and not paging.number else []
    return [row for row in own if row.listed]


def list_standings(
    tx: Transaction, me: Identity | None, challenge_id: str, paging: Paging
) -> Page[PlayerStanding]:
    stage = Stage.of(tx, service.load(tx, challenge_id))
    rows = _read_page(tx, me, PAGE, stage, paging)
    places: Iterable[int | None] = [None] * len(rows)
    if rows and sees_everybody(me, stage.challenge):
        # A tie may have begun on the page before.
        places = places_of(rows, _place_of(tx, rows[0]), paging.number)
    standings = [
        standing_of(stage, row, place, is_me=me is not None and me.user_id == row.user_id)
        for row, place in zip(rows, places, strict=True)
    ]
    return Page[PlayerStanding].at_offset(standings, paging)


def list_round(
    tx: Transaction, me: Identity | None, challenge_id: str, query: ResultQuery
) -> Page[ChallengeResult]:
    """The same rows, for those who finished one round in time, in the order of that round."""
    stage = Stage.of(tx, service.load(tx, challenge_id))
    service.check_round(stage.challenge, query.round)
    page = PAGE_OF_DAILY if stage.challenge.day else PAGE_OF_ROUND
    rows = _read_page(tx, me, page, stage, query, round=query.round)
    in_time = [result_of(stage, row) for row in rows if row.game_finished_at and not row.game_late]
    return Page[ChallengeResult].at_offset(in_time, query)


def get_own_standing(tx: Transaction, me: Identity, challenge_id: str) -> OwnStanding:
    challenge = service.load(tx, challenge_id)
    stage = Stage.of(tx, challenge)
    rows = _read(tx, OF_USER, stage, user=me.user_id) if find_player(tx, me, challenge) else []
    if not rows:
        raise Refusal("not_found", _("You have not entered this challenge."))
    (row,) = rows
    place = _place_of(tx, row) if row.listed and sees_everybody(me, challenge) else None
    standing = standing_of(stage, row, place, is_me=True)
    return OwnStanding(**dict(standing), can_rename=row.named_by != "author")


def places_of(rows: Sequence[StandingRow], first: int = 1, offset: int = 0) -> Iterator[int]:
    place, previous = first, None
    for number, row in enumerate(rows, start=offset + 1):
        result = row.points, row.milliseconds
        if previous not in (None, result):
            place = number
        previous = result
        yield place


def _place_of(tx: Transaction, player: PlayerRow) -> int:
    listed = select(func.count()).select_from(PlayerRow)
    listed = listed.filter_by(challenge_id=player.challenge_id, listed=True)
    # Two counts, so that each is one run of the index that stops at this player.
    higher = listed.where(PlayerRow.points > player.points)
    faster = listed.filter_by(points=player.points).where(
        PlayerRow.milliseconds < player.milliseconds
    )
    return tx.exec(higher).one() + tx.exec(faster).one() + 1


def list_progress(tx: Transaction, me: Identity, paging: Paging) -> Page[ChallengeProgress]:
    rows = tx.exec(paging.newest_first(service.set_by(me), ChallengeRow)).all()
    return Page[ChallengeProgress].of_rows(rows, paging, lambda row: _progress(tx, row))


def _progress(tx: Transaction, challenge: ChallengeRow) -> ChallengeProgress:
    how_far = col(PlayerRow.begun), col(PlayerRow.played) + PlayerRow.late, col(PlayerRow.ends_at)
    alike = select(*how_far, func.count()).filter_by(challenge_id=challenge.id, listed=True)
    stage, counts = Stage.of(tx, challenge), Counter[str]()
    for begun, ended, own_deadline, players in tx.exec(alike.group_by(*how_far)):
        counts[stage.until(own_deadline).progress(begun, ended)] += players
    return ChallengeProgress(
        challenge=service.show(tx, challenge),
        players=counts.total(),
        begun=counts.total() - counts["not_begun"],
        finished=counts["finished"],
    )


def entries_of(me: Identity) -> SelectOfScalar[PlayerRow]:
    return select(PlayerRow).filter_by(user_id=me.user_id).join(ChallengeRow)


def show_entry(tx: Transaction, player: PlayerRow) -> ChallengeEntry:
    stage = Stage.of(tx, service.load(tx, player.challenge_id))
    (row,) = _read(tx, OF_USER, stage, user=player.user_id)
    return ChallengeEntry(**totals_of(stage, row), challenge=service.show(tx, stage.challenge))


def list_entries(tx: Transaction, me: Identity, paging: Paging) -> Page[ChallengeEntry]:
    entries = entries_of(me).where(~col(PlayerRow.removed)).order_by(col(PlayerRow.id).desc())
    if paging.cursor is not None:
        entries = entries.where(PlayerRow.id < paging.number)
    rows = tx.exec(entries.limit(paging.rows_to_fetch)).all()
    return Page[ChallengeEntry].of_rows(rows, paging, lambda r: show_entry(tx, r), lambda r: r.id)
