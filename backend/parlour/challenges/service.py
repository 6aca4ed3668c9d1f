from datetime import datetime

from sqlmodel import case, col, select

from parlour.accounts.tables import UserRow
from parlour.accounts.tokens import Identity
from parlour.challenges.schemas import (
    Challenge,
    ChallengePage,
    ChallengeResult,
    ChallengeResultPage,
    NewChallenge,
)
from parlour.challenges.tables import ChallengeRow
from parlour.database.idempotency import IdempotencyKey, made_before
from parlour.database.paging import Paging
from parlour.database.transactions import Transaction
from parlour.days import end_of
from parlour.errors import Refusal
from parlour.games import GAMES
from parlour.packs.builtin import BuiltinPacks
from parlour.sessions import starting, views
from parlour.sessions.moves import Position
from parlour.sessions.schemas import GameSession
from parlour.sessions.tables import SessionRow


def show(tx: Transaction, row: ChallengeRow) -> Challenge:
    author = tx.get(UserRow, row.author_id) if row.author_id else None
    return Challenge(
        id=row.id,
        game=row.game,
        level=row.level,
        author=author.username if author else None,
        date=row.day,
        ends_at=end_of(row.day, tx.settings.time_zone) if row.day else None,
        created_at=row.created_at,
    )


def new_challenge(opening: Position, now: datetime) -> ChallengeRow:
    return ChallengeRow(
        game=opening.game.name,
        level=opening.level.name,
        max_tries=opening.level.tries,
        max_hints=opening.level.hints,
        stake=opening.level.stake,
        secret=opening.secret,
        play=opening.play.model_dump(),
        created_at=now,
    )


def create(
    tx: Transaction,
    me: Identity,
    builtin_packs: BuiltinPacks,
    request: NewChallenge,
    key: IdempotencyKey | None,
) -> Challenge:
    if earlier := made_before(tx, select(ChallengeRow).filter_by(author_id=me.user_id), key):
        return show(tx, earlier)
    row = new_challenge(starting.deal(tx, me, builtin_packs, request), tx.now)
    starting.consume_start_limits(tx, me)
    row.author_id, row.author_chose = me.user_id, request.secret is not None
    row.set_key(key)
    return show(tx, tx.insert(row))


def list_own(tx: Transaction, me: Identity, paging: Paging) -> ChallengePage:
    own = select(ChallengeRow).where(ChallengeRow.author_id == me.user_id)
    rows = tx.exec(paging.newest_first(own, ChallengeRow)).all()
    return ChallengePage.of_rows(rows, paging, lambda row: show(tx, row))


def get(tx: Transaction, challenge_id: str) -> Challenge:
    return show(tx, _load(tx, challenge_id))


def delete(tx: Transaction, me: Identity, challenge_id: str) -> None:
    row = _load(tx, challenge_id)
    if row.author_id != me.user_id:
        raise _not_found()
    tx.delete(row)


def enter(
    tx: Transaction, me: Identity, challenge_id: str, nickname: str | None
) -> tuple[GameSession, bool]:
    """The caller's one game of this challenge, and whether it is new."""
    row = _load(tx, challenge_id)
    mine = select(SessionRow).filter_by(challenge_id=row.id, user_id=me.user_id)
    if earlier := tx.exec(mine).first():
        return views.show(earlier), False
    if row.day and row.day < tx.today:
        raise Refusal("challenge_closed", "That day's puzzle has closed. Today's is waiting.")
    game = GAMES[row.game]
    play = game.play_type.model_validate(row.play)
    opening = Position(game, row.stored_level, "classic", play, row.secret)
    session = views.new_session(me.user_id, opening, tx.now)
    session.challenge_id, session.nickname = row.id, nickname
    return starting.store_session(tx, me, session), True


def list_results(tx: Transaction, challenge_id: str, paging: Paging) -> ChallengeResultPage:
    challenge = _load(tx, challenge_id)
    finished = (
        select(SessionRow, UserRow)
        .join(UserRow)
        .where(SessionRow.challenge_id == challenge.id, SessionRow.status != "playing")
        .order_by(
            case({"won": 0, "lost": 1}, value=SessionRow.status, else_=2),
            col(SessionRow.tries_used),
            col(SessionRow.hints_used),
            col(SessionRow.finished_at),
            col(SessionRow.id),
        )
    )
    if challenge.author_chose:
        finished = finished.where(SessionRow.user_id != challenge.author_id)
    rows = tx.exec(finished.offset(paging.number).limit(paging.rows_to_fetch))
    return ChallengeResultPage.at_offset([_result(game, user) for game, user in rows], paging)


def _result(game: SessionRow, user: UserRow) -> ChallengeResult:
    guest = user.kind == "guest"
    return ChallengeResult(
        name=game.nickname if guest and game.nickname else user.username,
        guest=guest,
        status=game.status,
        tries=game.tries_used,
        hints=game.hints_used,
    )


def _load(tx: Transaction, challenge_id: str) -> ChallengeRow:
    row = tx.get(ChallengeRow, challenge_id)
    if row is None:
        raise _not_found()
    return row


def _not_found() -> Refusal:
    return Refusal("not_found", "There is no such challenge. Its author may have withdrawn it.")
