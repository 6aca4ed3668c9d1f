from functools import partial
from typing import Annotated, Any

from fastapi import Path, Query, Response

from parlour.dependencies import (
    BuiltinPacksDep,
    CallerDep,
    IdempotencyKeyHeader,
)
from parlour.errors import Code, Refusal
from parlour.features.scores.schemas import SkillPoint, SkillQuery
from parlour.features.sessions import (
    examples,
    moves,
    nightmare,
    ranked,
    reveal,
    review,
    service,
    starting,
)
from parlour.features.sessions.review_schemas import Review
from parlour.features.sessions.schemas import (
    SEEN_VERSION,
    GameSession,
    GuessResults,
    NewAnswer,
    NewGuess,
    NewGuesses,
    NewSession,
    Revelation,
    SessionPage,
    SessionQuery,
)
from parlour.features.sessions.starting import RANDOM
from parlour.kit.database.idempotency import key_for
from parlour.kit.database.paging import Page
from parlour.kit.i18n import _
from parlour.kit.web.guards import GuardedRoute
from parlour.kit.web.routing import (
    api_router,
    error_codes,
    response_examples,
)


class BatchRoute(GuardedRoute):
    max_bytes = 256 * 1024
    too_large = _("A batch of guesses may hold 256 KiB at most.")


router = api_router("Playing")
batch_router = api_router("Many games at once", BatchRoute)
nightmare_router = api_router("Nightmare mode")
skill_router = api_router("Scores")


SessionId = Annotated[str, Path(description="The game session's `id`.")]


def move_docs(stage: str, *codes: Code) -> dict[str, Any]:
    return {
        "responses": response_examples(200, **examples.sessions(stage)),
        "openapi_extra": error_codes("game_over", "key_reused", *codes),
    }


@router.post(
    "/sessions",
    summary="Start a game",
    status_code=201,
    responses=response_examples(201, **examples.sessions("started")),
    openapi_extra=error_codes(
        "not_found", "invalid_secret", "not_allowed", "key_reused", "rate_limited"
    ),
)
async def start_game(
    body: Annotated[NewSession, examples.STARTS],
    caller: CallerDep,
    builtin_packs: BuiltinPacksDep,
    response: Response,
    key: IdempotencyKeyHeader = None,
) -> GameSession:
    """With a `secret` of your own it is a practice game, for testing a bot or showing a class."""
    start_key = key_for(key, body.model_dump())
    if body.mode == "nightmare":
        session = await nightmare.start(caller, body, start_key)
    else:
        session = await caller.write(starting.start_classic, builtin_packs, body, start_key)
    response.headers["Location"] = session.location
    return session


@router.post(
    "/sessions/{id}/guesses",
    summary="Make a guess",
    **move_docs("guessed", "invalid_guess", "already_tried", "wrong_mode", "stale_move"),
)
async def make_guess(
    id: SessionId,
    body: Annotated[NewGuess, examples.GUESSES],
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> GameSession:
    """A guess that cannot be read costs nothing.

    In `wheel`, two or more letters are a guess at the whole phrase, and a wrong one loses at once.
    """
    move = partial(moves.guess, typed=body.guess, rng=RANDOM)
    return await caller.write(
        service.make_move, id, key_for(key, "guess", body.guess), move, body.version
    )


@batch_router.post("/guesses", summary="Make many guesses", openapi_extra=error_codes("key_reused"))
async def make_guesses(
    body: NewGuesses, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> GuessResults:
    """Up to 200, each in another game of yours. One that is refused does not stop the rest."""
    batch_key = key_for(key, [(each.session, each.guess) for each in body.guesses])
    return await caller.write_in_bulk(service.make_guesses, body.guesses, batch_key)


@router.post(
    "/sessions/{id}/hints", summary="Take a hint", **move_docs("hinted", "no_hint", "wrong_mode")
)
async def take_hint(
    id: SessionId, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> GameSession:
    """It costs no try, but halves the score."""
    move = partial(moves.hint, rng=RANDOM)
    return await caller.write(service.make_move, id, key_for(key, "hint"), move)


@router.post("/sessions/{id}/forfeit", summary="Give up", **move_docs("forfeited"))
async def forfeit_game(
    id: SessionId, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> GameSession:
    """It shows the secret, and counts as a loss."""
    return await caller.write(service.make_move, id, key_for(key, "forfeit"), moves.forfeit)


@router.get(
    "/sessions",
    summary="List your games",
    responses=response_examples(
        200, games=SessionPage(items=list(examples.sessions("guessed").values()), next_cursor=None)
    ),
)
async def list_sessions(query: Annotated[SessionQuery, Query()], caller: CallerDep) -> SessionPage:
    return await caller.read(service.list_sessions, query)


@router.get(
    "/sessions/{id}",
    summary="See a game",
    responses=response_examples(200, **examples.sessions("guessed")),
)
async def get_session(id: SessionId, caller: CallerDep) -> GameSession:
    return await caller.read(service.get_session, id)


@router.get(
    "/sessions/{id}/review",
    summary="Have a finished game graded",
    openapi_extra=error_codes("game_not_over", "wrong_mode"),
)
async def review_game(id: SessionId, caller: CallerDep) -> Review:
    """Skill and luck for each turn of a classic game. It may take a second or two."""
    return await review.review_game(caller, id)


@nightmare_router.post(
    "/sessions/{id}/answers",
    summary="Answer the computer's guess",
    **move_docs(
        "answered", "invalid_feedback", "contradiction", "wrong_mode", "stale_move", "limit_reached"
    ),
)
async def answer_question(
    id: SessionId,
    body: Annotated[NewAnswer, examples.ANSWERS],
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> GameSession:
    """Start with `"mode": "nightmare"`. You lose when it finds your secret, and win if it cannot.

    An answer that leaves no possible secret is not stored, and `conflicts` lists the turns that
    cannot all be true.
    """
    move_key = key_for(key, "answer", body.feedback)
    return await nightmare.answer(caller, id, body, move_key)


@nightmare_router.delete(
    "/sessions/{id}/answers/{turn}",
    summary="Take an answer back",
    **move_docs("asking", "wrong_mode", "stale_move", "limit_reached"),
)
async def take_back_answer(
    id: SessionId,
    turn: int,
    caller: CallerDep,
    version: Annotated[int | None, Query(description=SEEN_VERSION)] = None,
    key: IdempotencyKeyHeader = None,
) -> GameSession:
    """The later answers go too. It reopens an ended game, unless that was forfeited or revealed."""
    move = partial(moves.take_back, turn=turn)
    return await caller.write(service.make_move, id, key_for(key, "take back", turn), move, version)


@nightmare_router.post(
    "/sessions/{id}/reveal",
    summary="Tell your secret",
    **move_docs("revealed", "game_not_over", "invalid_secret", "contradiction", "wrong_mode"),
)
async def reveal_secret(
    id: SessionId,
    body: Annotated[Revelation, examples.SECRETS],
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> GameSession:
    """After the end. If any answer was untrue of it, `conflicts` lists them all.

    That refusal turns a win into a loss: the game keeps its `version`, and shows the `secret` that
    was told and an `untrue` remark on those turns. Tell a secret that fits, and it is won again.
    """
    told = await caller.write(reveal.reveal, id, key_for(key, "reveal", body.secret), body.secret)
    if isinstance(told, Refusal):
        raise told
    return told


@skill_router.get("/users/me/skill/{game}", summary="See your skill over time")
async def list_my_skill(
    game: str, query: Annotated[SkillQuery, Query()], caller: CallerDep
) -> Page[SkillPoint]:
    """A point for each ranked game at one level, from your tenth on."""
    return await caller.read_in_bulk(ranked.skill_history, game, query)
