from typing import Annotated

from fastapi import Query

from parlour.dependencies import BuiltinPacksDep, CallerDep, DatabaseDep, InTimeZone, PagingQuery
from parlour.features.challenges.schemas import Challenge
from parlour.features.dailies import records, service, week
from parlour.features.dailies.schemas import (
    CalendarQuery,
    DailyCalendar,
    DailyQuery,
    DailyRecord,
    DailyStreak,
    DailySummary,
    WeekQuery,
    WeekRow,
)
from parlour.kit.database.paging import Page
from parlour.kit.web.routing import api_router, error_codes

router = api_router("Challenges")
router.dependencies.append(InTimeZone)


@router.get("/dailies", summary="List a day's puzzles", openapi_extra=error_codes("not_found"))
async def list_dailies(
    query: Annotated[DailyQuery, Query()], database: DatabaseDep, builtin_packs: BuiltinPacksDep
) -> Page[Challenge]:
    """A challenge for each game, set by the house. They are unranked, since a guest can peek.

    A date has the same puzzles everywhere. One that has yet to begin in your time zone is
    `not_found`, and so is one before the server's first.
    """
    return Page[Challenge].of_all(
        await service.puzzles_of(database, builtin_packs, query.date, query.language), query
    )


@router.get("/dailies/{id}/summary", summary="See how everybody did in a daily")
async def get_daily_summary(id: str, database: DatabaseDep) -> DailySummary:
    return await database.read(records.summary, id)


@router.get("/users/me/dailies", summary="See your daily streaks")
async def list_my_daily_records(paging: PagingQuery, caller: CallerDep) -> Page[DailyRecord]:
    """One item for each game. A streak stands until a whole day has been missed or lost.

    A daily counts for the day on which it was set if you began it then, and otherwise not at all.
    Of a day's phrases in several languages, only the first that you began counts.
    """
    return Page[DailyRecord].of_all(await caller.read(records.own_records), paging)


@router.get("/users/me/dailies/calendar", summary="See your dailies of a month")
async def get_my_daily_calendar(
    query: Annotated[CalendarQuery, Query()], caller: CallerDep
) -> DailyCalendar:
    return await caller.read(records.own_calendar, query.month)


@router.get("/users/{username}/dailies", summary="See an account's daily streaks")
async def list_user_streaks(
    username: str, paging: PagingQuery, database: DatabaseDep
) -> Page[DailyStreak]:
    return Page[DailyStreak].of_all(await database.read(records.public_streaks, username), paging)


@router.get(
    "/groups/{id}/week", summary="See your friends' week", openapi_extra=error_codes("not_allowed")
)
async def get_week(
    id: str, query: Annotated[WeekQuery, Query()], caller: CallerDep
) -> Page[WeekRow]:
    """Their points in the dailies from Monday, most first."""
    return await caller.read(week.of_group, id, query)
