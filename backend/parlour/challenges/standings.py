"""How the players did: over all rounds, and in one. Neither list holds a guess or a secret."""

from collections.abc import Sequence

from sqlmodel import col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.challenges import service
from parlour.challenges.playing import find_player
from parlour.challenges.roster import listed_players
from parlour.challenges.schemas import (
    ChallengeEntry,
    ChallengeEntryPage,
    ChallengeResult,
    ChallengeResultPage,
    CurrentGame,
    OwnStanding,
    PlayerStanding,
    PlayerStandingPage,
    PlayerTotals,
    ResultQuery,
)
from parlour.database.paging import Paging
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.players.tables import BEST_PLAYERS_FIRST, ChallengeRow, PlayerRow
from parlour.sessions.tables import BEST_RESULTS_FIRST, SessionRow
from parlour.sessions.views import position_of


def _sees_everybody(me: Identity | None, challenge: ChallengeRow) -> bool:
    return not challenge.private or (me is not None and me.user_id == challenge.author_id)


def list_standings(
    tx: Transaction, me: Identity | None, challenge_id: str, paging: Paging
) -> PlayerStandingPage:
    challenge = service.load(tx, challenge_id)
    players = listed_players(challenge)
    if not _sees_everybody(me, challenge):
        players = players.filter_by(user_id=me.user_id if me else "")
    page = players.order_by(*BEST_PLAYERS_FIRST).offset(paging.number).limit(paging.rows_to_fetch)
    return PlayerStandingPage.at_offset(
        _standings(tx, me, tx.exec(page).all(), paging.number), paging
    )


def get_own_standing(tx: Transaction, me: Identity, challenge_id: str) -> OwnStanding:
    player = find_player(tx, me, service.load(tx, challenge_id))
    if player is None:
        raise Refusal("not_found", "You have not entered this challenge.")
    (standing,) = _standings(tx, me, [player], offset=0)
    return OwnStanding(**dict(standing), can_rename=player.named_by != "author")


def _standings(
    tx: Transaction, me: Identity | None, players: Sequence[PlayerRow], offset: int
) -> list[PlayerStanding]:
    current = _current_games(tx, players)
    standings, place, previous = [], None, None
    for row_number, player in enumerate(players, start=offset + 1):
        result = player.points, player.milliseconds
        if previous is None:  # A tie may have begun on the page before.
            place = _place_of(tx, player) if player.listed else None
        elif result != previous:
            place = row_number
        previous = result
        is_me = me is not None and me.user_id == player.user_id
        standings.append(
            PlayerStanding(
                **dict(_totals(player)), place=place, me=is_me, current=current.get(player.user_id)
            )
        )
    return standings


def _place_of(tx: Transaction, player: PlayerRow) -> int:
    listed = select(func.count()).select_from(PlayerRow)
    listed = listed.filter_by(challenge_id=player.challenge_id, listed=True)
    # Two counts, so that each is one run of the index that stops at this player.
    higher = listed.where(PlayerRow.points > player.points)
    faster = listed.filter_by(points=player.points).where(
        PlayerRow.milliseconds < player.milliseconds
    )
    return tx.exec(higher).one() + tx.exec(faster).one() + 1


def _current_games(tx: Transaction, players: Sequence[PlayerRow]) -> dict[str, CurrentGame]:
    playing = [player.id for player in players if player.begun > player.played + player.late]
    if not playing:
        return {}
    first_unfinished = (
        select(SessionRow.id)
        .where(SessionRow.challenge_id == PlayerRow.challenge_id)
        .where(SessionRow.user_id == PlayerRow.user_id, col(SessionRow.finished_at).is_(None))
        .order_by(col(SessionRow.round))
        .limit(1)
    )
    ids = select(first_unfinished.scalar_subquery()).where(col(PlayerRow.id).in_(playing))
    return {
        game.user_id: CurrentGame(round=game.round, tries_left=position_of(game).tries_left)
        for game in tx.exec(select(SessionRow).where(col(SessionRow.id).in_(tx.exec(ids).all())))
    }


def _totals(player: PlayerRow) -> PlayerTotals:
    return PlayerTotals(
        player=str(player.id),
        name=player.name,
        points=player.points,
        won=player.won,
        played=player.played,
        tries=player.tries,
        hints=player.hints,
        seconds=player.milliseconds / 1000,
        late=player.late,
    )


def entries_of(me: Identity) -> SelectOfScalar[PlayerRow]:
    return select(PlayerRow).filter_by(user_id=me.user_id)


def show_entry(tx: Transaction, player: PlayerRow) -> ChallengeEntry:
    return ChallengeEntry(**dict(_totals(player)), challenge=service.get(tx, player.challenge_id))


def list_entries(tx: Transaction, me: Identity, paging: Paging) -> ChallengeEntryPage:
    entries = entries_of(me).filter_by(removed=False).order_by(col(PlayerRow.id).desc())
    if paging.cursor is not None:
        entries = entries.where(PlayerRow.id < paging.number)
    rows = tx.exec(entries.limit(paging.rows_to_fetch)).all()
    return ChallengeEntryPage.of_rows(rows, paging, lambda r: show_entry(tx, r), lambda r: r.id)


def list_results(
    tx: Transaction, me: Identity | None, challenge_id: str, query: ResultQuery
) -> ChallengeResultPage:
    challenge = service.load(tx, challenge_id)
    service.check_round(challenge, query.round)
    # As subqueries these cannot lead the plan, which must follow the index of results.
    player = select(PlayerRow.name).filter_by(challenge_id=challenge.id, listed=True)
    name = player.where(PlayerRow.user_id == SessionRow.user_id).scalar_subquery()
    account = select(UserRow.username).where(UserRow.kind != "guest")
    username = account.where(UserRow.id == SessionRow.user_id).scalar_subquery()
    finished = (
        select(SessionRow.status, SessionRow.tries_used, SessionRow.hints_used)
        .filter_by(challenge_id=challenge.id, round=query.round)
        .where(col(SessionRow.finished_at).is_not(None), name.is_not(None))
        .order_by(*BEST_RESULTS_FIRST)
    )
    if not challenge.day:  # A daily that was begun on its day is listed whenever it ends.
        finished = finished.filter_by(late=False)
    if not _sees_everybody(me, challenge):
        finished = finished.filter_by(user_id=me.user_id if me else "")
    page = finished.add_columns(name, username).offset(query.number).limit(query.rows_to_fetch)
    results = [
        ChallengeResult(name=name, guest=name != username, status=status, tries=tries, hints=hints)
        for status, tries, hints, name, username in tx.core.execute(page)
    ]
    return ChallengeResultPage.at_offset(results, query)
