from typing import Annotated

from fastapi import Query

from parlour.dependencies import (
    CallerDep,
)
from parlour.features.activity import service
from parlour.features.activity.schemas import Activity, ActivityQuery, Visit
from parlour.kit.database.paging import Page
from parlour.kit.web.routing import (
    api_router,
    error_codes,
)

router = api_router("Activity")


@router.post(
    "/users/me/activity",
    summary="Log a visit to a page",
    status_code=204,
    openapi_extra=error_codes("rate_limited"),
)
async def log_visit(body: Visit, caller: CallerDep) -> None:
    """The server logs the start of a game by itself."""
    await caller.write(service.log_visit, body.kind)


@router.get("/users/me/activity", summary="Read your activity log")
async def list_activity(
    query: Annotated[ActivityQuery, Query()], caller: CallerDep
) -> Page[Activity]:
    return await caller.read(service.list_activity, query)
