from typing import Annotated

from fastapi import Response

from parlour.challenges import dailies, service
from parlour.challenges.schemas import (
    Challenge,
    ChallengePage,
    ChallengeResultPage,
    Entry,
    NewChallenge,
)
from parlour.database.idempotency import key_for
from parlour.dependencies import (
    BuiltinPacksDep,
    CallerDep,
    DatabaseDep,
    IdempotencyKeyHeader,
    PagingQuery,
)
from parlour.games import GAMES
from parlour.sessions import examples
from parlour.sessions.schemas import GameSession
from parlour.web.routing import (
    api_router,
    error_codes,
    request_examples,
    response_examples,
)

router = api_router("Challenges")

CHALLENGES = request_examples(
    **{name: {"game": name, "secret": game.example.secret} for name, game in GAMES.items()},
    drawn={"game": "mastermind", "level": "advanced"},
)


@router.post(
    "/challenges",
    summary="Set a challenge",
    status_code=201,
    openapi_extra=error_codes("not_found", "invalid_secret", "key_reused", "rate_limited"),
)
async def create_challenge(
    body: Annotated[NewChallenge, CHALLENGES],
    caller: CallerDep,
    builtin_packs: BuiltinPacksDep,
    key: IdempotencyKeyHeader = None,
) -> Challenge:
    """Whoever has its id can play it once. In a browser it is at `/challenges/{id}`."""
    return await caller.write(service.create, builtin_packs, body, key_for(key, body.model_dump()))


@router.get("/challenges", summary="List your challenges")
async def list_challenges(paging: PagingQuery, caller: CallerDep) -> ChallengePage:
    return await caller.read(service.list_own, paging)


@router.get("/challenges/{id}", summary="See a challenge")
async def get_challenge(id: str, database: DatabaseDep) -> Challenge:
    return await database.read(service.get, id)


@router.delete("/challenges/{id}", summary="Delete your challenge", status_code=204)
async def delete_challenge(id: str, caller: CallerDep) -> None:
    """People keep their games of it."""
    await caller.write(service.delete, id)


@router.post(
    "/challenges/{id}/sessions",
    summary="Play a challenge",
    status_code=201,
    responses=response_examples(
        201, **examples.sessions("started", challenge_id="c8Jm3yTf6BwA1rZn")
    )
    | {200: {"model": GameSession, "description": "The game that you already have."}},
    openapi_extra=error_codes("challenge_closed", "rate_limited"),
)
async def enter_challenge(
    id: str, caller: CallerDep, response: Response, body: Entry | None = None
) -> GameSession:
    """You get one game of each challenge, so this is safe to send again."""
    session, is_new = await caller.write(service.enter, id, body.nickname if body else None)
    response.status_code = 201 if is_new else 200
    response.headers["Location"] = session.location
    return session


@router.get("/challenges/{id}/results", summary="See how people did")
async def list_challenge_results(
    id: str, paging: PagingQuery, database: DatabaseDep
) -> ChallengeResultPage:
    """Finished games, best first: wins, then fewer tries, then fewer hints.

    It never shows a guess, nor an author who chose the secret.
    """
    return await database.read(service.list_results, id, paging)


@router.get("/dailies", summary="List today's puzzles")
async def list_dailies(
    paging: PagingQuery, database: DatabaseDep, builtin_packs: BuiltinPacksDep
) -> ChallengePage:
    """A challenge for each game, set by the house. They are unranked, since a guest can peek."""
    return ChallengePage.of_all(await dailies.todays_puzzles(database, builtin_packs), paging)
