"""Setting a challenge, changing it, and setting the same one again."""

import secrets
from functools import partial

from sqlmodel import col, func, select, update

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import enrolment, play_again, rounds, service
from parlour.features.challenges.rounds import Deal
from parlour.features.challenges.schemas import (
    MAX_GUEST_ROUNDS,
    MAX_ROUNDS,
    Challenge,
    ChallengeChange,
    ChallengeOptions,
    NewChallenge,
)
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.memberships import codes, service as memberships
from parlour.features.memberships.tables import GroupRow
from parlour.features.packs import met
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.drawing import language_of, sample_phrases
from parlour.features.sessions.tables import level_columns
from parlour.games import GAMES
from parlour.games.interface import AnyGame, Level
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext, translate

MAX_CHALLENGES_A_GROUP = 500


def new_challenge(tx: Transaction, game: AnyGame, level: Level, language: str) -> ChallengeRow:
    return ChallengeRow(**level_columns(game.name, level), language=language, created_at=tx.now)


async def create(
    caller: Caller, builtin_packs: BuiltinPacks, request: NewChallenge, key: IdempotencyKey | None
) -> Challenge:
    def deal_if_new(tx: Transaction, me: Identity) -> list[Deal] | None:
        return None if _earlier_with_key(tx, me, key) else _deal(tx, me, builtin_packs, request)

    # Dealing thousands of rounds is slow, and on SQLite every move would wait for the write.
    is_large = request.separate or request.round_count > MAX_GUEST_ROUNDS
    deals = await caller.read_in_bulk(deal_if_new) if is_large else None
    return await caller.write(_create, builtin_packs, request, key, deals)


def _create(
    tx: Transaction,
    me: Identity,
    builtin_packs: BuiltinPacks,
    request: NewChallenge,
    key: IdempotencyKey | None,
    deals: list[Deal] | None,
) -> Challenge:
    if earlier := _earlier_with_key(tx, me, key):
        return earlier
    game = GAMES[request.game]
    row = new_challenge(
        tx, game, game.level(request.level), _language_of(tx, me, builtin_packs, request)
    )
    row.rounds = request.round_count
    row.author_chose = bool(request.chosen)
    row.seed = secrets.token_hex() if request.separate else None
    row.live_round, row.seconds = 0 if request.pace == "live" else None, request.seconds
    row.auto_close = bool(request.auto_close)
    group = _group_for(tx, me, row, request, play_again.group_before(tx, me, request))
    previous = play_again.lock_previous(tx, me, request, group)
    if deals is None:
        deals = _deal(tx, me, builtin_packs, request)
    _store(tx, me, row, group, len(deals), request, key)
    rounds.store(tx, row, deals)
    if game.uses_phrases and not (request.chosen or request.separate):
        met.note(tx, me.user_id, row.group_id, [str(secret) for secret, _play in deals])
    if previous:
        play_again.follow(tx, me, previous, row)
    return service.show(tx, row)


def copy(
    tx: Transaction,
    me: Identity,
    challenge_id: str,
    options: ChallengeOptions,
    key: IdempotencyKey | None,
) -> Challenge:
    if earlier := _earlier_with_key(tx, me, key):
        return earlier
    original = service.load_own(tx, me, challenge_id)
    row = new_challenge(tx, GAMES[original.game], original.stored_level, original.language)
    row.title = original.title
    group = _group_for(tx, me, row, options)
    service.lock(tx, original)
    row.rounds, row.author_chose = original.rounds, original.author_chose
    row.private, row.void_rounds = original.private, original.void_rounds
    row.live_round, row.seconds = 0 if original.is_live else None, original.seconds
    row.auto_close = original.auto_close
    row.seed = original.seed and secrets.token_hex()
    if not original.seed:  # Playing or closing either would show them the secrets of the other.
        row.author_saw = original.author_saw = True
    _store(tx, me, row, group, rounds.count_stored(tx, original), options, key)
    rounds.copy(tx, original, row)
    return service.show(tx, row)


def change(tx: Transaction, me: Identity, challenge_id: str, change: ChallengeChange) -> Challenge:
    row, group = service.lock_own_with_group(tx, me, challenge_id)
    if "title" in change.model_fields_set:
        row.title = change.title
    if "ends_at" in change.model_fields_set and change.ends_at != row.ends_at:
        service.set_deadline(tx, row, change.ends_at)
        # Whoever was given longer must not end up with less time than the others.
        own = col(PlayerRow.ends_at)
        overtaken = own <= row.ends_at if row.ends_at else own.is_not(None)
        tx.exec(
            update(PlayerRow).filter_by(challenge_id=row.id).where(overtaken).values(ends_at=None)
        )
        if group:
            enrolment.enrol_in_open(tx, me, group.id)
    if change.locked is not None:
        row.locked = change.locked
    if change.private is not None:
        row.private = change.private
    return service.show(tx, row)


def _group_for(
    tx: Transaction,
    me: Identity,
    row: ChallengeRow,
    options: ChallengeOptions,
    otherwise: str | None = None,
) -> GroupRow | None:
    if options.roster:
        name = options.title or row.title or translate(_("Class list"))
        group = memberships.new_group(tx, me, name, "class", row.language)
        group.id, group.one_off = row.id, True
        memberships.add_managed(tx, me, tx.insert(group).id, options.roster, None)
        return group
    group_id = otherwise if options.group is None else options.group
    if group_id is None:
        return None
    group = memberships.lock_own(tx, me, group_id).group
    earlier = select(func.count(col(ChallengeRow.id))).where(ChallengeRow.group_id == group.id)
    if tx.exec(earlier).one() >= MAX_CHALLENGES_A_GROUP:
        detail = ngettext(
            "This group has {count} challenge. Delete an old one first.",
            "This group has {count} challenges. Delete an old one first.",
            MAX_CHALLENGES_A_GROUP,
        )
        raise Refusal("limit_reached", detail)
    group.one_off = False
    return group


def _earlier_with_key(
    tx: Transaction, me: Identity, key: IdempotencyKey | None
) -> Challenge | None:
    row = find_by_key(tx, select(ChallengeRow).filter_by(author_id=me.user_id), key)
    return service.show(tx, row) if row else None


def _language_of(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, request: NewChallenge
) -> str:
    language = request.language
    if language is None and request.follows is not None:
        language = service.load_own(tx, me, request.follows).language
    return language_of(tx, builtin_packs, request.pack, language or "en")


def _deal(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, request: NewChallenge
) -> list[Deal]:
    game = GAMES[request.game]
    level, round_count = game.level(request.level), request.round_count
    if me.kind == "guest" and round_count > MAX_GUEST_ROUNDS:
        detail = ngettext(
            "A guest may set {count} round. Sign up to set more.",
            "A guest may set {count} rounds. Sign up to set more.",
            MAX_GUEST_ROUNDS,
        )
        raise Refusal("account_required", detail)
    language = _language_of(tx, me, builtin_packs, request)
    if request.chosen:
        return rounds.deal_chosen(game, level, request, language)
    if not game.uses_phrases:
        return [] if request.separate else rounds.deal_drawn(game, level, round_count)
    if request.separate:  # Players draw from a copy, so that the challenge outlives the pack.
        most = MAX_GUEST_ROUNDS if me.kind == "guest" else MAX_ROUNDS
        phrases = sample_phrases(tx, builtin_packs, game, request.pack, language, most)
    else:
        group_id = request.group or play_again.group_before(tx, me, request)
        draw = partial(sample_phrases, tx, builtin_packs, game, request.pack, language)
        phrases = met.draw_fresh(tx, me.user_id, group_id, draw, round_count)
    if len(phrases) < round_count:
        detail = ngettext(
            "Nobody meets a phrase twice, and there is only {count} to draw from.",
            "Nobody meets a phrase twice, and there are only {count} to draw from.",
            len(phrases),
        )
        raise invalid("rounds", detail)
    return rounds.deal_drawn(game, level, len(phrases), phrases)


def _store(
    tx: Transaction,
    me: Identity,
    row: ChallengeRow,
    group: GroupRow | None,
    deal_count: int,
    options: ChallengeOptions,
    key: IdempotencyKey | None,
) -> None:
    limits.consume_storage(tx, me, max(deal_count, 1))
    row.author_id = me.user_id
    row.title = options.title or row.title
    row.group_id, row.by_roster = (group.id, group.kind == "class") if group else (None, False)
    row.private = (row.private or row.by_roster) if options.private is None else options.private
    row.code = None if group else codes.new_code(codes.CHALLENGE_CODE_LENGTH)
    row.set_key(key)
    service.set_deadline(tx, row, options.ends_at)
    tx.insert(row)
    if group:
        enrolment.enrol(tx, me, [row])
