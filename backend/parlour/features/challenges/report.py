"""The author's report: every game that was begun, with its guesses."""

from typing import NamedTuple

from sqlmodel import col, select

from parlour.features.accounts.callers import Caller
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import author_secrets, service
from parlour.features.challenges.marks import STATUS_OF, Stage
from parlour.features.challenges.roster import in_order_of_entry
from parlour.features.challenges.schemas import MAX_RETRIES
from parlour.features.challenges.standing_schemas import ReportedGame, ReportPage, ReportQuery
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.sessions.tables import SessionRow
from parlour.features.sessions.views import position_of
from parlour.kit.database.transactions import Transaction

GOES = MAX_RETRIES + 1


class Row(NamedTuple):
    player: PlayerRow
    place: int  # among the player's games: by round, and the latest go last
    game: SessionRow


async def list_games(
    caller: Caller, challenge_id: str, query: ReportQuery, in_bulk: bool = False
) -> ReportPage:
    """An author who is shown a round that they could yet play is noted before the answer leaves."""
    read = caller.read_in_bulk if in_bulk else caller.read
    page, gives_away = await read(_read_page, challenge_id, query)
    if gives_away:
        await caller.write(author_secrets.reveal, challenge_id)
    return page


def _read_page(
    tx: Transaction, me: Identity, challenge_id: str, query: ReportQuery
) -> tuple[ReportPage, bool]:
    challenge = service.load_own(tx, me, challenge_id)
    stage, unseen = Stage.of(tx, challenge), author_secrets.unseen_rounds(tx, challenge)
    plays = tx.exec(in_order_of_entry(challenge).filter_by(user_id=me.user_id)).first()
    hidden = unseen if query.keep_place or (plays and not stage.closed) else set()
    page = ReportPage.of_rows(
        _next_rows(tx, challenge, query),
        query,
        lambda row: _show(stage, row.player, row.game, row.game.round_played in hidden),
        lambda row: (row.player.id, row.place),
    )
    return page, any(game.round in unseen and game.secret is not None for game in page.items)


def _next_rows(tx: Transaction, challenge: ChallengeRow, query: ReportQuery) -> list[Row]:
    """A query for each player is one run of an index. With a join, the database may sort it all."""
    last_player, last_place = query.pair
    has_game = select(SessionRow.id).filter_by(challenge_id=challenge.id, user_id=PlayerRow.user_id)
    begun = in_order_of_entry(challenge).where(PlayerRow.id >= last_player, has_game.exists())
    rows: list[Row] = []
    with tx.exec(begun.execution_options(yield_per=query.rows_to_fetch)) as players:
        for player in players:
            after = max(query.first_round * GOES - 1, last_place if player.id == last_player else 0)
            rows += _rows_of(tx, player, after, query.last_round, query.rows_to_fetch - len(rows))
            if len(rows) == query.rows_to_fetch:
                break
    return rows


def _rows_of(
    tx: Transaction, player: PlayerRow, after: int, last_round: int, limit: int
) -> list[Row]:
    own = select(SessionRow).filter_by(challenge_id=player.challenge_id, user_id=player.user_id)
    latest = own.where(col(SessionRow.round).between((after + 1) // GOES, last_round))
    games = tx.exec(latest.order_by(col(SessionRow.round)).limit(limit))
    rows = [Row(player, (game.round or 0) * GOES + MAX_RETRIES, game) for game in games]
    if player.retries:
        retried = own.filter_by(round=None, discounted="retried")
        for go, game in enumerate(tx.exec(retried.order_by(col(SessionRow.created_at)))):
            rows.append(Row(player, (game.former_round or 0) * GOES + go % MAX_RETRIES, game))
    wanted = (row for row in rows if after < row.place < (last_round + 1) * GOES)
    return sorted(wanted, key=lambda row: row.place)[:limit]


def _show(stage: Stage, player: PlayerRow, game: SessionRow, hidden: bool) -> ReportedGame:
    position = position_of(game)
    outcome = stage.until(player.ends_at).outcome(
        game.round_played or 1, game.status, position.tries_used
    )
    return ReportedGame(
        player=player.public_id,
        name=player.name,
        round=game.round_played,
        secret=None if hidden else game.secret,
        status=STATUS_OF[outcome],
        late=game.late,
        tries=position.tries_used,
        hints=len(position.play.hints),
        points=0 if game.discounted else game.points or 0,
        seconds=game.milliseconds / 1000 if game.finished_at else None,
        guesses=[] if hidden else [turn.guess for turn in position.play.turns],
        outcome=outcome,
        seen_before=game.seen_before,
        clean=game.clean,
        discounted=game.discounted,
    )
