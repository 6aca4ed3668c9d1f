"""How the players stand over all rounds. No standing holds a guess or a secret."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Any

from sqlalchemy import Integer, Select, Text, bindparam, cast
from sqlmodel import col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.accounts.tokens import Identity
from parlour.challenges import service
from parlour.challenges.playing import find_player
from parlour.challenges.result_schemas import (
    ChallengeEntry,
    ChallengeEntryPage,
    CurrentGame,
    LiveGame,
    OwnStanding,
    PlayerStanding,
    PlayerStandingPage,
)
from parlour.database.columns import table_of
from parlour.database.paging import Paging
from parlour.database.transactions import Transaction
from parlour.errors import Refusal
from parlour.games import GAMES
from parlour.players.tables import BEST_PLAYERS_FIRST, ChallengeRow, PlayerRow
from parlour.sessions.tables import SessionRow, milliseconds_between

# A player's columns, and those of the game that their standing shows.
StandingRow = Any


def _with_games(players: Select[Any]) -> Select[Any]:
    """The game is that of the live round, or else the player's first that is under way."""
    player, game = players.subquery(), table_of(SessionRow)
    other = game.alias()
    first_under_way = (
        select(func.min(other.c.round))
        .where(other.c.challenge_id == player.c.challenge_id, other.c.user_id == player.c.user_id)
        .where(other.c.finished_at.is_(None))
        .scalar_subquery()
    )
    theirs = (
        (game.c.challenge_id == player.c.challenge_id)
        & (game.c.user_id == player.c.user_id)
        & (game.c.round == func.coalesce(bindparam("live_round", type_=Integer), first_under_way))
    )
    shown = ("round", "status", "points", "late", "created_at", "finished_at")
    return (
        player.outerjoin(game, theirs)
        .select()
        .with_only_columns(
            player,
            *(game.c[name].label(f"game_{name}") for name in shown),
            cast(game.c.play, Text).label("game_play"),  # A watcher parses only what has changed.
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


def read_rows(
    tx: Transaction, challenge: ChallengeRow, limit: int, offset: int = 0
) -> Sequence[StandingRow]:
    which = {"challenge": challenge.id, "live_round": challenge.live_round}
    return tx.core.execute(PAGE, which | {"offset": offset, "limit": limit}).all()


def _rows_of(tx: Transaction, challenge: ChallengeRow, me: Identity) -> Sequence[StandingRow]:
    which = {"challenge": challenge.id, "live_round": challenge.live_round}
    return tx.core.execute(OF_USER, which | {"user": me.user_id}).all()


def list_standings(
    tx: Transaction, me: Identity | None, challenge_id: str, paging: Paging
) -> PlayerStandingPage:
    challenge, offset = service.load(tx, challenge_id), paging.number
    rows: Sequence[StandingRow] = []
    if sees_everybody(me, challenge):
        rows = read_rows(tx, challenge, paging.rows_to_fetch, offset)
    elif me and not offset:
        rows = [row for row in _rows_of(tx, challenge, me) if row.listed]
    # A tie may have begun on the page before.
    places = places_of(rows, _place_of(tx, rows[0]), offset) if rows else ()
    standings = [
        show(challenge, row, place, is_me=me is not None and me.user_id == row.user_id)
        for row, place in zip(rows, places, strict=True)
    ]
    return PlayerStandingPage.at_offset(standings, paging)


def get_own_standing(tx: Transaction, me: Identity, challenge_id: str) -> OwnStanding:
    challenge = service.load(tx, challenge_id)
    rows = _rows_of(tx, challenge, me) if find_player(tx, me, challenge) else []
    if not rows:
        raise Refusal("not_found", "You have not entered this challenge.")
    (row,) = rows
    standing = show(challenge, row, _place_of(tx, row) if row.listed else None, is_me=True)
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


def show(
    challenge: ChallengeRow, row: StandingRow, place: int | None, is_me: bool
) -> PlayerStanding:
    game = _show_game(challenge, row) if row.game_round else None
    current = None
    if game and game.status == "playing":
        current = CurrentGame(round=game.round, tries_left=game.tries_left)
    live_game = game if challenge.is_live else None
    return PlayerStanding(
        **_totals(row), place=place, me=is_me, current=current, live_game=live_game
    )


def _show_game(challenge: ChallengeRow, row: StandingRow) -> LiveGame:
    rules = GAMES[challenge.game]
    play = rules.play_type.model_validate_json(row.game_play)
    tries, began, ended = rules.tries_used(play), row.game_created_at, row.game_finished_at
    return LiveGame(
        round=row.game_round,
        status=row.game_status,
        late=row.game_late,
        tries=tries,
        tries_left=challenge.max_tries - tries,
        hints=len(play.hints),
        points=row.game_points or 0,
        seconds=milliseconds_between(began, ended) / 1000 if ended else None,
    )


def _totals(player: PlayerRow) -> dict[str, Any]:
    counts = ("name", "points", "won", "played", "tries", "hints", "late")
    totals = {name: getattr(player, name) for name in counts}
    games, tries = player.played, player.charged_tries
    spread = games * player.charged_tries_squared - tries**2
    return totals | {
        "player": str(player.id),
        "seconds": player.milliseconds / 1000,
        "mean_tries": round(tries / games, 4) if games else None,
        "mean_tries_error": round(sqrt(spread / (games - 1)) / games, 4) if games > 1 else None,
    }


def entries_of(me: Identity) -> SelectOfScalar[PlayerRow]:
    deleted = select(ChallengeRow.deleted).where(ChallengeRow.id == PlayerRow.challenge_id)
    return select(PlayerRow).filter_by(user_id=me.user_id).where(~deleted.scalar_subquery())


def show_entry(tx: Transaction, player: PlayerRow) -> ChallengeEntry:
    return ChallengeEntry(**_totals(player), challenge=service.get(tx, player.challenge_id))


def list_entries(tx: Transaction, me: Identity, paging: Paging) -> ChallengeEntryPage:
    entries = entries_of(me).filter_by(removed=False).order_by(col(PlayerRow.id).desc())
    if paging.cursor is not None:
        entries = entries.where(PlayerRow.id < paging.number)
    rows = tx.exec(entries.limit(paging.rows_to_fetch)).all()
    return ChallengeEntryPage.of_rows(rows, paging, lambda r: show_entry(tx, r), lambda r: r.id)
