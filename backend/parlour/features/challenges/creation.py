"""Setting a challenge, or the same one again."""

import secrets

from sqlmodel import select

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import codes, play_again, roster, rounds, service
from parlour.features.challenges.rounds import Deal
from parlour.features.challenges.schemas import (
    MAX_GUEST_ROUNDS,
    MAX_ROUNDS,
    Challenge,
    ChallengeOptions,
    NewChallenge,
)
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.drawing import sample_phrases
from parlour.features.sessions import starting
from parlour.features.sessions.tables import level_columns
from parlour.games import GAMES
from parlour.games.interface import AnyGame, Level
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.transactions import Transaction


def new_challenge(tx: Transaction, game: AnyGame, level: Level) -> ChallengeRow:
    return ChallengeRow(**level_columns(game.name, level), created_at=tx.now)


async def create(
    caller: Caller, builtin_packs: BuiltinPacks, request: NewChallenge, key: IdempotencyKey | None
) -> Challenge:
    def deal_if_new(tx: Transaction, me: Identity) -> list[Deal] | None:
        me.require_not_seat()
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
    me.require_not_seat()
    if earlier := _earlier_with_key(tx, me, key):
        return earlier
    game = GAMES[request.game]
    row = new_challenge(tx, game, game.level(request.level))
    row.rounds = request.round_count
    row.author_chose = bool(request.chosen)
    row.seed = secrets.token_hex() if request.separate else None
    row.live_round, row.seconds = 0 if request.pace == "live" else None, request.seconds
    row.auto_close = bool(request.auto_close)
    previous = play_again.lock_previous(tx, me, request)
    if deals is None:
        deals = _deal(tx, me, builtin_packs, request)
    _store(tx, me, row, len(deals), request, key)
    rounds.store(tx, row, deals)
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
    me.require_not_seat()
    if earlier := _earlier_with_key(tx, me, key):
        return earlier
    original = service.lock_own(tx, me, challenge_id)
    row = new_challenge(tx, GAMES[original.game], original.stored_level)
    row.rounds, row.author_chose = original.rounds, original.author_chose
    row.title, row.private = original.title, original.private
    row.live_round, row.seconds = 0 if original.is_live else None, original.seconds
    row.auto_close = original.auto_close
    row.seed = original.seed and secrets.token_hex()
    if not original.seed:  # Playing or closing either would show them the secrets of the other.
        row.author_saw = original.author_saw = True
    _store(tx, me, row, rounds.count_stored(tx, original), options, key)
    rounds.copy(tx, original, row)
    return service.show(tx, row)


def _earlier_with_key(
    tx: Transaction, me: Identity, key: IdempotencyKey | None
) -> Challenge | None:
    row = find_by_key(tx, select(ChallengeRow).filter_by(author_id=me.user_id), key)
    return service.show(tx, row) if row else None


def _deal(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, request: NewChallenge
) -> list[Deal]:
    game = GAMES[request.game]
    level, round_count = game.level(request.level), request.round_count
    if me.kind == "guest" and round_count > MAX_GUEST_ROUNDS:
        detail = f"A guest may set {MAX_GUEST_ROUNDS} rounds. Sign up to set more."
        raise Refusal("account_required", detail)
    if request.chosen:
        return rounds.deal_chosen(game, level, request)
    if not game.uses_phrases:
        return [] if request.separate else rounds.deal_drawn(game, level, round_count)
    met = play_again.phrases_met(tx, me, request)  # They are drawn only when no others are left.
    if round_count == 1 and not (request.separate or met):  # This avoids the author's recent ones.
        position = starting.deal(tx, me, builtin_packs, request)
        return [(position.secret, position.play)]
    # Players draw separate phrases from a copy, so that the challenge outlives the pack.
    most = MAX_GUEST_ROUNDS if me.kind == "guest" else MAX_ROUNDS
    count = most if request.separate else round_count
    phrases = sample_phrases(tx, builtin_packs, game, request.pack, count + len(met))
    phrases = sorted(phrases, key=lambda phrase: phrase.text in met)[:count]
    if len(phrases) < round_count:
        detail = f"Nobody meets a phrase twice, and there are only {len(phrases)} to draw from."
        raise invalid("rounds", detail)
    return rounds.deal_drawn(game, level, len(phrases), phrases)


def _store(
    tx: Transaction,
    me: Identity,
    row: ChallengeRow,
    deal_count: int,
    options: ChallengeOptions,
    key: IdempotencyKey | None,
) -> None:
    limits.consume_storage(tx, me, max(deal_count, 1))
    row.author_id = me.user_id
    row.title = options.title or row.title
    row.by_roster = options.roster is not None
    row.private = (row.private or row.by_roster) if options.private is None else options.private
    row.code = None if row.by_roster else codes.new_code(codes.CHALLENGE_CODE_LENGTH)
    row.set_key(key)
    service.set_deadline(tx, row, options.ends_at)
    tx.insert(row)
    if options.roster:
        roster.add_seats(tx, me, row, options.roster)
