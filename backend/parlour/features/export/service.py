"""The export as a stream of JSON, read and written a little at a time, between others' moves."""

from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import Any

from pydantic_core import to_json
from sqlalchemy import tuple_
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from parlour.features.accounts import tokens, users
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.tokens import Identity
from parlour.features.activity import service as activity
from parlour.features.activity.tables import ActivityRow
from parlour.features.challenges import (
    author_secrets,
    roster,
    rounds,
    service as challenges,
    standings,
)
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.export.schemas import ExportedChallenge, ExportedGroup
from parlour.features.groups import markbook
from parlour.features.memberships import service as memberships
from parlour.features.memberships.tables import GroupRow, MemberRow
from parlour.features.packs import blocks, service as packs
from parlour.features.scores.service import own_scoreboard
from parlour.features.sessions import views as session_views
from parlour.features.sessions.tables import SessionRow
from parlour.features.shows.service import shows_of
from parlour.features.shows.tables import ShowRow
from parlour.features.shows.views import show_to
from parlour.kit.database.transactions import Transaction

ROWS_A_READ = 50
BLOCKS_A_TURN = 5

Chunks = AsyncIterator[bytes]


def begin(tx: Transaction, me: Identity) -> tuple[Identity, dict[str, Any]]:
    """The parts that are always short."""
    # An API token may not list the account's tokens, here or anywhere.
    api_tokens = [] if me.is_api_token else tx.exec(tokens.api_tokens_of(me)).all()
    return me, {
        "exported_at": tx.now,
        "user": users.get_user(tx, me),
        "tokens": [tokens.show(row) for row in api_tokens],
        "scores": own_scoreboard(tx, me),
    }


async def document(caller: Caller, me: Identity, short_parts: dict[str, Any]) -> Chunks:
    """It has the fields of `Export`."""
    nicknames = {}

    def show_game(tx: Transaction, row: SessionRow) -> object:
        if row.challenge_id and (name := tx.exec(_nickname_in(row)).first()):
            nicknames[row.id] = name
        return session_views.show_one(tx, row)

    games = select(SessionRow).filter_by(user_id=me.user_id)
    log = select(ActivityRow).filter_by(user_id=me.user_id)
    joined = select(MemberRow.group_id).filter_by(user_id=me.user_id)
    groups = select(GroupRow).where(
        (col(GroupRow.owner_id) == me.user_id) | col(GroupRow.id).in_(joined)
    )
    lists = {
        "sessions": _rows(caller, games, _by_age(SessionRow), show_game),
        "activity": _rows(caller, log, [col(ActivityRow.id)], lambda _, row: activity.show(row)),
        "packs": _packs(caller),
        "challenges": _rows(caller, challenges.set_by(me), _by_age(ChallengeRow), _challenge, 1),
        "entries": _rows(
            caller, standings.entries_of(me), [col(PlayerRow.id)], standings.show_entry
        ),
        "groups": _rows(caller, groups, _by_age(GroupRow), partial(_group, me=me), 1),
        "shows": _rows(
            caller, shows_of(me), _by_age(ShowRow), partial(show_to, user_id=me.user_id), 10
        ),
    }
    yield _members(short_parts, opening=b"{")
    for name, chunks in lists.items():
        yield b"," + to_json(name) + b":["
        async for chunk in chunks:
            yield chunk
        yield b"]"
    yield _members({"nicknames": nicknames}, opening=b",") + b"}"


def _nickname_in(game: SessionRow) -> SelectOfScalar[str]:
    name = select(PlayerRow.name).filter_by(challenge_id=game.challenge_id, user_id=game.user_id)
    return name.join(UserRow).where(PlayerRow.name != UserRow.username)


def _members(value: object, opening: bytes) -> bytes:
    """A list or an object without its brackets."""
    return opening + to_json(value)[1:-1]


def _by_age(table: type[SessionRow | ChallengeRow | GroupRow | ShowRow]) -> list[Any]:
    return [col(table.created_at), col(table.id)]


async def _rows(
    caller: Caller,
    query: Any,
    order: list[Any],
    show: Callable[[Transaction, Any], object],
    limit: int = ROWS_A_READ,
) -> Chunks:
    def read(tx: Transaction, _: Identity, after: tuple[Any, ...]) -> tuple[bytes, tuple[Any, ...]]:
        later = query.where(tuple_(*order) > after) if after else query
        rows = tx.exec(later.order_by(*order).limit(limit)).all()
        if not rows:
            return b"", ()
        last = tuple(getattr(rows[-1], column.key) for column in order)
        return _members([show(tx, row) for row in rows], opening=b"," if after else b""), last

    chunk, after = await caller.read_in_bulk(read, ())
    while chunk:
        yield chunk
        chunk, after = await caller.read_in_bulk(read, after)


async def _packs(caller: Caller) -> Chunks:
    opening = b"{"
    for listed in await caller.read(packs.packs_of):
        if found := await caller.read_in_bulk(_whole_pack, listed.id):
            details, stored = found
            yield _members(details, opening) + b',"phrases":['
            for first in range(0, len(stored), BLOCKS_A_TURN):
                async with caller.database.bulk.turn(await caller.find_requester(), writes=0):
                    phrases = _phrases(stored[first : first + BLOCKS_A_TURN])
                    chunk = _members(phrases, opening=b"," if first else b"")
                yield chunk
            yield b"]}"
            opening = b",{"


def _whole_pack(
    tx: Transaction, _: Identity, pack_id: str
) -> tuple[dict[str, Any], Sequence[bytes]] | None:
    """In one read, so that an edit cannot come between its blocks."""
    row = packs.find(tx, pack_id)
    if row is None:
        return None
    details = dict(packs.show(row)) | {"left_out": packs.notes_of(tx, row).left_out}
    return details, blocks.read(tx, row)


def _phrases(stored: Sequence[bytes]) -> list[dict[str, str | None]]:
    """As `PackPhrase`, of which two million would take too long to build."""
    return [
        {"text": text, "category": category or None, "clue": clue or None}
        for text, category, clue in blocks.lines_of(stored)
    ]


def _challenge(tx: Transaction, row: ChallengeRow) -> ExportedChallenge:
    unseen = author_secrets.unseen_rounds(tx, row)
    shared = [] if row.seed else rounds.stored(tx, row)
    secrets = [None if each.number in unseen else each.secret for each in shared]
    players = tx.exec(roster.with_codes(row)).all() if row.by_roster else []
    return ExportedChallenge(
        **dict(challenges.show(tx, row)),
        secret=secrets[0] if secrets else None,
        secrets=secrets,
        roster=[roster.show(*player) for player in players],
    )


def _group(tx: Transaction, row: GroupRow, me: Identity) -> ExportedGroup:
    access, everybody = memberships.access_to(tx, row, me.user_id), memberships.members_of(row.id)
    members = tx.exec(
        everybody if access.is_owner else everybody.filter_by(user_id=me.user_id)
    ).all()
    group = access.show()
    if not (access.is_owner or access.member):  # They have been removed, so its code is not theirs.
        group.code = None
    return ExportedGroup(
        **dict(group),
        members=[access.show_member(member) for member in members],
        marks=markbook.marks_of(tx, access, members, markbook.oldest_first(tx, row.id)),
    )
