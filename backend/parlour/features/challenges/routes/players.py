"""For whoever plays a challenge."""

from fastapi import Response

from parlour.dependencies import (
    CallerDep,
    DatabaseDep,
    InTimeZone,
    PagingQuery,
)
from parlour.errors import Code
from parlour.features.challenges import entering, playing, service, standings
from parlour.features.challenges.player_schemas import Entry, NewPlayer, RoundRange, SessionBatch
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.standing_schemas import ChallengeEntry, OwnStanding
from parlour.features.sessions import examples
from parlour.features.sessions.schemas import GameSession
from parlour.kit.database.paging import Page
from parlour.kit.web.routing import api_router, error_codes, response_examples

router = api_router("Challenges")
batch_router = api_router("Many games at once")

ENTERING: tuple[Code, ...] = ("not_allowed", "challenge_closed", "limit_reached", "rate_limited")


@router.get("/challenges/{id}", summary="See a challenge")
async def get_challenge(id: str, database: DatabaseDep) -> Challenge:
    return await service.get_current(database, id)


@router.post(
    "/challenges/{id}/players",
    summary="Enter a challenge, or choose a nickname",
    status_code=201,
    responses={200: {"model": OwnStanding, "description": "You had entered already."}},
    openapi_extra=error_codes(*ENTERING),
)
async def add_me_to_challenge(
    id: str, caller: CallerDep, response: Response, body: NewPlayer | None = None
) -> OwnStanding:
    """It starts no game. A second `Otter` becomes `Otter (2)`."""
    is_new = await caller.write(entering.enter, id, body.nickname if body else None)
    response.status_code = 201 if is_new else 200
    return await caller.read(standings.get_own_standing, id)


@router.post(
    "/challenges/{id}/sessions",
    summary="Play a challenge",
    status_code=201,
    responses=response_examples(
        201, **examples.sessions("started", challenge_id="c8Jm3yTf6BwA1rZn")
    )
    | {200: {"model": GameSession, "description": "The game that you already have."}},
    openapi_extra=error_codes("round_not_open", *ENTERING),
    dependencies=[InTimeZone],
)
async def enter_challenge(
    id: str, caller: CallerDep, response: Response, body: Entry | None = None
) -> GameSession:
    """It enters you if need be. You get one game of each round, so this is safe to send again."""
    session, is_new = await caller.write(playing.start_round, id, body or Entry())
    response.status_code = 201 if is_new else 200
    response.headers["Location"] = session.location
    return session


@batch_router.post(
    "/challenges/{id}/sessions/batch",
    summary="Play many rounds of a challenge",
    openapi_extra=error_codes("round_not_open", *ENTERING),
)
async def enter_rounds(id: str, body: RoundRange, caller: CallerDep) -> SessionBatch:
    """Your games of these rounds, started if need be. It is safe to send again. Not when live."""
    return await caller.write_in_bulk(playing.start_rounds, id, body)


@router.get(
    "/challenges/{id}/standings/me",
    summary="See your own standing",
    response_model=OwnStanding,
    responses={204: {"description": "With `missing_ok`: you have not entered."}},
    openapi_extra=error_codes("not_allowed"),
)
async def get_my_standing(
    id: str, caller: CallerDep, missing_ok: bool = False
) -> OwnStanding | Response:
    """It is `not_found` until you have entered, or with `missing_ok` an empty answer."""
    if missing_ok and not await caller.read(entering.has_entered, id):
        return Response(status_code=204)
    return await caller.read(standings.get_own_standing, id)


@router.get("/users/me/entries", summary="List the challenges that you have entered")
async def list_entries(paging: PagingQuery, caller: CallerDep) -> Page[ChallengeEntry]:
    return await caller.read(standings.list_entries, paging)
