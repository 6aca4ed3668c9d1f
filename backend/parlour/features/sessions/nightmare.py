"""The steps of nightmare mode that need a solver. It thinks between transactions, not in one."""

from dataclasses import replace
from functools import partial

from parlour.errors import Refusal, invalid
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.tokens import Identity
from parlour.features.sessions import moves, service, solver_jobs, starting, storage
from parlour.features.sessions.moves import Position
from parlour.features.sessions.schemas import GameSession, NewAnswer, NewSession
from parlour.features.sessions.views import new_session, position_of, show
from parlour.games import GAMES
from parlour.games.interface import nightmare_rules
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Transaction
from parlour.kit.fair_queue import Requester
from parlour.kit.i18n import _
from parlour.solvers.wheel import knows


class PositionChanged(Exception):
    """Another move landed while the solver was thinking."""


async def start(caller: Caller, request: NewSession, key: IdempotencyKey | None) -> GameSession:
    me, earlier = await caller.read(lambda tx, me: (me, starting.started_before(tx, me, key)))
    if earlier:
        return earlier
    game = nightmare_rules(GAMES[request.game])
    level, language = game.level(request.level), request.language or "en"
    if game.uses_phrases and not knows(language):
        detail = _("The computer knows no words in that language, so it cannot guess your phrase.")
        raise invalid("language", detail)
    opening = Position(game, level, "nightmare", game.imagine(level, request.template, language))
    opening = await _ask(caller, caller.as_requester(me.user_id), opening)

    def store(tx: Transaction, me: Identity) -> GameSession:
        earlier = starting.started_before(tx, me, key)
        return earlier or starting.store_session(
            tx, me, new_session(me.user_id, opening, tx.now), key
        )

    return await caller.write(store)


async def answer(
    caller: Caller,
    session_id: str,
    body: NewAnswer,
    key: IdempotencyKey | None,
) -> GameSession:
    while True:
        stored = await caller.read(storage.load, session_id)
        if service.is_repeat(stored, key):
            return show(stored)
        service.check_version(stored, body.version)
        before = position_of(stored)
        after = moves.answer(before, body.feedback)
        requester = caller.as_requester(stored.user_id)
        check = partial(solver_jobs.contradiction, after.game.name, after.play)
        if lie := await caller.executor.in_process(requester, check):
            raise Refusal("contradiction", lie.detail, conflicts=lie.conflicts)
        if after.status == "playing":
            after = await _ask(caller, requester, after)
        try:
            move = partial(_if_unchanged, before, after)
            return await caller.write(service.make_move, session_id, key, move, body.version)
        except PositionChanged:
            continue


async def _ask(caller: Caller, requester: Requester, position: Position) -> Position:
    question = await caller.executor.in_process(
        requester, solver_jobs.next_guess, position.game.name, position.play, position.tries_left
    )
    return replace(position, question=question)


def _if_unchanged(expected: Position, after: Position, found: Position) -> Position:
    if found != expected:
        raise PositionChanged
    return after
