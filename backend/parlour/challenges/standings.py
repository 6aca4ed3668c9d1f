"""How the players stand over all rounds. No standing holds a guess or a secret."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Integer, Select, bindparam
from sqlmodel import col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.accounts.tokens import Identity
from parlour.challenges import service
from parlour.challenges.entering import find_player
from parlour.challenges.marks import Stage, StandingRow, standing_of, totals_of
from parlour.challenges.result_schemas import (
    ChallengeEntry,
    ChallengeEntryPage,
    OwnStanding,
    PlayerStandingPage,
)
from parlour.challenges.schemas import ChallengeProgress, ChallengeProgressPage
from parlour.database.columns import table_of
from parlour.database.paging import Paging
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.players.tables import BEST_PLAYERS_FIRST, ChallengeRow, PlayerRow
from parlour.sessions.tables import SessionRow


def _with_games(players: Select[Any]) -> Select[Any]:
    """The game is that of the live round, or else the player's first that is under way."""
    player, game = players.subquery(), table_of(SessionRow)
    other = game.alias()
    under_way = (
        other.select()
        .where(other.c.challenge_id == player.c.challenge_id, other.c.user_id == player.c.user_id)
        .where(other.c.finished_at.is_(None))
    )
    first_under_way = under_way.with_only_columns(func.min(other.c.round)).scalar_subquery()
    timed_out = under_way.where(other.c.round <= bindparam("rounds_over"))
    sums = {
        "timed_out": func.count(other.c.round),
        "timed_out_tries": func.coalesce(func.sum(other.c.tries_used), 0),
        "timed_out_hints": func.coalesce(func.sum(other.c.hints_used), 0),
    }
    theirs = (
        (game.c.challenge_id == player.c.challenge_id)
        & (game.c.user_id == player.c.user_id)
        & (game.c.round == func.coalesce(bindparam("live_round", type_=Integer), first_under_way))
    )
    shown = (
        "round",
        "status",
        "points",
        "late",
        "tries_used",
        "hints_used",
        "created_at",
        "finished_at",
    )
    return (
        player.outerjoin(game, theirs)
        .select()
        .with_only_columns(
            player,
            *(timed_out.with_only_columns(total).label(name) for name, total in sums.items()),
            *(game.c[name].label(f"game_{name}") for name in shown),
        )
        .order_by(player.c.points.desc(), player.c.milliseconds, player.c.id)
    )


_players = table_of(PlayerRow).select().filter_by(challenge_id=bindparam("challenge"))
PAGE = _with_games(
    _players.filter_by(listed=True)
    .order_by(*BEST_PLAYERS_FIRST)
    .offset(bindparam("offset"))
    .limit(bindparam("limit"))
)
OF_USER = _with_games(_players.filter_by(user_id=bindparam("user")))


def sees_everybody(me: Identity | None, challenge: ChallengeRow) -> bool:
    return not challenge.private or (me is not None and me.user_id == challenge.author_id)


def _read(
    tx: Transaction, statement: Select[Any], stage: Stage, **more: object
) -> Sequence[StandingRow]:
    challenge = stage.challenge
    which = {"challenge": challenge.id, "live_round": challenge.live_round}
    return tx.core.execute(statement, which | {"rounds_over": stage.rounds_over, **more}).all()


def read_rows(tx: Transaction, stage: Stage, limit: int, offset: int = 0) -> Sequence[StandingRow]:
    return _read(tx, PAGE, stage, offset=offset, limit=limit)


def list_standings(
    tx: Transaction, me: Identity | None, challenge_id: str, paging: Paging
) -> PlayerStandingPage:
    stage, offset = Stage.of(tx, service.load(tx, challenge_id)), paging.number
    if not sees_everybody(me, stage.challenge):
        rows = _read(tx, OF_USER, stage, user=me.user_id) if me and not offset else []
        own = [standing_of(stage, row, None, is_me=True) for row in rows if row.listed]
        return PlayerStandingPage.at_offset(own, paging)
    rows = read_rows(tx, stage, paging.rows_to_fetch, offset)
    # A tie may have begun on the page before.
    places = places_of(rows, _place_of(tx, rows[0]), offset) if rows else ()
    standings = [
        standing_of(stage, row, place, is_me=me is not None and me.user_id == row.user_id)
        for row, place in zip(rows, places, strict=True)
    ]
    return PlayerStandingPage.at_offset(standings, paging)


def get_own_standing(tx: Transaction, me: Identity, challenge_id: str) -> OwnStanding:
    challenge = service.load(tx, challenge_id)
    stage = Stage.of(tx, challenge)
    rows = _read(tx, OF_USER, stage, user=me.user_id) if find_player(tx, me, challenge) else []
    if not rows:
        raise Refusal("not_found", "You have not entered this challenge.")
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


def list_progress(tx: Transaction, me: Identity, paging: Paging) -> ChallengeProgressPage:
    rows = tx.exec(paging.newest_first(service.set_by(me), ChallengeRow)).all()
    return ChallengeProgressPage.of_rows(rows, paging, lambda row: _progress(tx, row))


def _progress(tx: Transaction, challenge: ChallengeRow) -> ChallengeProgress:
    how_far = col(PlayerRow.begun), col(PlayerRow.played) + PlayerRow.late
    alike = select(*how_far, func.count()).filter_by(challenge_id=challenge.id, listed=True)
    stage, counts = Stage.of(tx, challenge), Counter[str]()
    for begun, ended, players in tx.exec(alike.group_by(*how_far)):
        counts[stage.progress(begun, ended)] += players
    return ChallengeProgress(
        challenge=service.show(tx, challenge),
        players=counts.total(),
        begun=counts.total() - counts["not_begun"],
        finished=counts["finished"],
    )


def entries_of(me: Identity) -> SelectOfScalar[PlayerRow]:
    deleted = select(ChallengeRow.deleted).where(ChallengeRow.id == PlayerRow.challenge_id)
    return select(PlayerRow).filter_by(user_id=me.user_id).where(~deleted.scalar_subquery())


def show_entry(tx: Transaction, player: PlayerRow) -> ChallengeEntry:
    stage = Stage.of(tx, service.load(tx, player.challenge_id))
    (row,) = _read(tx, OF_USER, stage, user=player.user_id)
    return ChallengeEntry(**totals_of(stage, row), challenge=service.show(tx, stage.challenge))


def list_entries(tx: Transaction, me: Identity, paging: Paging) -> ChallengeEntryPage:
    entries = entries_of(me).filter_by(removed=False).order_by(col(PlayerRow.id).desc())
    if paging.cursor is not None:
        entries = entries.where(PlayerRow.id < paging.number)
    rows = tx.exec(entries.limit(paging.rows_to_fetch)).all()
    return ChallengeEntryPage.of_rows(rows, paging, lambda r: show_entry(tx, r), lambda r: r.id)
