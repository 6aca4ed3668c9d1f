"""Words to practise: the group's phrases whose latest game, there or anywhere, was no clean win."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, Subquery, Text, case, cast
from sqlmodel import col, func, select

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import enrolment
from parlour.features.challenges.deadlines import is_round_open
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.groups.schemas import HardWord, PracticeWord
from parlour.features.memberships import service as memberships
from parlour.features.memberships.tables import MemberRow
from parlour.features.sessions import starting, views
from parlour.features.sessions.moves import Position
from parlour.features.sessions.schemas import GameSession
from parlour.features.sessions.tables import SessionRow
from parlour.games import GAMES
from parlour.games.interface import Phrase
from parlour.kit.database.columns import table_of
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

GAME = table_of(SessionRow).c
WORD = func.lower(cast(GAME.secret, Text))


def _to_practise(tx: Transaction, group_id: str, users: Any) -> Subquery:
    """Each user's latest game of each such phrase."""
    own = select(table_of(ChallengeRow).c.id).filter_by(group_id=group_id)
    live = own.where(table_of(ChallengeRow).c.live_round.is_not(None))
    is_own = case((GAME.challenge_id.in_(own), 1), else_=0)
    word = GAME.user_id, GAME.game, WORD
    ended = func.coalesce(GAME.finished_at, GAME.created_at)
    newest_first = ended.desc(), GAME.created_at.desc()
    games: Select[*tuple[Any, ...]] = Select(
        *(GAME.id, ended.label("ended"), GAME.clean, WORD.label("word")),
        func.row_number().over(partition_by=word, order_by=newest_first).label("age"),
        func.max(is_own).over(partition_by=word).label("was_set"),
    ).where(
        GAME.user_id.in_(users),
        GAME.game.in_([name for name, game in GAMES.items() if game.uses_phrases]),
        GAME.mode == "classic",
        # A live round that runs out of time shows its secret. Homework that does so keeps it.
        GAME.finished_at.is_not(None) | GAME.challenge_id.in_(live),
        GAME.discounted.is_(None) | (GAME.discounted == "retried"),
    )
    for row in enrolment.open_challenges(tx, group_id):
        if row.is_live and is_round_open(tx, row, row.live_round):  # Its secret is still one.
            is_open = func.coalesce(GAME.round, GAME.former_round) == row.live_round
            games = games.where(GAME.challenge_id.is_distinct_from(row.id) | ~is_open)
    ranked = games.subquery()
    return ranked.select().filter_by(age=1, was_set=1, clean=False).subquery()


def _games_of(
    tx: Transaction, group_id: str, user_id: str, offset: int, limit: int
) -> Sequence[SessionRow]:
    """The one that was played longest ago comes first."""
    hard = _to_practise(tx, group_id, [user_id])
    games = select(SessionRow).join(hard, hard.c.id == SessionRow.id)
    return tx.exec(games.order_by(hard.c.ended, hard.c.id).offset(offset).limit(limit)).all()


def _phrase_of(game: SessionRow) -> Phrase:
    position = views.position_of(game)
    return position.game.phrase_of(position.play, position.secret)


def list_words(
    tx: Transaction, me: Identity, group_id: str, member_id: str, paging: Paging
) -> Page[PracticeWord]:
    access = memberships.load(tx, me, group_id)
    member = access.find_member(tx, member_id)
    if member.user_id != me.user_id and access.group.kind == "friends":
        raise Refusal("not_allowed", _("A friend's words could spoil a challenge for you."))

    def show(game: SessionRow) -> PracticeWord:
        phrase, position = _phrase_of(game), views.position_of(game)
        wrong = position.game.wrong_answers(position.play)
        return PracticeWord(text=phrase.text, clue=phrase.clue, wrong=wrong)

    games = _games_of(tx, group_id, member.user_id, paging.number, paging.rows_to_fetch)
    return Page[PracticeWord].at_offset([show(game) for game in games], paging)


def list_hardest(tx: Transaction, me: Identity, group_id: str, paging: Paging) -> Page[HardWord]:
    access = memberships.load(tx, me, group_id)
    if not (access.is_owner and access.group.kind == "class"):
        raise Refusal("not_allowed", _("Only a class's teacher sees its hardest words."))
    members = select(MemberRow.user_id).filter_by(group_id=group_id, removed=False)
    hard, count = _to_practise(tx, group_id, members), func.count().label("members")
    words = select(func.min(hard.c.id).label("id"), count).group_by(hard.c.word)
    page = words.order_by(count.desc(), hard.c.word).offset(paging.number)
    counts = dict(tx.exec(page.limit(paging.rows_to_fetch)).all())
    games = tx.exec(select(SessionRow).where(col(SessionRow.id).in_(counts)))
    phrases = {game.id: _phrase_of(game) for game in games}
    hardest = [HardWord(**vars(phrases[id]), members=members) for id, members in counts.items()]
    return Page[HardWord].at_offset(hardest, paging)


def start(tx: Transaction, me: Identity, group_id: str, key: IdempotencyKey | None) -> GameSession:
    memberships.load(tx, me, group_id)
    if earlier := starting.started_before(tx, me, key):
        return earlier
    games = _games_of(tx, group_id, me.user_id, offset=0, limit=1)
    if not games:
        raise Refusal("not_found", _("You have no words left to practise."))
    last = views.position_of(games[0])
    play = type(last.play)(setup=last.play.setup)
    opening = Position(last.game, last.level, "classic", play, last.secret)
    return starting.store_session(tx, me, views.new_session(me.user_id, opening, tx.now), key)
