"""For whoever sets a challenge. To anybody else, its routes answer 404."""

from typing import Annotated

from fastapi import Path, Query

from parlour.dependencies import BuiltinPacksDep, CallerDep, IdempotencyKeyHeader, PagingQuery
from parlour.errors import Code
from parlour.features.challenges import (
    author_secrets,
    corrections,
    creation,
    roster,
    service,
    standings,
)
from parlour.features.challenges.player_schemas import (
    ChallengePlayer,
    NewNames,
    NewRetry,
    PlayerChange,
    PlayerQuery,
    Retry,
)
from parlour.features.challenges.schemas import (
    Challenge,
    ChallengeChange,
    ChallengeOptions,
    ChallengeProgress,
    NewChallenge,
    RoundChange,
    RoundSecret,
)
from parlour.games import GAMES
from parlour.kit.database.idempotency import key_for
from parlour.kit.database.paging import Page
from parlour.kit.i18n import _
from parlour.kit.web.guards import GuardedRoute
from parlour.kit.web.routing import api_router, error_codes, request_examples


class LongListRoute(GuardedRoute):
    max_bytes = 1024 * 1024
    too_large = _("A challenge's secrets and names may hold 1 MiB at most.")


long_lists = api_router("Setting challenges", LongListRoute)
router = api_router("Setting challenges")

CHALLENGES = request_examples(
    **{name: {"game": name, "secret": game.example.secret} for name, game in GAMES.items()},
    drawn={"game": "mastermind", "level": "advanced"},
    homework={
        "game": "wheel",
        "title": "Spelling, week 12",
        "secrets": ["necessary", {"text": "rhythm", "clue": "It has no vowel"}],
        "private": True,
    },
    separate={"game": "mastermind", "rounds": 50, "separate": True},
)
STORING: tuple[Code, ...] = (
    "account_required",
    "not_allowed",
    "limit_reached",
    "key_reused",
    "rate_limited",
)


@long_lists.post(
    "/challenges",
    summary="Set a challenge",
    status_code=201,
    openapi_extra=error_codes("not_found", "invalid_secret", *STORING),
)
async def create_challenge(
    body: Annotated[NewChallenge, CHALLENGES],
    caller: CallerDep,
    builtin_packs: BuiltinPacksDep,
    key: IdempotencyKeyHeader = None,
) -> Challenge:
    """Whoever has its id or its `code` can play each round once, unless it is for a `group`.

    In a browser it is at `/challenges/{id}` and `/join/{code}`.
    """
    challenge_key = key_for(key, body.model_dump(mode="json"))
    return await creation.create(caller, builtin_packs, body, challenge_key)


@long_lists.post(
    "/challenges/{id}/copies",
    summary="Set the same again",
    status_code=201,
    openapi_extra=error_codes(*STORING),
)
async def copy_challenge(
    id: str, body: ChallengeOptions, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> Challenge:
    """The same rounds, for other players. It keeps `title` and `private` unless you give them.

    For a class it is private unless you say. You play for no place in either from now on.
    """
    challenge_key = key_for(key, id, body.model_dump(mode="json"))
    return await caller.write_in_bulk(creation.copy, id, body, challenge_key)


@router.get("/challenges", summary="List your challenges")
async def list_challenges(paging: PagingQuery, caller: CallerDep) -> Page[Challenge]:
    return await caller.read(service.list_own, paging)


@router.get("/users/me/challenges", summary="List your challenges, with their progress")
async def list_challenge_progress(
    paging: PagingQuery, caller: CallerDep
) -> Page[ChallengeProgress]:
    return await caller.read(standings.list_progress, paging)


@router.patch("/challenges/{id}", summary="Change its title, deadline, lock or privacy")
async def change_challenge(id: str, body: ChallengeChange, caller: CallerDep) -> Challenge:
    """A game that was late stays late."""
    return await caller.write(creation.change, id, body)


@router.post("/challenges/{id}/close", summary="Close your challenge")
async def close_challenge(id: str, caller: CallerDep) -> Challenge:
    """Its deadline becomes now. Safe to send again."""
    return await caller.write(service.close, id)


@router.get("/challenges/{id}/secrets", summary="See the secrets that you know")
async def list_challenge_secrets(
    id: str, paging: PagingQuery, caller: CallerDep
) -> Page[RoundSecret]:
    """In order. The list is empty if they are separate, or drawn and not yet revealed to you."""
    return await caller.read(author_secrets.list_known, id, paging)


@router.post("/challenges/{id}/reveal", summary="Ask to see its drawn secrets")
async def reveal_challenge_secrets(id: str, caller: CallerDep) -> Challenge:
    """The report, `/secrets` and the export then hold them all, and you play for no place."""
    return await caller.write(author_secrets.reveal, id)


@router.get("/challenges/{id}/players", summary="List its players and their codes")
async def list_challenge_players(
    id: str, query: Annotated[PlayerQuery, Query()], caller: CallerDep
) -> Page[ChallengePlayer]:
    """In order of entry, or of the roster."""
    return await caller.read(roster.list_players, id, query)


@long_lists.post(
    "/challenges/{id}/roster",
    summary="Add latecomers to its roster",
    status_code=201,
    openapi_extra=error_codes("limit_reached", "key_reused", "rate_limited"),
)
async def add_to_roster(
    id: str, body: NewNames, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> Page[ChallengePlayer]:
    """They join its group. Answers with the players that it added."""
    return await caller.write(roster.add_names, id, body.names, key_for(key, body.names))


@router.patch(
    "/challenges/{id}/rounds/{n}",
    summary="Correct a round's secret, or void the round",
    openapi_extra=error_codes("invalid_secret", "limit_reached"),
)
async def change_round(
    id: str,
    n: Annotated[int, Path(ge=1, description="The round's number, from 1.")],
    body: RoundChange,
    caller: CallerDep,
) -> Challenge:
    """Codes and all other marks stay. A live round that is over can only be voided."""
    return await caller.write_in_bulk(corrections.change_round, id, n, body)


@router.patch(
    "/challenges/{id}/players/{player}",
    summary="Rename a player, give them longer, or bring them back",
    openapi_extra=error_codes("limit_reached"),
)
async def rename_player(
    id: str, player: str, body: PlayerChange, caller: CallerDep
) -> ChallengePlayer:
    """They cannot change a name back, and nobody can enter under the one that they had chosen."""
    return await caller.write(roster.change, id, player, body)


@router.post(
    "/challenges/{id}/players/{player}/retries",
    summary="Give a player another go",
    status_code=201,
    openapi_extra=error_codes("limit_reached", "key_reused", "rate_limited"),
)
async def give_retry(
    id: str, player: str, body: NewRetry, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> Retry:
    """Their game of that round stops counting. After the deadline, give them longer too."""
    retry_key = key_for(key, player, body.round)
    return await caller.write(corrections.retry, id, player, body.round, retry_key)


@router.delete("/challenges/{id}/players/{player}", summary="Remove a player", status_code=204)
async def remove_player(id: str, player: str, caller: CallerDep) -> None:
    """They leave every list, and cannot enter again until you bring them back."""
    await caller.write(roster.remove, id, player)
