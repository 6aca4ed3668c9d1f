"""The author's report: every game that was begun, with its guesses."""

from sqlmodel import col, select

from parlour.accounts.tokens import Identity
from parlour.challenges import rounds, service
from parlour.challenges.result_schemas import ReportedGame, ReportPage, ReportQuery
from parlour.challenges.roster import in_order_of_entry
from parlour.database.transactions import Transaction
from parlour.players.tables import ChallengeRow, PlayerRow
from parlour.sessions.tables import SessionRow
from parlour.sessions.views import position_of


def list_games(tx: Transaction, me: Identity, challenge_id: str, query: ReportQuery) -> ReportPage:
    challenge = service.load_own(tx, me, challenge_id)
    hidden = _hidden_rounds(tx, me, challenge)
    return ReportPage.of_rows(
        _next_rows(tx, challenge, query),
        query,
        lambda row: _show(*row, hidden=row[1].round in hidden),
        lambda row: (row[0].id, row[1].round),
    )


def _next_rows(
    tx: Transaction, challenge: ChallengeRow, query: ReportQuery
) -> list[tuple[PlayerRow, SessionRow]]:
    """A query for each player is one run of an index. With a join, the database may sort it all."""
    last_player, last_round = query.pair
    begun = in_order_of_entry(challenge).where(PlayerRow.id >= last_player, PlayerRow.begun > 0)
    rows: list[tuple[PlayerRow, SessionRow]] = []
    with tx.exec(begun.execution_options(yield_per=query.rows_to_fetch)) as players:
        for player in players:
            first = max(query.first_round, last_round + 1 if player.id == last_player else 1)
            games = (
                select(SessionRow)
                .filter_by(challenge_id=challenge.id, user_id=player.user_id)
                .where(col(SessionRow.round).between(first, query.last_round))
                .order_by(col(SessionRow.round))
                .limit(query.rows_to_fetch - len(rows))
            )
            rows += [(player, game) for game in tx.exec(games)]
            if len(rows) == query.rows_to_fetch:
                break
    return rows


def _hidden_rounds(tx: Transaction, me: Identity, challenge: ChallengeRow) -> set[int]:
    """An author who plays against the others learns nothing of a round before they finish it."""
    plays = tx.exec(in_order_of_entry(challenge).filter_by(user_id=me.user_id)).first()
    return rounds.playable_by_author(tx, challenge) if plays else set()


def _show(player: PlayerRow, game: SessionRow, hidden: bool) -> ReportedGame:
    position = position_of(game)
    return ReportedGame(
        player=str(player.id),
        name=player.name,
        round=game.round,
        secret=None if hidden or game.status == "playing" else game.secret,
        status=game.status,
        late=game.late,
        tries=position.tries_used,
        hints=len(position.play.hints),
        points=game.points or 0,
        seconds=game.milliseconds / 1000 if game.finished_at else None,
        guesses=[] if hidden else [turn.guess for turn in position.play.turns],
    )
