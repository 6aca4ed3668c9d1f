"""Hosting a live challenge, and watching any."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Path, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent

from parlour.dependencies import CallerDep, OptionalCallerDep, WatcherDep
from parlour.features.challenges.schemas import Challenge
from parlour.features.live import service
from parlour.features.live.snapshots import CHALLENGES
from parlour.features.watching.streams import Stream
from parlour.kit.web.routing import TOKEN_OPTIONAL, api_router, error_codes

router = api_router("Live")

RoundNumber = Annotated[int, Path(ge=1, description="The round's number, from 1.")]


@router.post(
    "/challenges/{id}/rounds/{n}/open",
    summary="Open the next round",
    openapi_extra=error_codes("round_not_open", "challenge_closed", "invalid_request"),
)
async def open_round(id: str, n: RoundNumber, caller: CallerDep, watcher: WatcherDep) -> Challenge:
    """It closes the one before. A round that has been opened before changes nothing."""
    challenge = await caller.write(service.open_round, id, n)
    watcher.read_now(id)
    return challenge


@router.post(
    "/challenges/{id}/rounds/{n}/close",
    summary="Close a round",
    openapi_extra=error_codes("round_not_open", "invalid_request"),
)
async def close_round(id: str, n: RoundNumber, caller: CallerDep) -> Challenge:
    """That reveals its secret. Closing the last closes the challenge. Safe to send again."""
    return await caller.write(service.close_round, id, n)


async def open_stream(
    id: str,
    caller: OptionalCallerDep,
    watcher: WatcherDep,
    standings: Annotated[bool, Query(description="Send the standings too.")] = False,
) -> AsyncIterator[Stream]:
    """A dependency, since a route that has begun to stream can no longer refuse."""
    async with watcher.watching(caller, CHALLENGES, id, standings) as stream:
        yield stream


@router.get(
    "/challenges/{id}/events",
    summary="Watch a challenge",
    response_class=EventSourceResponse,
    openapi_extra=TOKEN_OPTIONAL,
)
async def watch_challenge(
    stream: Annotated[Stream, Depends(open_stream)], watcher: WatcherDep
) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events, at once and after each change. Each is the whole state.

    `challenge` carries the challenge. `standings` carries `{"items": [...]}`: the first 500, as
    far as you may read them. The stream outlasts the challenge's end, since `next` may yet be set.
    If it breaks, open another. This page cannot show a stream: use `curl -N`.
    """
    async for event in watcher.events(stream):
        yield event
