from asyncio import shield
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent

from parlour.dependencies import (
    BuiltinPacksDep,
    CallerDep,
    IdempotencyKeyHeader,
    OptionalCallerDep,
    WatcherDep,
)
from parlour.features.shows import creation, moves, seating, service
from parlour.features.shows.moves import SHOWS
from parlour.features.shows.schemas import (
    NewMove,
    NewSeat,
    NewShow,
    NewTeams,
    SeatChange,
    Show,
    ShowChange,
    ShowQuery,
)
from parlour.features.watching.streams import Stream
from parlour.kit.database.idempotency import key_for
from parlour.kit.database.paging import Page
from parlour.kit.web.routing import TOKEN_OPTIONAL, api_router, error_codes, request_examples

router = api_router("Shows")

SETUPS = request_examples(
    against_the_computer={"seats": [{"name": "Me"}, {"name": "Cog", "computer": "normal"}]},
    for_phones={"rounds": 3, "pack": "house-for-children"},
)


@router.post(
    "/shows/{id}/moves",
    summary="Make a move",
    openapi_extra=error_codes(
        "stale_move",
        "not_allowed",
        "wrong_move",
        "game_over",
        "already_tried",
        "invalid_guess",
        "key_reused",
    ),
)
async def make_show_move(
    id: str, body: NewMove, caller: CallerDep, watcher: WatcherDep, key: IdempotencyKeyHeader = None
) -> Show:
    """One of `moves`, on your seat's turn. A move that is refused costs nothing."""
    show = await caller.write(moves.make_move, id, body, key_for(key, body.model_dump()))
    watcher.read_now(id)
    return show


@router.post(
    "/shows",
    summary="Set up a show",
    status_code=201,
    openapi_extra=error_codes(
        "not_found", "not_allowed", "invalid_secret", "key_reused", "rate_limited"
    ),
)
async def create_show(
    body: Annotated[NewShow, SETUPS],
    caller: CallerDep,
    builtin_packs: BuiltinPacksDep,
    key: IdempotencyKeyHeader = None,
) -> Show:
    """It waits in its lobby. You meet no phrase twice until the pack is used up."""
    show_key = key_for(key, body.model_dump(mode="json", exclude_unset=True))
    return await caller.write(creation.create, builtin_packs, body, show_key)


@router.get("/shows", summary="List your shows", openapi_extra=error_codes("not_found"))
async def list_shows(query: Annotated[ShowQuery, Query()], caller: CallerDep) -> Page[Show]:
    """Those that you host or sit in, newest first."""
    return await caller.read(service.list_shows, query)


@router.get("/shows/{id}", summary="Read a show", openapi_extra=TOKEN_OPTIONAL)
async def get_show(id: str, caller: OptionalCallerDep, watcher: WatcherDep) -> Show:
    """Reading or watching it is what makes the computer move, and the clock take a turn."""
    show, is_due = await caller.read_as_anyone(service.get, id)
    if is_due:
        await shield(watcher.do_what_is_due(SHOWS, id))
        show, _ = await caller.read_as_anyone(service.get, id)
    return show


async def open_stream(
    id: str, caller: OptionalCallerDep, watcher: WatcherDep
) -> AsyncIterator[Stream]:
    async with watcher.watching(caller, SHOWS, id) as stream:
        yield stream


@router.get(
    "/shows/{id}/events",
    summary="Watch a show",
    response_class=EventSourceResponse,
    openapi_extra=TOKEN_OPTIONAL,
)
async def watch_show(
    stream: Annotated[Stream, Depends(open_stream)], watcher: WatcherDep
) -> AsyncIterator[ServerSentEvent]:
    """Server-sent `show` events, at once and after each change. Each is the whole show.

    If the stream breaks, open another. This page cannot show one: use `curl -N`.
    """
    async for event in watcher.events(stream):
        yield event


@router.post(
    "/shows/{id}/seats",
    summary="Take a seat",
    openapi_extra=error_codes("wrong_move", "not_allowed", "limit_reached", "rate_limited"),
)
async def take_seat(id: str, body: NewSeat, caller: CallerDep) -> Show:
    """Or join the team that has that name, before the start. Safe to send again.

    You sit in one seat at a time, and in a group's show under your name there. The host adds as
    many as they like, for the computer and for people without phones.
    """
    return await caller.write(seating.take_seat, id, body)


@router.patch(
    "/shows/{id}/seats/{seat}",
    summary="Rename a seat, or give it a hand",
    openapi_extra=error_codes("not_allowed"),
)
async def change_seat(id: str, seat: str, body: SeatChange, caller: CallerDep) -> Show:
    return await caller.write(seating.change_seat, id, seat, body)


@router.delete(
    "/shows/{id}/seats/{seat}",
    summary="Remove a seat",
    openapi_extra=error_codes("not_allowed", "wrong_move"),
)
async def remove_seat(id: str, seat: str, caller: CallerDep) -> Show:
    """Before the start. Safe to send again."""
    return await caller.write(seating.remove_seat, id, seat)


@router.post(
    "/shows/{id}/teams",
    summary="Draw teams",
    openapi_extra=error_codes("not_allowed", "wrong_move", "limit_reached", "rate_limited"),
)
async def draw_teams(id: str, body: NewTeams, caller: CallerDep) -> Show:
    """The group's members are dealt at random into these, which replace all people's seats."""
    return await caller.write(seating.draw_teams, id, body.names)


@router.post(
    "/shows/{id}/start",
    summary="Start your show",
    openapi_extra=error_codes("not_allowed", "wrong_move"),
)
async def start_show(id: str, caller: CallerDep, watcher: WatcherDep) -> Show:
    """It takes 2 to 8 seats. Safe to send again."""
    show = await caller.write(service.start, id)
    watcher.read_now(id)
    return show


@router.patch("/shows/{id}", summary="Hurry the computer", openapi_extra=error_codes("not_allowed"))
async def change_show(id: str, body: ShowChange, caller: CallerDep) -> Show:
    return await caller.write(service.set_hurry, id, body.hurry)


@router.post(
    "/shows/{id}/close", summary="End your show early", openapi_extra=error_codes("not_allowed")
)
async def close_show(id: str, caller: CallerDep) -> Show:
    """The banks stand as they are. Safe to send again."""
    return await caller.write(service.close, id)


@router.delete(
    "/shows/{id}",
    summary="Delete your show",
    status_code=204,
    openapi_extra=error_codes("not_allowed"),
)
async def delete_show(id: str, caller: CallerDep) -> None:
    """Its result leaves its group's table."""
    await caller.write(service.delete_show, id)
