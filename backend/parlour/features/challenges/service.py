"""Finding and showing challenges, and what their authors do to them."""

from datetime import date, datetime, timedelta

from sqlalchemy import bindparam
from sqlmodel import func, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal, invalid
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import auto_close
from parlour.features.challenges.deadlines import (
    deadline_of,
    has_ended,
    is_round_open,
    round_deadline_of,
)
from parlour.features.challenges.schemas import (
    MAX_LIVE_PLAYERS,
    Challenge,
    LiveRound,
)
from parlour.features.challenges.tables import ChallengeRow, PlayerRow, RoundRow, StoredChallenge
from parlour.features.memberships import service as memberships
from parlour.features.memberships.tables import GroupRow
from parlour.games import GAMES
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.soft_deletion import without_deleted
from parlour.kit.database.transactions import TIMEOUT_SECONDS, Database, Transaction
from parlour.kit.i18n import _, ngettext

TOO_LATE_TO_EXTEND = timedelta(seconds=3 * TIMEOUT_SECONDS)
BY_ID = without_deleted(select(ChallengeRow).filter_by(id=bindparam("id")))


def read(tx: Transaction, challenge_id: str) -> StoredChallenge:
    """As `load`, but without the ORM, and so not to be changed."""
    row = tx.core.execute(BY_ID, {"id": challenge_id}).first()
    if row is None:
        raise not_found()
    return StoredChallenge.model_construct(**row._asdict())


def load(tx: Transaction, challenge_id: str) -> ChallengeRow:
    row = tx.get(ChallengeRow, challenge_id)
    if row is None:
        raise not_found()
    return row


def load_own(tx: Transaction, me: Identity, challenge_id: str) -> ChallengeRow:
    row = load(tx, challenge_id)
    if row.author_id != me.user_id:
        raise Refusal("not_found", _("You have set no such challenge."))
    return row


def lock_own(tx: Transaction, me: Identity, challenge_id: str) -> ChallengeRow:
    row = load_own(tx, me, challenge_id)
    lock(tx, row)
    return row


def lock_own_with_group(
    tx: Transaction, me: Identity, challenge_id: str
) -> tuple[ChallengeRow, GroupRow | None]:
    row = load_own(tx, me, challenge_id)
    group = memberships.lock(tx, row.group_id) if row.group_id else None
    lock(tx, row)
    return row, group


def lock(tx: Transaction, row: ChallengeRow) -> None:
    """Makes changes to a challenge and to its players' names take turns. Its games go on."""
    locked = select(ChallengeRow).filter_by(id=row.id).with_for_update(key_share=True)
    if not tx.exec(locked.execution_options(populate_existing=True)).first():
        raise not_found()


def not_found() -> Refusal:
    return Refusal("not_found", _("There is no such challenge. Its author may have withdrawn it."))


def require_room(tx: Transaction, row: ChallengeRow) -> None:
    listed = select(func.count()).where(PlayerRow.challenge_id == row.id, PlayerRow.listed)
    if row.is_live and tx.exec(listed).one() >= MAX_LIVE_PLAYERS:
        detail = ngettext(
            "The room is full: it holds {count} player.",
            "The room is full: it holds {count} players.",
            MAX_LIVE_PLAYERS,
        )
        raise Refusal("limit_reached", detail)


def require_begun(tx: Transaction, day: date) -> None:
    if day > tx.today:
        raise Refusal(
            "not_found", _("That day has not come yet. Here it is {date}.", date=str(tx.today))
        )


def require_open(tx: Transaction, row: StoredChallenge, own: datetime | None = None) -> None:
    if row.day:  # It is set as soon as its day begins anywhere.
        require_begun(tx, row.day)
    if has_ended(tx, row, own):
        daily = _("That day's puzzle has closed. You can play it late, or play today's.")
        raise Refusal("challenge_closed", daily if row.day else _("This challenge has closed."))


def require_open_round(tx: Transaction, row: StoredChallenge, number: int) -> None:
    if not is_round_open(tx, row, row.live_round):
        raise Refusal("round_not_open", _("No round is open. Wait for the host."))
    if number != row.live_round:
        raise Refusal(
            "round_not_open",
            _("The round that is open is round {round}.", round=str(row.live_round)),
        )


def check_round(row: StoredChallenge, number: int, field: str = "round") -> None:
    if number > row.rounds:
        raise invalid(field, _("This challenge ends with round {round}.", round=str(row.rounds)))


def show(tx: Transaction, row: ChallengeRow) -> Challenge:
    author = tx.get(UserRow, row.author_id) if row.author_id else None
    return Challenge(
        id=row.id,
        game=row.game,
        level=row.level,
        language=row.language,
        author=author.username if author else None,
        date=row.day,
        ends_at=deadline_of(tx, row),
        created_at=row.created_at,
        title=row.title,
        rounds=row.rounds,
        pace="live" if row.is_live else "own",
        seconds=row.seconds,
        auto_close=row.auto_close,
        round=_show_round(tx, row) if row.live_round else None,
        next=row.next_id,
        chosen=row.author_chose,
        author_knows=row.author_knows,
        separate=row.seed is not None,
        private=row.private,
        group=row.group_id,
        by_roster=row.by_roster,
        void_rounds=row.void_rounds,
        corrections=row.corrections,
        locked=row.locked,
        code=row.code,
        status="closed" if has_ended(tx, row) else "open",
    )


def _show_round(tx: Transaction, row: ChallengeRow) -> LiveRound:
    """The only way by which a live round's secret reaches the room."""
    latest, game = tx.get(RoundRow, (row.id, row.live_round)), GAMES[row.game]
    if latest is None:
        raise not_found()
    is_open = is_round_open(tx, row, latest.number)
    return LiveRound(
        number=latest.number,
        open=is_open,
        opened_at=row.round_opened_at,
        ends_at=round_deadline_of(row),
        secret=None if is_open else latest.secret,
        board=game.board(game.play_type.model_validate(latest.play)),
    )


async def get_current(database: Database, challenge_id: str) -> Challenge:
    """Whoever next reads or watches a round that is due to close has it closed."""

    def read(tx: Transaction) -> Challenge | None:
        row = load(tx, challenge_id)
        return None if auto_close.is_due(tx, row) else show(tx, row)

    return await database.read(read) or await database.write(close_if_finished, challenge_id)


def close_if_finished(tx: Transaction, challenge_id: str) -> Challenge:
    row = load(tx, challenge_id)
    lock(tx, row)
    auto_close.close_if_finished(tx, row)
    return show(tx, row)


def get(tx: Transaction, challenge_id: str) -> Challenge:
    return show(tx, load(tx, challenge_id))


def set_by(me: Identity) -> SelectOfScalar[ChallengeRow]:
    return select(ChallengeRow).filter_by(author_id=me.user_id)


def list_own(tx: Transaction, me: Identity, paging: Paging) -> Page[Challenge]:
    rows = tx.exec(paging.newest_first(set_by(me), ChallengeRow)).all()
    return Page[Challenge].of_rows(rows, paging, lambda row: show(tx, row))


def _check_deadline(tx: Transaction, ends_at: datetime | None, before: datetime | None) -> None:
    if ends_at and ends_at != before and ends_at <= tx.now:
        raise invalid("ends_at", _("That deadline has passed already. Choose a later one."))


def check_own_deadline(
    tx: Transaction, row: StoredChallenge, ends_at: datetime | None, before: datetime | None
) -> None:
    if row.is_live:
        raise invalid("ends_at", _("In a live game everybody has the same time."))
    _check_deadline(tx, ends_at, before)


def set_deadline(tx: Transaction, row: ChallengeRow, ends_at: datetime | None) -> None:
    _check_deadline(tx, ends_at, row.ends_at)
    # Others read the old deadline until this commits, and show the secret if it passes meanwhile.
    # So a round that is over, or could be by then, keeps its end.
    round_end = round_deadline_of(row)
    if row.live_round and round_end and round_end <= tx.now + TOO_LATE_TO_EXTEND:
        row.round_ends_at = round_end
    row.ends_at = ends_at


def close(tx: Transaction, me: Identity, challenge_id: str) -> Challenge:
    row = lock_own(tx, me, challenge_id)
    end_now(tx, row)
    return show(tx, row)


def end_now(tx: Transaction, row: ChallengeRow) -> None:
    if not has_ended(tx, row):
        row.ends_at = tx.now
